#include "core/convert/gguf/network.h"

#include <algorithm>
#include <cmath>

#include "core/convert/gguf/findings.h"

namespace fettle::gguf {
namespace {

/// What llama.cpp's code for one architecture computes. It has no settings for these.
struct Target {
  const char* family;
  const char* architecture;
  Activation activation = Activation::silu;
  bool free_head_width = false;
  bool attention_out_bias = false;
  bool interleaves_heads = false;
  bool sliding_layers = false;  ///< In a fixed period, with rotary positions of their own.
  /// The tensors that divide each rotary frequency by a number of its own.
  std::vector<const char*> divisor_tensors = {};
};

const std::vector<Target>& targets() {
  static const Target llama = {.family = "llama",
                               .architecture = "llama",
                               .free_head_width = true,
                               .attention_out_bias = true,
                               .interleaves_heads = true,
                               .divisor_tensors = {"rope_freqs.weight"}};
  static const std::vector<Target> all = {
      llama,
      {.family = "mistral",
       .architecture = "llama",
       .free_head_width = true,
       .interleaves_heads = true,
       .divisor_tensors = llama.divisor_tensors},
      {.family = "qwen2", .architecture = "qwen2"},
      {.family = "qwen3", .architecture = "qwen3", .free_head_width = true},
      {.family = "gemma3_text",
       .architecture = "gemma3",
       .activation = Activation::gelu_tanh,
       .free_head_width = true,
       .sliding_layers = true},
      // Fettle uses LongRoPE's short factors alone, so llama.cpp gets them for any length.
      {.family = "phi3",
       .architecture = "phi3",
       .divisor_tensors = {"rope_factors_short.weight", "rope_factors_long.weight"}},
      {.family = "gpt2", .architecture = "gpt2", .activation = Activation::gelu_tanh, .attention_out_bias = true}};
  return all;
}

[[noreturn]] void refuse_setting(const BackboneSpec& spec, const char* setting) {
  fail(findings::gguf_setting_unsupported({{"family", spec.family}, {"setting", setting}}));
}

bool nearly(double a, double b) { return std::abs(a - b) <= 1e-5 * std::abs(b); }

bool is_sliding(const LayerSpec& layer) { return layer.window >= 0; }

/// By how much each frequency is below the one that the layer's base gives.
std::vector<float> rotary_divisors(const LayerSpec& layer) {
  const std::vector<float>& frequencies = layer.rotary.frequencies;
  std::vector<float> divisors;
  for (size_t i = 0; i < frequencies.size(); ++i) {
    const double plain = std::pow(layer.rotary_base, -static_cast<double>(i) / static_cast<double>(frequencies.size()));
    divisors.push_back(static_cast<float>(plain / frequencies[i]));
  }
  return divisors;
}

bool all_near(const std::vector<float>& values, double wanted) {
  return std::ranges::all_of(values, [&](float value) { return nearly(value, wanted); });
}

/// The names of a part's modules, in their order in `BackboneSpec::modules`.
std::vector<const char*> module_names(const BackboneSpec& spec, Part part) {
  using enum Part;
  const bool is_split = spec.has(part) && spec.modules.at(part).size() > 1;
  if (part == qkv && is_split) return {"attn_q", "attn_k", "attn_v"};
  if (part == up && is_split) return {"ffn_gate", "ffn_up"};
  static const std::map<Part, const char*> names = {{word_embeddings, "token_embd"},
                                                    {position_embeddings, "position_embd"},
                                                    {attention_norm, "attn_norm"},
                                                    {qkv, "attn_qkv"},
                                                    {query_norm, "attn_q_norm"},
                                                    {key_norm, "attn_k_norm"},
                                                    {attention_out, "attn_output"},
                                                    {attention_out_norm, "post_attention_norm"},
                                                    {feed_forward_norm, "ffn_norm"},
                                                    {up, "ffn_up"},
                                                    {down, "ffn_down"},
                                                    {feed_forward_out_norm, "post_ffw_norm"},
                                                    {final_norm, "output_norm"},
                                                    {lm_head, "output"}};
  return {names.at(part)};
}

TensorType type_for(const ParameterSpec& parameter, TensorType of_matrices) {
  if (parameter.shape.size() == 1 || parameter.part == Part::position_embeddings) return TensorType::f32;
  return parameter.shape[1] % q8_block_values == 0 ? of_matrices : TensorType::f16;
}

class NetworkBuilder {
 public:
  NetworkBuilder(const BackboneSpec& spec, const Target& target)
      : spec_(spec), target_(target), network_{target.architecture, {}, {}, spec.max_length()} {}

  Network build(TensorType of_matrices) && {
    if (spec_.activation != target_.activation) refuse_setting(spec_, "activation function");
    if (!target_.free_head_width && spec_.query_width() != spec_.hidden) refuse_setting(spec_, "head_dim");
    if (spec_.attention_out_bias && !target_.attention_out_bias) refuse_setting(spec_, "attention_bias");
    if (!spec_.has(Part::query_norm) && !nearly(query_scale(), 1)) refuse_setting(spec_, "scale_attn_weights");
    target_.sliding_layers ? add_sliding_layers() : end_context_at_window();
    add_sizes();
    if (spec_.relative == RelativePositions::rotary) add_rotary();
    const std::vector<BlockParameters> blocks = list_parameters(spec_, {}, next_token_head(spec_));
    for (size_t i = 0; i < blocks.size(); ++i)
      add_tensors(blocks[i], i == 0 || i + 1 == blocks.size() ? "" : "blk." + std::to_string(i - 1) + '.', of_matrices);
    return std::move(network_);
  }

 private:
  std::string key(const char* name) const { return network_.architecture + '.' + name; }

  /// What the queries lack of Fettle's scale for the scores. llama.cpp has another rule for Gemma's 27B, which it knows
  /// by its number of layers.
  double query_scale() const {
    const bool is_gemma_27b = network_.architecture == "gemma3" && spec_.layer_count() == 62;
    const int64_t width = is_gemma_27b ? spec_.hidden / spec_.heads : spec_.head_width;
    return spec_.attention_scale * std::sqrt(width);
  }

  /// A window changes nothing until a text is longer than it.
  void end_context_at_window() {
    constexpr int64_t least_context = 256;
    for (const LayerSpec& layer : spec_.layers) {
      if (!is_sliding(layer) || layer.window + 1 >= network_.context) continue;
      network_.context = layer.window + 1;
      if (network_.context < least_context) refuse_setting(spec_, "sliding_window");
    }
  }

  void add_sliding_layers() {
    constexpr int64_t usual_period = 6;
    const auto sliding = std::ranges::find_if(spec_.layers, is_sliding);
    if (sliding == spec_.layers.end()) return;
    int64_t period = std::ranges::find_if_not(spec_.layers, is_sliding) - spec_.layers.begin() + 1;
    if (period > spec_.layer_count()) period = std::max(period, usual_period);
    for (int64_t i = 0; i < spec_.layer_count(); ++i) {
      if (is_sliding(spec_.layers[i]) != ((i + 1) % period != 0)) refuse_setting(spec_, "layer_types");
    }
    if (!all_near(rotary_divisors(*sliding), 1)) refuse_setting(spec_, "rope_parameters");
    network_.settings.add_count(key("attention.sliding_window"), sliding->window + 1);
    if (period != usual_period) network_.settings.add_count(key("attention.sliding_window_pattern"), period);
    network_.settings.add_float(key("rope.freq_base_swa"), sliding->rotary_base);
  }

  void add_sizes() {
    Metadata& settings = network_.settings;
    settings.add_count(key("block_count"), spec_.layer_count());
    settings.add_count(key("context_length"), network_.context);
    settings.add_count(key("vocab_size"), spec_.vocabulary);
    settings.add_count(key("embedding_length"), spec_.hidden);
    settings.add_count(key("feed_forward_length"), spec_.intermediate_size);
    settings.add_count(key("attention.head_count"), spec_.heads);
    settings.add_count(key("attention.head_count_kv"), spec_.key_value_heads);
    settings.add_count(key("attention.key_length"), spec_.head_width);
    settings.add_count(key("attention.value_length"), spec_.head_width);
    settings.add_float(key(spec_.rms_norm ? "attention.layer_norm_rms_epsilon" : "attention.layer_norm_epsilon"),
                       spec_.norm_epsilon);
  }

  void add_rotary() {
    const auto full = std::ranges::find_if_not(spec_.layers, is_sliding);
    const LayerSpec& layer = full != spec_.layers.end() ? *full : spec_.layers.front();
    const std::vector<float> divisors = rotary_divisors(layer);
    Metadata& settings = network_.settings;
    settings.add_count(key("rope.dimension_count"), 2 * std::ssize(divisors));
    settings.add_float(key("rope.freq_base"), layer.rotary_base);
    if (layer.rotary.amplitude != 1) settings.add_float(key("rope.scaling.attn_factor"), layer.rotary.amplitude);
    if (all_near(divisors, 1)) return;
    if (all_near(divisors, divisors.front())) {
      settings.add_text(key("rope.scaling.type"), "linear");
      settings.add_float(key("rope.scaling.factor"), divisors.front());
      return;
    }
    if (target_.divisor_tensors.empty()) refuse_setting(spec_, "rope_scaling");
    for (const char* name : target_.divisor_tensors)
      network_.tensors.push_back({{name, {std::ssize(divisors)}, TensorType::f32}, std::nullopt, divisors});
  }

  void add_tensors(const BlockParameters& block, const std::string& prefix, TensorType of_matrices) {
    std::map<std::pair<Part, Role>, size_t> seen;
    for (const ParameterSpec& parameter : block) {
      const std::string module = module_names(spec_, parameter.part).at(seen[{parameter.part, parameter.role}]++);
      const std::string name = prefix + module + (parameter.role == Role::bias ? ".bias" : ".weight");
      PlannedTensor tensor{{name, parameter.shape, type_for(parameter, of_matrices)}, parameter};
      if (target_.interleaves_heads && (module == "attn_q" || module == "attn_k"))
        tensor.interleaved_head = spec_.head_width;
      if (spec_.norm_adds_one && parameter.is_norm()) tensor.offset = 1;
      if (parameter.part == Part::query_norm) tensor.scale = static_cast<float>(query_scale());
      network_.tensors.push_back(std::move(tensor));
    }
  }

  const BackboneSpec& spec_;
  const Target& target_;
  Network network_;
};

}  // namespace

int64_t PlannedTensor::place_in_source(int64_t place) const {
  if (interleaved_head == 0) return place;
  const int64_t in_head = place % interleaved_head;
  return place - in_head + in_head % 2 * (interleaved_head / 2) + in_head / 2;
}

Network describe_network(const BackboneSpec& spec, TensorType of_matrices) {
  const auto target = std::ranges::find(targets(), spec.family, &Target::family);
  if (target == targets().end()) refuse_setting(spec, "model_type");
  return NetworkBuilder(spec, *target).build(of_matrices);
}

}  // namespace fettle::gguf
