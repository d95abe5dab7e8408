#pragma once

#include "core/convert/onnx/modules.h"

namespace fettle::to_onnx {

/// The self-attention of an encoder's layers. What depends only on the batch's shape and mask is computed once.
class Attention {
 public:
  /// `mask` is [batch, tokens], of 1.0 and 0.0. `relative` is the model's table of relative positions, if it has one.
  Attention(Builder& builder, const BackboneSpec& spec, const Value& mask, Value relative, bool global_token);

  /// [batch, tokens, hidden] → the same, before the output projection
  Value operator()(const Value& x, Modules& modules, const LayerSpec& layer);

  /// [tokens]: 0, 1, 2, …
  const Value& places() const { return places_; }

 private:
  /// Each is [batch, heads, tokens, head_dim].
  struct Heads {
    Value q;
    Value k;
    Value v;
  };

  /// A window's queries are cut into tiles, and each tile meets only the keys near it. That costs tokens × window.
  struct Tiles {
    Value queries;  ///< [tiles, tile]: their places
    Value keys;     ///< [tiles, span]
    Value bias;     ///< [batch, 1, tiles, tile, span]
  };

  Value split_heads(const Value& x);
  Heads heads_of(const Value& x, Modules& modules, Part part);
  Value weigh(const Value& scores, const Value& bias, const Value& v);
  Value attend_to_all(const Heads& heads);
  Value attend_in_window(const Heads& heads, int64_t window);
  const Tiles& tiles_for(int64_t window);

  Value rotate(const Value& x, double base);
  /// [queries, keys]: the row of the table for each pair.
  Value relative_rows(int64_t (*row_of)(int64_t, int64_t, int64_t));
  Value disentangled_scores(const Heads& heads, Modules& modules);

  Builder& b_;
  const BackboneSpec& spec_;
  Value relative_;
  bool global_token_;
  Value length_;
  Value places_;
  Value padding_bias_;  ///< [batch, tokens]
  Value bias_;          ///< [batch, 1 or heads, 1 or queries, keys]
  Value first_row_;     ///< DeBERTa's texts reach only the rows of the table from this one to `end_row_`.
  Value end_row_;
  Value rows_;  ///< [batch, heads, queries, keys]: counted from `first_row_`
  Value rows_by_key_;
  std::map<int64_t, Tiles> tiles_;
  std::map<double, std::pair<Value, Value>> turns_;  ///< Cosines and sines, by the rotary base.
};

}  // namespace fettle::to_onnx
