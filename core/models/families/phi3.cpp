#include <cmath>

#include "core/models/families/llama_kin.h"

namespace fettle::families {
namespace {

/// LongRoPE takes other frequencies once any text of a batch passes the original length. An example's result would
/// then depend on its neighbours, so the model is used up to that length only.
RotarySpec phi_rotary(const Json& rope, BackboneSpec& spec) {
  const double share = setting(rope, "partial_rotary_factor", 1.0);
  if (share <= 0 || share > 1) unsupported("partial_rotary_factor", share);
  const auto width = static_cast<int64_t>(share * static_cast<double>(spec.head_width));
  RotarySpec rotary = rotary_of({{"rope_theta", rope["rope_theta"]}}, width);
  const Json& type = rope["rope_type"];
  if (type == "default") return rotary;
  if (type != "longrope" && type != "su" && type != "yarn") unsupported("rope_type", type);

  const auto divisors = setting<std::vector<float>>(rope, "short_factor", {});
  if (divisors.size() != rotary.frequencies.size() || std::ranges::any_of(divisors, [](float x) { return x <= 0; }))
    wrong_kind("short_factor", divisors);
  for (size_t i = 0; i < divisors.size(); ++i) rotary.frequencies[i] /= divisors[i];
  const int64_t original = size(rope, "original_max_position_embeddings", spec.positions);
  const double factor = setting(rope, "factor", static_cast<double>(spec.positions) / static_cast<double>(original));
  const double usual = factor <= 1 ? 1 : std::sqrt(1 + std::log(factor) / std::log(original));
  rotary.amplitude = static_cast<float>(setting(rope, "attention_factor", usual));
  spec.positions = std::min(spec.positions, original);
  return rotary;
}

}  // namespace

void phi3(const Json& config, BackboneSpec& spec) {
  const Json full = with_defaults(config, R"({"vocab_size": 32064, "hidden_size": 3072, "intermediate_size": 8192,
    "max_position_embeddings": 4096, "original_max_position_embeddings": 4096, "rms_norm_eps": 1e-5,
    "pad_token_id": 32000})");
  llama_without_positions(full, spec);
  const Json rope = rope_parameters(full);
  const RotarySpec rotary = phi_rotary(rope, spec);
  spec.layers.assign(spec.layers.size(), {sliding_window(full), rope["rope_theta"].get<double>(), rotary});
  spec.dropout.attention_out = spec.dropout.feed_forward_out = rate(full, "resid_pdrop", 0);
  spec.modules[Part::qkv] = {"model.layers.#.self_attn.qkv_proj"};
  spec.modules[Part::up] = {"model.layers.#.mlp.gate_up_proj"};
}

}  // namespace fettle::families
