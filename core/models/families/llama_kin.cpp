#include "core/models/families/llama_kin.h"

#include <cmath>
#include <numbers>

namespace fettle::families {
namespace {

double positive(const Json& rope, const char* key) {
  const double value = setting(rope, key, 0.0);
  if (!(value > 0)) wrong_kind(key, setting(rope, key, Json()));
  return value;
}

/// Slow pairs are slowed down further by `factor`, fast ones stay, and those between are blended.
void scale_as_llama3(const Json& rope, RotarySpec& rotary) {
  const double factor = positive(rope, "factor");
  const double low = positive(rope, "low_freq_factor");
  const double high = positive(rope, "high_freq_factor");
  const double original = positive(rope, "original_max_position_embeddings");
  if (high <= low) unsupported("high_freq_factor", high);
  for (float& frequency : rotary.frequencies) {
    const double turns = original * frequency / (2 * std::numbers::pi);
    frequency *= static_cast<float>(std::lerp(1 / factor, 1.0, std::clamp((turns - low) / (high - low), 0.0, 1.0)));
  }
}

}  // namespace

Json with_defaults(const Json& config, const char* defaults) {
  Json merged = Json::parse(defaults);
  merged.update(config);
  return merged;
}

Json rope_parameters(const Json& config) {
  const char* key = setting(config, "rope_scaling", Json()).empty() ? "rope_parameters" : "rope_scaling";
  const Json given = setting(config, key, Json::object());
  if (!given.is_object()) wrong_kind(key, given);
  if (given.contains("full_attention") || given.contains("sliding_attention")) unsupported(key, given);
  Json rope = {{"rope_type", setting<Json>(given, "type", "default")},
               {"rope_theta", setting(config, "rope_theta", 10000.0)},
               {"partial_rotary_factor", setting(config, "partial_rotary_factor", 1.0)},
               {"original_max_position_embeddings", setting(config, "max_position_embeddings", Json())}};
  rope.update(given);
  if (const auto original = config.find("original_max_position_embeddings"); original != config.end())
    rope["original_max_position_embeddings"] = *original;
  return rope;
}

RotarySpec rotary_of(const Json& rope, int64_t head_dim) {
  require(rope, "partial_rotary_factor", 1.0, 1.0);
  if (head_dim % 2 != 0) unsupported("head_dim", head_dim);
  const auto base = static_cast<float>(positive(rope, "rope_theta"));
  RotarySpec rotary;
  for (int64_t i = 0; i < head_dim; i += 2)
    rotary.frequencies.push_back(1 / std::pow(base, static_cast<float>(i) / static_cast<float>(head_dim)));

  const auto type = setting<std::string>(rope, "rope_type", "default");
  if (type == "linear") {
    for (float& frequency : rotary.frequencies) frequency /= static_cast<float>(positive(rope, "factor"));
  } else if (type == "llama3") {
    scale_as_llama3(rope, rotary);
  } else if (type != "default") {
    unsupported("rope_type", type);
  }
  return rotary;
}

LayerSpec rotary_layer(const Json& rope, int64_t head_dim, int64_t window) {
  return {window, positive(rope, "rope_theta"), rotary_of(rope, head_dim)};
}

int64_t sliding_window(const Json& config) {
  return setting(config, "sliding_window", Json()).is_null() ? -1 : size(config, "sliding_window", 0) - 1;
}

bool slides(const Json& config, size_t layer, bool otherwise) {
  const Json types = setting(config, "layer_types", Json());
  if (types.is_null()) return otherwise;
  const Json& type = types.at(layer);
  if (type != "full_attention" && type != "sliding_attention") unsupported("layer_types", type);
  return type == "sliding_attention";
}

}  // namespace fettle::families
