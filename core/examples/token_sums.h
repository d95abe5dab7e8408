#pragma once

#include <cmath>
#include <cstdint>
#include <span>

#include "core/base/json.h"

namespace fettle {

/// What a decoder's head gives for one example in place of logits: sums over its trained tokens.
struct TokenSums {
  static constexpr int64_t width = 3;
  static TokenSums of(std::span<const float> outputs) { return {outputs[0], outputs[1], outputs[2]}; }

  void add(const TokenSums& other, double weight = 1) {
    loss += weight * other.loss;
    tokens += weight * other.tokens;
    right += weight * other.right;
  }

  /// Every token counts the same. They are null where there is none.
  Json metrics() const {
    const auto defined = [&](double value) { return std::isfinite(value) ? Json(value) : Json(); };
    return {{"loss", defined(loss / tokens)},
            {"perplexity", defined(std::exp(loss / tokens))},
            {"token_accuracy", defined(right / tokens)}};
  }

  double loss = 0;  ///< Minus the log-probability of those tokens.
  double tokens = 0;
  double right = 0;  ///< How many of them were the model's first choice.
};

}  // namespace fettle
