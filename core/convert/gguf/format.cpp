#include "core/convert/gguf/format.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/convert/gguf/check.h"
#include "core/convert/gguf/findings.h"
#include "core/convert/gguf/modelfile.h"
#include "core/convert/gguf/weights.h"
#include "core/predict/prompt_encoder.h"

namespace fettle::gguf {
namespace {

constexpr const char* model_file = "model.gguf";

struct Variant {
  const char* name;
  TensorType of_matrices;
  int64_t file_type;  ///< llama.cpp's number for it.
  double allowed_misses;
};

/// llama.cpp lets added tokens swallow white space if, and only if, the model's name has "phi3" or "phi-3" in it.
std::string shown_name(const LoadedModel& model, const Vocabulary& vocabulary) {
  const Json stages = noted_in(model.folder.config, "lineage");
  const Json base = stages.is_array() && !stages.empty() ? value_or(stages[0], "base", Json()) : Json();
  std::string name = base.is_string() ? base.get<std::string>() + ", fine-tuned" : model.folder.spec.class_name;
  for (const char* trigger : {"phi3", "phi-3"}) {
    for (size_t at = 0; (at = ascii_lower(name).find(trigger)) != std::string::npos;) name.insert(at + 3, " ");
  }
  return vocabulary.strips_as_phi3 ? name + " (phi3)" : name;
}

std::optional<ChatTemplate> template_if(bool chats, const Tokenizer& tokenizer) {
  return chats ? std::optional<ChatTemplate>(tokenizer) : std::nullopt;
}

/// Ollama sets memory aside for all of it, so it is not the model's whole context unless training used that.
int64_t context_for_ollama(const LoadedModel& model, const Network& network) {
  const Json trained = noted_in(model.folder.config, "max_length");
  return std::min(network.context, std::max<int64_t>(trained.is_number_integer() ? trained.get<int64_t>() : 0, 4096));
}

void warn_of_limits(const ConversionWork& work, const Network& network, const Vocabulary& vocabulary) {
  if (const int64_t limit = work.model().folder.spec.max_length(); network.context < limit)
    work.found.push_back(findings::gguf_context_shortened({{"context", network.context}, {"limit", limit}}));
  if (const std::vector<std::string>& ends = vocabulary.end_tokens; ends.size() > most_end_tokens) {
    const std::string others = join({ends.begin() + most_end_tokens, ends.end()}, ", ");
    work.found.push_back(findings::gguf_end_tokens_left_out({{"tokens", excerpt(others, 200)}}));
  }
}

class GgufFormat : public Format {
 public:
  explicit GgufFormat(const Variant& variant) : variant_(variant) {}

  std::string name() const override { return variant_.name; }
  size_t usual_rows() const override { return 16; }

  std::optional<Finding> refusal(const LoadedModel& model, const Task& task) const override {
    const BackboneSpec& spec = model.folder.spec;
    if (!task.traits().generates())
      return findings::gguf_needs_generation({{"family", spec.family}, {"task", task.traits().name}});
    Findings refused;
    collect(refused, [&] {
      network_of(model);
      throw_if_errors(model.folder.weights.check({list_parameters(spec, {}, next_token_head(spec)).back()}));
      const std::optional<ChatTemplate> chat = template_if(task.traits().writes == Writes::answers, model.tokenizer);
      describe_vocabulary(model.tokenizer, spec.vocabulary, chat ? &*chat : nullptr);
    });
    return refused.empty() ? std::nullopt : std::optional(refused.front());
  }

  uint64_t expected_bytes(const LoadedModel& model, const Task& /*task*/) const override {
    constexpr uint64_t bytes_per_token = 40;
    uint64_t bytes = bytes_per_token * model.folder.spec.vocabulary;
    for (const PlannedTensor& tensor : network_of(model).tensors) bytes += tensor.info.bytes();
    return bytes;
  }

  void write(const ConversionWork& work) const override {
    const LoadedModel& model = work.model();
    const PromptEncoder encoder(model, work.predictor.task(), work.predictor.config());
    const std::optional<ChatTemplate> own = template_if(!encoder.continues_text(), encoder.tokenizer());
    const ChatTemplate* chat = own ? &*own : nullptr;
    const Network network = network_of(model);
    const Vocabulary vocabulary = describe_vocabulary(encoder.tokenizer(), model.folder.spec.vocabulary, chat);
    warn_of_limits(work, network, vocabulary);

    Metadata metadata;
    metadata.add_text("general.architecture", network.architecture);
    metadata.add_text("general.type", "model");
    metadata.add_text("general.name", shown_name(model, vocabulary));
    metadata.add_count("general.file_type", variant_.file_type);
    metadata.add_count("general.quantization_version", 2);
    metadata.add_all(network.settings);
    metadata.add_all(vocabulary.settings);
    write_model_file(work.folder / model_file, metadata, network, model.folder.weights,
                     [&](uint64_t done, uint64_t total) { work.writing(model_file, done, total); });

    const ModelfileSettings settings{
        .file = model_file,
        .context = context_for_ollama(model, network),
        .repetition_penalty = encoder.request(std::vector<int32_t>{0}, {}, 0).sampling.repetition_penalty,
        .merges_system_turns = noted_in(model.folder.config, "system_turns") == "merge"};
    write_file(work.folder / "Modelfile", modelfile_text(settings, vocabulary, chat, work.found));
  }

  CheckResult check(const ConversionWork& work) const override {
    return check_answers(work, work.folder / model_file, network_of(work.model()), variant_.allowed_misses);
  }

 private:
  Network network_of(const LoadedModel& model) const {
    return describe_network(model.folder.spec, variant_.of_matrices);
  }

  Variant variant_;
};

}  // namespace

std::shared_ptr<const Format> in_16_bits() {
  return std::make_shared<GgufFormat>(Variant{"gguf", TensorType::f16, 1, 0.02});
}

std::shared_ptr<const Format> in_q8_0() {
  return std::make_shared<GgufFormat>(Variant{"gguf-q8", TensorType::q8_0, 7, 0.1});
}

}  // namespace fettle::gguf
