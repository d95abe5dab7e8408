#pragma once

#include <cstdint>
#include <span>

namespace fettle {

/// What a decoder's head gives for one example in place of logits: sums over its trained tokens.
struct TokenSums {
  static constexpr int64_t width = 3;
  static TokenSums of(std::span<const float> outputs) { return {outputs[0], outputs[1], outputs[2]}; }

  double loss = 0;  ///< Minus the log-probability of those tokens.
  double tokens = 0;
  double right = 0;  ///< How many of them were the model's first choice.
};

}  // namespace fettle
