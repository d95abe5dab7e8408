#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/base/json.h"
#include "core/models/activation.h"

namespace fettle {

/// The modules that a model can have. A family names those of its encoder, and a task those of its head.
enum class Part {
  word_embeddings,
  position_embeddings,
  type_embeddings,
  embedding_norm,
  embedding_projection,
  relative_table,
  relative_norm,
  qkv,
  global_qkv,
  attention_out,
  attention_norm,
  up,
  down,
  feed_forward_norm,
  final_norm,
  head_dense,
  head_norm,
  head_output,
};

/// How attention learns where tokens are, besides any position embeddings.
enum class RelativePositions { none, bucket_bias, disentangled, rotary };

struct LayerSpec {
  int64_t window = -1;  ///< How many tokens to each side a token sees; -1 for all.
  double rotary_base = 0;
};

/// The places where a family has dropout.
struct DropoutRates {
  std::optional<double> embeddings = {};
  std::optional<double> attention = {};
  std::optional<double> attention_out = {};
  std::optional<double> intermediate = {};
  std::optional<double> feed_forward_out = {};
  std::optional<double> relative = {};

  /// Gives one rate to all of them, and adds none.
  void set_all(double rate) {
    for (auto* site : {&embeddings, &attention, &attention_out, &intermediate, &feed_forward_out, &relative}) {
      if (*site) *site = rate;
    }
  }
};

/// One encoder, described so that every family runs on the same code.
struct BackboneSpec {
  std::string family;
  std::string class_name;  ///< What its classes in `transformers` start with, such as `Bert`.
  std::string prefix;      ///< What the encoder's weight names start with in a model that has a head.
  /// Module names as `transformers` has them; `#` stands for the layer's number. Several names are stacked rows.
  std::map<Part, std::vector<std::string>> modules;

  int64_t vocabulary = 0;
  int64_t hidden = 0;
  int64_t embedding_width = 0;
  int64_t heads = 0;
  int64_t intermediate_size = 0;
  int64_t positions = 0;
  int64_t token_types = 0;
  std::vector<LayerSpec> layers;

  int64_t padding_id = -1;
  bool positions_follow_padding = false;  ///< RoBERTa counts positions from the padding id up.
  RelativePositions relative = RelativePositions::none;
  int64_t relative_buckets = 0;
  int64_t relative_reach = 0;

  bool norm_first = false;
  bool gated = false;
  bool attention_bias = true;
  bool feed_forward_bias = true;
  bool norm_bias = true;

  double norm_epsilon = 0;
  double initializer_range = 0;
  Activation activation = Activation::gelu;

  DropoutRates dropout;

  bool has(Part part) const { return modules.contains(part); }
  int64_t head_dim() const { return hidden / heads; }
  int64_t layer_count() const { return static_cast<int64_t>(layers.size()); }
  /// The longest sequence, special tokens included.
  int64_t max_length() const { return positions_follow_padding ? positions - padding_id - 1 : positions; }
};

/// Reads a model's `config.json`. `file` is named in findings.
BackboneSpec describe_backbone(const Json& config, const fs::path& file = {});

}  // namespace fettle
