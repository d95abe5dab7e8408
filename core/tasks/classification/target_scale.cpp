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
  double mean = 0;
  double spread = 0;  ///< The standard deviation.
};

/// Of each output, over the training rows. Empty for any other task than regression, a reranker's included.
std::vector<TargetScale> target_scales(const Dataset& dataset) {
  std::vector<TargetScale> scales;
  if (dataset.task->traits().name != "regression") return scales;
  for (const std::string& label : dataset.task->labels()) scales.push_back({label});
  const auto rows = static_cast<double>(dataset.train.size());
  const auto for_each_value = [&](const auto& visit) {
    for (const RowRef ref : dataset.train) {
      const Target target(dataset.target(ref));
      for (size_t i = 0; i < target.outputs.size(); ++i) visit(scales[target.outputs[i]], target.value(i));
    }
  };
  for_each_value([&](TargetScale& scale, double value) { scale.mean += value / rows; });
  for_each_value([&](TargetScale& scale, double value) { scale.spread += std::pow(value - scale.mean, 2) / rows; });
  for (TargetScale& scale : scales) scale.spread = std::sqrt(scale.spread);
  return scales;
}

}  // namespace

std::vector<double> starting_bias(const Dataset& dataset) {
  std::vector<double> bias;
  for (const TargetScale& scale : target_scales(dataset))
    bias.push_back(std::clamp(scale.mean, -largest_in_fp16, largest_in_fp16));
  return bias;
}

Findings review_spread(const Dataset& dataset) {
  constexpr double widest = 100;
  for (const TargetScale& scale : target_scales(dataset)) {
    if (scale.spread <= widest && std::abs(scale.mean) <= largest_in_fp16) continue;
    return {
        findings::targets_too_large(
            {{"label", scale.label}, {"mean", format_fixed(scale.mean, 0)}, {"spread", format_fixed(scale.spread, 0)}})
            .about(options::label_columns.key)};
  }
  return {};
}

Findings Classification::review_precision(const Dataset& dataset, std::string_view precision) const {
  if (precision != "bf16" && precision != "fp16") return {};
  const int significant_bits = precision == "bf16" ? 8 : 11;
  for (const TargetScale& scale : target_scales(dataset)) {
    const double rounding = std::ldexp(std::abs(scale.mean), -significant_bits);
    if (scale.spread == 0 || rounding <= scale.spread / 10) continue;
    return {findings::targets_rounded({{"label", scale.label}, {"precision", std::string(precision)}})
                .mended_by(options::precision.key, "fp32")};
  }
  return {};
}

}  // namespace fettle::classification
