#include "core/learner/regression.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <functional>

namespace fettle {
namespace {

// These are for features at a mean distance of 1 from their centre, so that they suit any model's vectors.
constexpr float weight_variance = 22;  ///< scikit-learn's C.
constexpr float pull_of_names = 3.6F;  ///< The penalty draws a class's weights towards this multiple of its name.
constexpr float never = -1e4F;         ///< The logit of a class of which nothing is known.

using Parameters = std::vector<float>;
/// Gives the loss, and sets the gradient.
using Loss = std::function<double(const Parameters& at, Parameters& gradient)>;

/// How far the parameters and their gradient moved in one step.
struct CurvaturePair {
  Parameters step;
  Parameters change;
  float product;
};

/// The two-loop recursion of L-BFGS. The result is to be subtracted.
Parameters newton_step(Parameters gradient, const std::deque<CurvaturePair>& history) {
  std::vector<float> factors(history.size());
  for (size_t i = history.size(); i-- > 0;) {
    factors[i] = dot(history[i].step, gradient) / history[i].product;
    add_scaled(gradient, -factors[i], history[i].change);
  }
  const float scale = history.empty() ? 1 / std::sqrt(dot(gradient, gradient))
                                      : history.back().product / dot(history.back().change, history.back().change);
  Parameters step(gradient.size());
  add_scaled(step, scale, gradient);
  for (size_t i = 0; i < history.size(); ++i)
    add_scaled(step, factors[i] - dot(history[i].change, step) / history[i].product, history[i].step);
  return step;
}

Parameters minimize(const Loss& loss, Parameters at) {
  constexpr int most_evaluations = 60;
  constexpr size_t remembered = 6;
  constexpr double least_gain = 1e-3;
  Parameters gradient;
  double value = loss(at, gradient);
  std::deque<CurvaturePair> history;
  float length = 1;
  for (int evaluation = 1; evaluation < most_evaluations && dot(gradient, gradient) > 1e-12; ++evaluation) {
    CurvaturePair pair{Parameters(at.size()), {}, 0};
    add_scaled(pair.step, -length, newton_step(gradient, history));
    Parameters next = at;
    add_scaled(next, 1, pair.step);
    Parameters next_gradient;
    const double gain = value - loss(next, next_gradient);
    length = gain > 0 ? 1 : length / 4;
    if (!(gain > 0)) continue;
    pair.change = next_gradient;
    add_scaled(pair.change, -1, gradient);
    pair.product = dot(pair.step, pair.change);
    if (pair.product > 0) history.push_back(std::move(pair));
    if (history.size() > remembered) history.pop_front();
    at = std::move(next);
    gradient = std::move(next_gradient);
    value -= gain;
    if (history.size() == remembered && gain < least_gain * value) break;
  }
  return at;
}

std::vector<float> transposed(const std::vector<float>& values, int64_t rows) {
  const int64_t columns = std::ssize(values) / rows;
  std::vector<float> result(values.size());
  for (int64_t row = 0; row < rows; ++row) {
    for (int64_t column = 0; column < columns; ++column) result[column * rows + row] = values[row * columns + column];
  }
  return result;
}

/// Centres and scales vectors, and appends a 1, whose weight is the bias.
struct FeatureScale {
  explicit FeatureScale(const Vectors& vectors) : centre(centre_of(vectors)) {
    const auto rows = static_cast<float>(vectors.rows());
    const float spread = rows < 2 ? 1 : (1 - dot(centre, centre)) * rows / (rows - 1);
    factor = 1 / std::sqrt(std::max(spread, 1e-4F));
  }

  void append(std::span<const float> vector, std::vector<float>& features) const {
    for (size_t i = 0; i < vector.size(); ++i) features.push_back((vector[i] - centre[i]) * factor);
    features.push_back(1);
  }

  std::vector<float> centre;
  float factor = 1;
};

/// Some rows, laid out for both products of a pass.
struct FeatureBlock {
  std::vector<float> by_row;     ///< [rows, features]
  std::vector<float> by_column;  ///< [features, rows]
  std::vector<int32_t> classes;
};

double add_cross_entropy(const FeatureBlock& block, const Parameters& weights, Parameters& gradient) {
  const int64_t rows = std::ssize(block.classes);
  std::vector<float> errors = all_dots(block.by_row, weights, std::ssize(block.by_row) / rows);  // [rows, classes]
  const int64_t classes = std::ssize(errors) / rows;
  double loss = 0;
  for (int64_t row = 0; row < rows; ++row) {
    const std::span<float> own = std::span(errors).subspan(row * classes, classes);
    loss -= own[block.classes[row]];
    loss += softmax_in_place(own);
    own[block.classes[row]] -= 1;
  }
  add_scaled(gradient, 1, all_dots(transposed(errors, rows), block.by_column, rows));
  return loss;
}

/// The classes that have a name worth learning from. Names such as "ham" or "B" say nothing about their texts, which
/// shows in rows that lie no nearer to their own class's name than to the others.
std::vector<int32_t> usefully_named(const LabelledVectors& labelled) {
  constexpr int64_t enough_rows = 8;
  std::vector<int32_t> named;
  for (int32_t label = 0; label < labelled.names.rows(); ++label) {
    if (dot(labelled.names[label], labelled.names[label]) > 0) named.push_back(label);
  }
  if (named.size() < 2 || labelled.vectors.rows() < enough_rows) return named;
  const std::vector<float> centre = centre_of(labelled.vectors);
  double agreement = 0;
  bool has_two_classes = false;
  for (int64_t row = 0; row < labelled.vectors.rows(); ++row) {
    const std::span<const float> name = labelled.names[labelled.classes[row]];
    agreement += dot(name, labelled.vectors[row]) - dot(name, centre);
    has_two_classes = has_two_classes || labelled.classes[row] != labelled.classes[0];
  }
  if (has_two_classes && agreement <= 0) named.clear();
  return named;
}

}  // namespace

float softmax_in_place(std::span<float> logits) {
  const float most = *std::ranges::max_element(logits);
  float sum = 0;
  for (float& logit : logits) sum += logit = std::exp(std::max(logit - most, -60.0F));
  for (float& logit : logits) logit /= sum;
  return most + std::log(sum);
}

std::vector<float> centre_of(const Vectors& vectors) {
  std::vector<float> centre(vectors.width);
  const int64_t rows = vectors.rows();
  for (int64_t row = 0; row < rows; ++row) add_scaled(centre, 1 / static_cast<float>(rows), vectors[row]);
  return centre;
}

LinearHead fit_head(const LabelledVectors& labelled) {
  constexpr int64_t block_rows = 256;
  const std::vector<int32_t> named = usefully_named(labelled);
  Vectors examples = labelled.vectors;
  std::vector<int32_t> classes = labelled.classes;
  for (const int32_t label : named) {
    examples.add(labelled.names[label]);
    classes.push_back(label);
  }
  const int64_t width = examples.width;
  LinearHead head{{width, std::vector<float>(labelled.class_count * width)},
                  std::vector<float>(labelled.class_count, never)};
  if (classes.empty()) return head;

  // The regression has only the classes of which something is known.
  std::vector<int32_t> known = classes;
  std::ranges::sort(known);
  known.erase(std::unique(known.begin(), known.end()), known.end());
  const auto place_of = [&](int32_t label) { return std::ranges::lower_bound(known, label) - known.begin(); };
  const FeatureScale scale(examples);
  std::vector<FeatureBlock> blocks((examples.rows() + block_rows - 1) / block_rows);
  for (int64_t row = 0; row < examples.rows(); ++row) {
    scale.append(examples[row], blocks[row / block_rows].by_row);
    blocks[row / block_rows].classes.push_back(static_cast<int32_t>(place_of(classes[row])));
  }
  for (FeatureBlock& block : blocks) block.by_column = transposed(block.by_row, std::ssize(block.classes));

  Parameters prior(known.size() * (width + 1));
  for (const int32_t label : named) {
    std::vector<float> name;
    scale.append(labelled.names[label], name);
    add_scaled(std::span(prior).subspan(place_of(label) * (width + 1), width), pull_of_names, name);
  }
  const auto loss = [&](const Parameters& weights, Parameters& gradient) {
    Parameters away = weights;
    add_scaled(away, -1, prior);
    gradient.assign(weights.size(), 0);
    add_scaled(gradient, 1 / weight_variance, away);
    double total = dot(away, away) / (2 * weight_variance);
    for (const FeatureBlock& block : blocks) total += add_cross_entropy(block, weights, gradient);
    return total;
  };
  const Parameters fitted = minimize(loss, prior);

  for (const int32_t label : known) {
    const std::span<const float> own = std::span(fitted).subspan(place_of(label) * (width + 1), width + 1);
    add_scaled(std::span(head.weights.values).subspan(label * width, width), scale.factor, own);
    head.bias[label] = own.back() - dot(head.weights[label], scale.centre);
  }
  return head;
}

}  // namespace fettle
