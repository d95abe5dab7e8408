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
  int64_t first_row = 0;  ///< Where its module's outputs start among those of the whole part.

  std::string name() const;
  int64_t size() const { return element_count(shape); }
  bool is_norm() const;
  bool is_adapter() const { return role == Role::lora_a || role == Role::lora_b; }
  /// Whether it may start from random numbers when the model's files lack it.
  bool in_head() const { return part >= Part::head_dense; }
  bool decays() const { return role != Role::bias && !is_norm(); }
};

/// The parameters of one block: the embeddings, a layer or the head. Those of one part and role are adjacent.
using BlockParameters = std::vector<ParameterSpec>;

/// What is trained.
struct Tuning {
  int64_t frozen_layers = 0;
  int64_t lora_rank = 0;
  double lora_alpha = 0;
  bool trains = true;  ///< False for a model that only predicts.

  double lora_scale() const { return lora_alpha / static_cast<double>(lora_rank); }
};

/// The embeddings, then each layer, then a last block with any final norm and the task's `head`.
std::vector<BlockParameters> list_parameters(const BackboneSpec& spec, const Tuning& tuning,
                                             const BlockParameters& head);

}  // namespace fettle
