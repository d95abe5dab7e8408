#pragma once

#include <algorithm>
#include <cmath>
#include <span>

namespace fettle {

/// The logarithm of softmax's divisor. There must be a logit.
inline double log_sum_exp(std::span<const float> logits) {
  const double top = *std::ranges::max_element(logits);
  double sum = 0;
  for (const float logit : logits) sum += std::exp(logit - top);
  return top + std::log(sum);
}

}  // namespace fettle
