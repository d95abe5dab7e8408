#include "tests/support/tiny_model.h"

#include <random>
#include <set>

#include "core/base/text.h"
#include "core/models/parameters.h"

namespace fettle::testing {

void write_tiny_model(const fs::path& folder, const fs::path& table) {
  std::string text = ascii_lower(read_file(table));
  std::replace_if(
      text.begin(), text.end(), [](char c) { return c < 'a' || c > 'z'; }, ' ');
  std::set<std::string_view> words;
  for (const std::string_view word : split(text, ' ')) words.insert(word.empty() ? "?" : word);
  std::vector<std::string> vocabulary = {"[PAD]", "[UNK]", "[CLS]", "[SEP]"};
  vocabulary.insert(vocabulary.end(), words.begin(), words.end());
  make_folder(folder);
  write_file(folder / "vocab.txt", join(vocabulary, "\n"));

  const Json config = {{"model_type", "bert"},         {"vocab_size", vocabulary.size()}, {"hidden_size", 32},
                       {"num_attention_heads", 2},     {"intermediate_size", 64},         {"num_hidden_layers", 2},
                       {"max_position_embeddings", 64}};
  write_json(folder / "config.json", config);
  BlockParameters parameters;
  std::vector<TensorLayout> layout;
  for (const BlockParameters& block : list_parameters(describe_backbone(config), {}, {}))
    parameters.insert(parameters.end(), block.begin(), block.end());
  for (const ParameterSpec& parameter : parameters) layout.push_back({parameter.name(), "F32", parameter.shape});
  SafetensorsWriter writer(folder / "model.safetensors", layout);
  std::mt19937 random(1);
  for (const ParameterSpec& parameter : parameters) {
    std::normal_distribution<float> draw(parameter.is_norm() && parameter.role == Role::weight ? 1 : 0, 0.05F);
    std::vector<float> values(parameter.size());
    std::generate(values.begin(), values.end(), [&] { return draw(random); });
    writer.write<float>(parameter.name(), values);
  }
  writer.commit();
}

}  // namespace fettle::testing
