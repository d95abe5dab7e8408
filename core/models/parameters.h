#pragma once

#include "core/base/safetensors.h"
#include "core/models/backbone_spec.h"

namespace fettle {

enum class Role { weight, bias, lora_a, lora_b };

/// One tensor of a model, under the name that `transformers` or `peft` gives it.
struct ParameterSpec {
  std::string module;
  Part part;
  Role role;
  Shape shape;
  bool trainable = true;
  int64_t first_row = 0;           ///< Where its module's outputs start among those of the whole part.
  bool stored_transposed = false;  ///< In the model's own files. Memory and checkpoints have `shape`.
  bool quantized = false;          ///< It is frozen, and held in nf4.

  std::string name() const;
  Shape stored_shape() const { return stored_transposed ? Shape{shape[1], shape[0]} : shape; }
  int64_t size() const { return element_count(shape); }
  bool is_norm() const;
  bool is_adapter() const { return role == Role::lora_a || role == Role::lora_b; }
  /// Whether it may start from random numbers when the model's files lack it.
  bool in_head() const { return part >= Part::head_dense; }
  bool decays() const { return role != Role::bias && !is_norm(); }
};

/// The parameters of one block: the embeddings, a layer or the head. Those of one part and role are adjacent.
using BlockParameters = std::vector<ParameterSpec>;

/// The projections that get LoRA adapters.
enum class LoraTargets { query_and_value, attention, all };

/// What is trained.
struct Tuning {
  int64_t frozen_layers = 0;
  int64_t lora_rank = 0;
  double lora_alpha = 0;
  LoraTargets lora_targets = LoraTargets::query_and_value;
  bool trains = true;      ///< False for a model that only predicts.
  bool quantizes = false;  ///< Whether the layers' frozen matrices are held in nf4.

  double lora_scale() const { return lora_alpha / static_cast<double>(lora_rank); }
};

/// The head of a decoder that predicts tokens: its own `lm_head`.
BlockParameters next_token_head(const BackboneSpec& decoder);
bool predicts_tokens(const BlockParameters& head);
/// Whether the head has no matrix of its own, and multiplies by the first block's table of word embeddings.
inline bool borrows_embeddings(const BackboneSpec& spec, const BlockParameters& head) {
  return spec.tied_embeddings && predicts_tokens(head);
}

/// Whether a GPU leaves the table of word embeddings in main memory. With nf4 it would be a sixth of the model, and
/// a pass reads only its tokens' rows.
inline bool keeps_table_on_host(const BackboneSpec& spec, const Tuning& tuning, const BlockParameters& head) {
  return tuning.quantizes && spec.is_decoder() && !borrows_embeddings(spec, head);
}

/// The embeddings, then each layer, then a last block with any final norm and the task's `head`. A tied table is listed
/// once, in the first block.
std::vector<BlockParameters> list_parameters(const BackboneSpec& spec, const Tuning& tuning,
                                             const BlockParameters& head);

}  // namespace fettle
