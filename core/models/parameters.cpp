#include "core/models/parameters.h"

#include <algorithm>
#include <numeric>

#include "core/base/text.h"
#include "core/models/nf4.h"

namespace fettle {
namespace {

using enum Part;

/// Collects one block's parameters, skipping the parts that the family lacks.
class BlockBuilder {
 public:
  BlockBuilder(const BackboneSpec& spec, int64_t layer, bool trainable)
      : spec_(spec), layer_(layer), trainable_(trainable) {}

  void table(Part part, int64_t rows, int64_t columns) {
    for (const std::string& name : modules(part)) add(name, part, Role::weight, {rows, columns});
  }

  /// `outputs` has the width of each projection of the part, such as query, key and value. A family stores them apart,
  /// or all as one matrix.
  void linear(Part part, std::vector<int64_t> outputs, int64_t inputs, bool bias) {
    const std::vector<std::string> names = modules(part);
    if (names.size() == 1) outputs = {std::accumulate(outputs.begin(), outputs.end(), int64_t{0})};
    int64_t first_row = 0;
    for (size_t i = 0; i < names.size(); first_row += outputs[i++]) {
      parameters_.push_back(
          {names[i], part, Role::weight, {outputs[i], inputs}, trainable_, first_row, spec_.transposed_projections});
    }
    for (size_t i = 0; bias && i < names.size(); ++i) add(names[i], part, Role::bias, {outputs[i]});
  }

  void norm(Part part, int64_t width) {
    for (const std::string& name : modules(part)) {
      add(name, part, Role::weight, {width});
      if (spec_.norm_bias) add(name, part, Role::bias, {width});
    }
  }

  /// Marks the matrices so far as nf4. A part's matrices are multiplied as one, so each must fill whole blocks.
  void quantize() {
    const auto is_matrix = [](const ParameterSpec& parameter) { return parameter.shape.size() == 2; };
    for (ParameterSpec& parameter : parameters_) {
      parameter.quantized =
          is_matrix(parameter) && std::ranges::none_of(parameters_, [&](const ParameterSpec& other) {
            return other.part == parameter.part && is_matrix(other) && other.size() % nf4::block_values != 0;
          });
    }
  }

  /// A pair of matrices for each of the projections so far that `targets` chooses. All first matrices come before the
  /// second ones, so that those of one part can be multiplied as one.
  void adapters(LoraTargets targets, int64_t rank) {
    BlockParameters chosen = parameters_;
    std::erase_if(chosen, [&](const ParameterSpec& base) {
      return base.role != Role::weight || base.is_norm() || !is_target(base, targets);
    });
    for (const ParameterSpec& base : chosen)
      parameters_.push_back({base.module, base.part, Role::lora_a, {rank, base.shape[1]}, true, base.first_row});
    for (const ParameterSpec& base : chosen)
      parameters_.push_back({base.module, base.part, Role::lora_b, {base.shape[0], rank}, true, base.first_row});
  }

  BlockParameters take() { return std::move(parameters_); }

 private:
  std::vector<std::string> modules(Part part) const {
    std::vector<std::string> names = spec_.has(part) ? spec_.modules.at(part) : std::vector<std::string>();
    for (std::string& name : names) name = replace_all(name, "#", std::to_string(layer_));
    return names;
  }

  void add(const std::string& name, Part part, Role role, Shape shape) {
    parameters_.push_back({name, part, role, std::move(shape), trainable_});
  }

  /// Where the family stores query, key and value as one matrix, the key is adapted with the other two.
  bool is_target(const ParameterSpec& projection, LoraTargets targets) const {
    if (projection.part == up || projection.part == down) return targets == LoraTargets::all;
    if (targets != LoraTargets::query_and_value) return true;
    return projection.part != attention_out && projection.first_row != spec_.query_width();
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
  block.linear(embedding_projection, {spec.hidden}, spec.embedding_width, true);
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
  for (const Part part : {qkv, global_qkv})
    block.linear(part, {spec.query_width(), spec.key_width(), spec.key_width()}, spec.hidden, spec.attention_bias);
  block.linear(attention_out, {spec.hidden}, spec.query_width(), spec.attention_out_bias);
  // A norm before the first layer would repeat the embeddings' own.
  if (!spec.norm_first || !spec.has(embedding_norm) || layer > 0) block.norm(attention_norm, spec.hidden);
  block.linear(up, std::vector(spec.gated ? 2 : 1, spec.intermediate_size), spec.hidden, spec.feed_forward_bias);
  block.linear(down, {spec.hidden}, spec.intermediate_size, spec.feed_forward_bias);
  block.norm(feed_forward_norm, spec.hidden);
  for (const Part part : {attention_out_norm, feed_forward_out_norm}) block.norm(part, spec.hidden);
  for (const Part part : {query_norm, key_norm}) block.norm(part, spec.head_dim());
  if (tuning.quantizes && tuning.lora_rank > 0) block.quantize();
  if (tuning.lora_rank > 0 && !frozen) block.adapters(tuning.lora_targets, tuning.lora_rank);
  return block.take();
}

BlockParameters last_parameters(const BackboneSpec& spec, const Tuning& tuning, const BlockParameters& head) {
  BlockBuilder block(spec, 0, tuning.lora_rank == 0);
  block.norm(final_norm, spec.hidden);
  BlockParameters parameters = block.take();
  for (ParameterSpec parameter : head) {
    // The projection to the vocabulary is pretrained, and so is its bias.
    if (parameter.part == lm_head || (parameter.part == head_output && predicts_tokens(head)))
      parameter.trainable = tuning.lora_rank == 0;
    if (parameter.part != lm_head || !spec.tied_embeddings) parameters.push_back(parameter);
  }
  return parameters;
}

}  // namespace

std::string ParameterSpec::name() const {
  constexpr std::array endings = {".weight", ".bias", ".lora_A.weight", ".lora_B.weight"};
  return module + endings.at(static_cast<size_t>(role));
}

bool ParameterSpec::is_norm() const {
  constexpr std::array norms = {embedding_norm, relative_norm,      query_norm,        key_norm,
                                attention_norm, attention_out_norm, feed_forward_norm, feed_forward_out_norm,
                                final_norm,     head_norm};
  return std::ranges::count(norms, part) > 0;
}

BlockParameters next_token_head(const BackboneSpec& decoder) {
  return {{"lm_head", lm_head, Role::weight, {decoder.vocabulary, decoder.hidden}}};
}

bool predicts_tokens(const BlockParameters& head) {
  return std::ranges::count(head, lm_head, &ParameterSpec::part) > 0;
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
