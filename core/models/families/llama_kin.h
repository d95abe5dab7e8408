#pragma once

#include "core/models/families/families.h"

/// What the families that descend from Llama share.
namespace fettle::families {

/// `config` with the family's `defaults`, given as JSON text, for the keys that it lacks. A null stays, since it often
/// turns something off.
Json with_defaults(const Json& config, const char* defaults);

/// All of a Llama but its rotary positions, which each layer still needs.
void llama_without_positions(const Json& config, BackboneSpec& spec);

/// The `rope_parameters` of a config, also from the older `rope_scaling` and `rope_theta`.
Json rope_parameters(const Json& config);
/// Works out the frequencies as `transformers` does, with the scaling that `rope` names.
RotarySpec rotary_of(const Json& rope, int64_t head_dim);
/// A layer with those frequencies, and with the base that they come from.
LayerSpec rotary_layer(const Json& rope, int64_t head_dim, int64_t window = -1);

/// `sliding_window`, which counts the token itself, as a `LayerSpec`'s window.
int64_t sliding_window(const Json& config);
/// Whether `layer_types` gives a layer the sliding window; `otherwise` where the config has no such list.
bool slides(const Json& config, size_t layer, bool otherwise);

}  // namespace fettle::families
