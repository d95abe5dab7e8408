#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/base/json.h"
#include "core/models/activation.h"

namespace fettle {

/// The modules that a model can have. A family names those of its backbone, and a task those of its head.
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
  query_norm,  ///< Over each head.
  key_norm,
  attention_out,
  attention_norm,
  attention_out_norm,  ///< On the branch, before it joins the stream.
  up,
  down,
  feed_forward_norm,
  feed_forward_out_norm,
  final_norm,
  lm_head,  ///< The pretrained projection to the vocabulary.
  head_dense,
  head_norm,
  head_output,
};

/// In an encoder a token sees those on both sides, and in a decoder only itself and those before it.
enum class Architecture { encoder, decoder };

/// How attention learns where tokens are, besides any position embeddings.
enum class RelativePositions { none, bucket_bias, disentangled, rotary };

/// Values i and i + frequencies.size() of a head turn by position × frequencies[i]. Any after those stay as they are.
struct RotarySpec {
  std::vector<float> frequencies;
  float amplitude = 1;  ///< Multiplies the values that turn.

  bool operator==(const RotarySpec&) const = default;
};

struct LayerSpec {
  int64_t window = -1;  ///< How many other tokens to each side a token sees; -1 for all.
  double rotary_base = 0;
  RotarySpec rotary = {};  ///< A decoder's.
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

/// A model without its head, described so that all families of one architecture run on the same code.
struct BackboneSpec {
  Architecture architecture = Architecture::encoder;
  std::string family;
  std::string class_name;  ///< What its classes in `transformers` start with, such as `Bert`.
  std::string prefix;      ///< What the backbone's weight names start with in a model that has a head.
  /// Module names as `transformers` has them; `#` stands for the layer's number. Several names are stacked rows.
  std::map<Part, std::vector<std::string>> modules;

  int64_t vocabulary = 0;
  int64_t hidden = 0;
  int64_t embedding_width = 0;
  int64_t heads = 0;
  int64_t key_value_heads = 0;  ///< Each serves `heads / key_value_heads` adjacent query heads.
  int64_t head_width = 0;
  int64_t intermediate_size = 0;
  int64_t positions = 0;
  int64_t token_types = 0;
  std::vector<LayerSpec> layers;

  int64_t padding_id = -1;
  bool trains_padding = false;  ///< Whether that token's embedding gets a gradient from where it stands in a text.
  bool positions_follow_padding = false;  ///< RoBERTa counts positions from the padding id up.
  RelativePositions relative = RelativePositions::none;
  int64_t relative_buckets = 0;
  int64_t relative_reach = 0;

  bool norm_first = false;
  bool gated = false;
  bool attention_bias = true;  ///< Of queries, keys and values.
  bool attention_out_bias = true;
  bool feed_forward_bias = true;
  bool norm_bias = true;
  bool rms_norm = false;
  bool norm_adds_one = false;           ///< To its weights.
  bool tied_embeddings = false;         ///< `lm_head` is the table of word embeddings.
  bool transposed_projections = false;  ///< The files hold the layers' matrices as [inputs, outputs].

  double norm_epsilon = 0;
  double embedding_scale = 1;
  double attention_scale = 0;  ///< Of a decoder's scores.
  double initializer_range = 0;
  Activation activation = Activation::gelu;

  DropoutRates dropout;

  bool has(Part part) const { return modules.contains(part); }
  bool is_decoder() const { return architecture == Architecture::decoder; }
  int64_t head_dim() const { return head_width; }
  int64_t query_width() const { return heads * head_width; }
  int64_t key_width() const { return key_value_heads * head_width; }
  int64_t layer_count() const { return static_cast<int64_t>(layers.size()); }
  /// The longest sequence, special tokens included.
  int64_t max_length() const { return positions_follow_padding ? positions - padding_id - 1 : positions; }
};

/// Reads a model's `config.json`. `file` is named in findings.
BackboneSpec describe_backbone(const Json& config, const fs::path& file = {});

/// The class in `transformers` that predicts a decoder's next token, such as `LlamaForCausalLM`.
std::string causal_class_name(const BackboneSpec& decoder);

}  // namespace fettle
