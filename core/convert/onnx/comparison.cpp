#include "core/convert/onnx/comparison.h"

#include <cmath>
#include <numeric>

#include "core/base/text.h"

namespace fettle::to_onnx {
namespace {

constexpr double fp32_tolerance = 1e-4;
/// Of the answers. Close calls are not counted, since any rounding may tip those.
constexpr double most_clear_changes = 0.02;

using Floats = std::span<const float>;
using Scores = std::vector<double>;

/// Of one answer.
struct Match {
  double difference;  ///< The largest between two of its scores.
  bool same;
  bool close_call = false;
};

double largest_difference(const Scores& a, const Scores& b) {
  double largest = 0;
  for (size_t i = 0; i < a.size(); ++i) {
    const double difference = std::abs(a[i] - b[i]);
    largest = std::isnan(difference) ? HUGE_VAL : std::max(largest, difference);
  }
  return largest;
}

Scores softmax_of(Floats logits, double temperature) {
  const float largest = std::ranges::max(logits);
  Scores scores;
  for (const float logit : logits) scores.push_back(std::exp((logit - largest) / temperature));
  const double sum = std::accumulate(scores.begin(), scores.end(), 0.0);
  for (double& score : scores) score /= sum;
  return scores;
}

Scores sigmoids_of(Floats logits, double temperature) {
  Scores scores;
  for (const float logit : logits) scores.push_back(1 / (1 + std::exp(-logit / temperature)));
  return scores;
}

bool nearly_as_likely(double score, double best) { return score >= 0.8 * best; }

class Matcher {
 public:
  Matcher(const Task& task, const Head& head, const Ragged<float>& original) : task_(task), head_(head) {
    for (const float value : original.values) size_ = std::max<double>(size_, std::abs(value));
    if (head.outputs != Outputs::values && head.outputs != Outputs::relevance) return;
    const size_t width = original[0].size();
    Scores lowest(width, HUGE_VAL);
    Scores highest(width, -HUGE_VAL);
    for (size_t i = 0; i < original.values.size(); ++i) {
      lowest[i % width] = std::min<double>(lowest[i % width], original.values[i]);
      highest[i % width] = std::max<double>(highest[i % width], original.values[i]);
    }
    for (size_t i = 0; i < width; ++i) {
      const double magnitude = std::max(std::abs(lowest[i]), std::abs(highest[i]));
      leeway_.push_back(std::max({0.05 * (highest[i] - lowest[i]), 0.01 * magnitude, fp32_tolerance}));
    }
  }

  Match operator()(Floats a, Floats b) const {
    switch (head_.outputs) {
      case Outputs::one_label:
      case Outputs::tags: return of_one_label(a, b);
      case Outputs::labels: {
        const double difference =
            largest_difference(sigmoids_of(a, head_.temperature), sigmoids_of(b, head_.temperature));
        return {difference, task_.predicted(a) == task_.predicted(b), difference <= 0.05};
      }
      case Outputs::values: return {difference_of_values(a, b), within_leeway(a, b)};
      case Outputs::relevance: return {largest_difference(sigmoids_of(a, 1), sigmoids_of(b, 1)), within_leeway(a, b)};
      case Outputs::vector: return {difference_of_values(a, b), dot(a, b) >= 0.99 * std::sqrt(dot(a, a) * dot(b, b))};
      case Outputs::vocabulary: break;
    }
    return of_guesses(a, b);
  }

 private:
  static double dot(Floats a, Floats b) { return std::inner_product(a.begin(), a.end(), b.begin(), 0.0); }

  Match of_one_label(Floats a, Floats b) const {
    const Scores original = softmax_of(a, head_.temperature);
    const auto best = std::ranges::max_element(a) - a.begin();
    const auto chosen = std::ranges::max_element(b) - b.begin();
    const double difference = largest_difference(original, softmax_of(b, head_.temperature));
    // A classifier's thresholds may choose another label than the likeliest.
    const bool same = head_.outputs == Outputs::tags ? best == chosen : task_.predicted(a) == task_.predicted(b);
    return {difference, same, best == chosen ? difference <= 0.05 : nearly_as_likely(original[chosen], original[best])};
  }

  /// Each is a list of tokens with their scores, the likeliest first.
  static Match of_guesses(Floats a, Floats b) {
    Match match{0, a[0] == b[0]};
    for (size_t i = 0; i < a.size(); i += 2) {
      match.difference = std::max(match.difference, largest_difference({a[i + 1]}, {b[i + 1]}));
      if (a[i] == b[0]) match.close_call = nearly_as_likely(a[i + 1], a[1]);
    }
    return match;
  }

  /// Beyond 1, fp32's own precision is a share of the values.
  double difference_of_values(Floats a, Floats b) const {
    return largest_difference({a.begin(), a.end()}, {b.begin(), b.end()}) / size_;
  }

  bool within_leeway(Floats a, Floats b) const {
    for (size_t i = 0; i < a.size(); ++i) {
      if (!(std::abs(a[i] - b[i]) <= leeway_[i])) return false;
    }
    return true;
  }

  const Task& task_;
  const Head& head_;
  double size_ = 1;
  Scores leeway_;  ///< For each output that is a number: how far it may move and still be the same answer.
};

}  // namespace

CheckResult compare_outputs(const Task& task, const Head& head, Precision precision, const Ragged<float>& original,
                            const Ragged<float>& converted) {
  if (original.offsets != converted.offsets) throw std::logic_error("the ONNX model's outputs have the wrong shape");
  const Matcher match_of(task, head, original);
  double largest = 0;
  int64_t same = 0;
  int64_t clear_changes = 0;
  for (int64_t i = 0; i < original.rows(); ++i) {
    const Match match = match_of(original[i], converted[i]);
    largest = std::max(largest, match.difference);
    same += match.same ? 1 : 0;
    clear_changes += match.same || match.close_call ? 0 : 1;
  }
  const int64_t answers = original.rows();
  CheckResult result;
  result.agreement = static_cast<double>(same) / static_cast<double>(answers);
  result.unit = head.outputs == Outputs::vector ? "vectors" : "rows";
  if (head.outputs == Outputs::tags || head.outputs == Outputs::vocabulary) result.unit = "tokens";
  result.details = {{"answers", answers}, {"clear_changes", clear_changes}, {"temperature", head.temperature}};
  // Among a few answers, a single one says little.
  const double allowed = std::max(most_clear_changes * static_cast<double>(answers), answers >= 10 ? 1.0 : 0.0);
  if (!std::isfinite(largest)) {
    result.shortfall = "some scores are not finite numbers";
    return result;
  }
  result.largest_difference = largest;
  if (precision == Precision::fp32 && largest > fp32_tolerance) {
    result.shortfall = "scores differ by up to " + format_fixed(largest, 5) + ", and the limit is 0.0001";
  } else if (static_cast<double>(clear_changes) > allowed) {
    result.shortfall = std::to_string(clear_changes) + " of " + std::to_string(answers) +
                       " answers have clearly changed, and the limit is 2 %";
  }
  result.passed = result.shortfall.empty();
  return result;
}

}  // namespace fettle::to_onnx
