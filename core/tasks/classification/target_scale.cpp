#include "core/tasks/classification/target_scale.h"

#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "core/config/options.h"
#include "core/tasks/classification/classification.h"
#include "core/tasks/classification/findings.h"
#include "core/tasks/classification/outputs/targets.h"

namespace fettle::classification {
namespace {

constexpr double largest_in_fp16 = 60000;

struct TargetScale {
  std::string label;
  double median = 0;  ///< Unlike the mean, it is not moved by one mistyped number.
  double spread = 0;  ///< The root of the mean squared distance from the median.
};

/// Of each output, over the training rows. Empty for any other task than regression, a reranker's included.
std::vector<TargetScale> target_scales(const Dataset& dataset) {
  std::vector<TargetScale> scales;
  if (dataset.task->traits().name != "regression" || dataset.train.empty()) return scales;
  for (const std::string& label : dataset.task->labels()) {
    std::vector<double> values;
    for (const RowRef ref : dataset.train) values.push_back(Target(dataset.target(ref)).value(scales.size()));
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::nth_element(values.begin(), middle, values.end());
    double squares = 0;
    for (const double value : values) squares += std::pow(value - *middle, 2);
    scales.push_back({label, *middle, std::sqrt(squares / static_cast<double>(values.size()))});
  }
  return scales;
}

}  // namespace

std::vector<double> starting_bias(const Dataset& dataset) {
  std::vector<double> bias;
  for (const TargetScale& scale : target_scales(dataset))
    bias.push_back(std::clamp(scale.median, -largest_in_fp16, largest_in_fp16));
  return bias;
}

Findings review_spread(const Dataset& dataset) {
  constexpr double widest = 100;
  for (const TargetScale& scale : target_scales(dataset)) {
    if (scale.spread <= widest && std::abs(scale.median) <= largest_in_fp16) continue;
    return {findings::targets_too_large({{"label", scale.label},
                                         {"median", format_fixed(scale.median, 0)},
                                         {"spread", format_fixed(scale.spread, 0)}})
                .about(options::label_columns.key)};
  }
  return {};
}

Findings Classification::review_precision(const Dataset& dataset, std::string_view precision) const {
  if (precision != "bf16" && precision != "fp16") return {};
  const int significant_bits = precision == "bf16" ? 8 : 11;
  for (const TargetScale& scale : target_scales(dataset)) {
    const double rounding = std::ldexp(std::abs(scale.median), -significant_bits);
    if (scale.spread == 0 || rounding <= scale.spread / 10) continue;
    return {findings::targets_rounded({{"label", scale.label}, {"precision", std::string(precision)}})
                .mended_by(options::precision.key, "fp32")};
  }
  return {};
}

}  // namespace fettle::classification
