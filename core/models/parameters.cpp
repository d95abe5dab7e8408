#include "core/models/parameters.h"

#include "core/base/text.h"

namespace fettle {
namespace {

using enum Part;

/// Collects one block's parameters, skipping the parts that the family lacks.
class BlockBuilder {
 public:
  BlockBuilder(const BackboneSpec& spec, int64_t layer, bool trainable)
      : spec_(spec), layer_(layer), trainable_(trainable) {}

  void table(Part part, int64_t rows, int64_t columns) { add(part, Role::weight, {rows, columns}); }

  void linear(Part part, int64_t outputs, int64_t inputs, bool bias) {
    add(part, Role::weight, {outputs, inputs});
    if (bias) add(part, Role::bias, {outputs});
  }

  void norm(Part part, int64_t width) {
    add(part, Role::weight, {width});
    if (spec_.norm_bias) add(part, Role::bias, {width});
  }

  /// On the query and the value, or on all three where the family stores them as one matrix.
  void adapters(Part part, int64_t rank) {
    const std::vector<std::string> names = modules(part);
    for (size_t i = 0; i < names.size(); i += 2) {
      const int64_t rows = 3 * spec_.hidden / static_cast<int64_t>(names.size());
      const int64_t first_row = static_cast<int64_t>(i) * rows;
      parameters_.push_back({names[i], part, Role::lora_a, {rank, spec_.hidden}, true, first_row});
      parameters_.push_back({names[i], part, Role::lora_b, {rows, rank}, true, first_row});
    }
  }

  BlockParameters take() { return std::move(parameters_); }

 private:
  std::vector<std::string> modules(Part part) const {
    std::vector<std::string> names = spec_.has(part) ? spec_.modules.at(part) : std::vector<std::string>();
    for (std::string& name : names) name = replace_all(name, "#", std::to_string(layer_));
    return names;
  }

  void add(Part part, Role role, Shape shape) {
    const std::vector<std::string> names = modules(part);
    if (!names.empty()) shape[0] /= static_cast<int64_t>(names.size());
    for (const std::string& name : names) parameters_.push_back({name, part, role, shape, trainable_});
  }

  const BackboneSpec& spec_;
  int64_t layer_;
  bool trainable_;
  BlockParameters parameters_;
};

BlockParameters embedding_parameters(const BackboneSpec& spec, const Tuning& tuning) {
  BlockBuilder block(spec, 0, tuning.frozen_layers == 0 && tuning.lora_rank == 0);
  block.table(word_embeddings, spec.vocabulary, spec.embedding_width);
  block.table(position_embeddings, spec.positions, spec.embedding_width);
  block.table(type_embeddings, spec.token_types, spec.embedding_width);
  block.norm(embedding_norm, spec.embedding_width);
  block.linear(embedding_projection, spec.hidden, spec.embedding_width, true);
  if (spec.relative == RelativePositions::bucket_bias) {
    block.table(relative_table, spec.relative_buckets, spec.heads);
  } else {
    block.table(relative_table, 2 * spec.relative_buckets, spec.hidden);
  }
  block.norm(relative_norm, spec.hidden);
  return block.take();
}

BlockParameters layer_parameters(const BackboneSpec& spec, const Tuning& tuning, int64_t layer) {
  const bool frozen = layer < tuning.frozen_layers;
  BlockBuilder block(spec, layer, !frozen && tuning.lora_rank == 0);
  block.linear(qkv, 3 * spec.hidden, spec.hidden, spec.attention_bias);
  block.linear(global_qkv, 3 * spec.hidden, spec.hidden, spec.attention_bias);
  block.linear(attention_out, spec.hidden, spec.hidden, spec.attention_bias);
  // A norm before the first layer would repeat the embeddings' own.
  if (!spec.norm_first || layer > 0) block.norm(attention_norm, spec.hidden);
  block.linear(up, spec.gated ? 2 * spec.intermediate_size : spec.intermediate_size, spec.hidden,
               spec.feed_forward_bias);
  block.linear(down, spec.hidden, spec.intermediate_size, spec.feed_forward_bias);
  block.norm(feed_forward_norm, spec.hidden);
  if (tuning.lora_rank > 0 && !frozen) {
    block.adapters(qkv, tuning.lora_rank);
    block.adapters(global_qkv, tuning.lora_rank);
  }
  return block.take();
}

BlockParameters last_parameters(const BackboneSpec& spec, const Tuning& tuning, const BlockParameters& head) {
  BlockBuilder block(spec, 0, tuning.lora_rank == 0);
  block.norm(final_norm, spec.hidden);
  BlockParameters parameters = block.take();
  parameters.insert(parameters.end(), head.begin(), head.end());
  return parameters;
}

}  // namespace

std::string ParameterSpec::name() const {
  constexpr std::array endings = {".weight", ".bias", ".lora_A.weight", ".lora_B.weight"};
  return module + endings.at(static_cast<size_t>(role));
}

bool ParameterSpec::is_norm() const {
  return part == embedding_norm || part == relative_norm || part == attention_norm || part == feed_forward_norm ||
         part == final_norm || part == head_norm;
}

std::vector<BlockParameters> list_parameters(const BackboneSpec& spec, const Tuning& tuning,
                                             const BlockParameters& head) {
  std::vector<BlockParameters> blocks = {embedding_parameters(spec, tuning)};
  for (int64_t layer = 0; layer < spec.layer_count(); ++layer) blocks.push_back(layer_parameters(spec, tuning, layer));
  blocks.push_back(last_parameters(spec, tuning, head));
  for (BlockParameters& block : blocks) {
    for (ParameterSpec& parameter : block) parameter.trainable = parameter.trainable && tuning.trains;
  }
  return blocks;
}

}  // namespace fettle
