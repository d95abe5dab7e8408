#include "core/learner/quick_learner.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/learner/regression.h"

namespace fettle {
namespace {

constexpr int64_t fold_count = 4;
constexpr int64_t enough_held_out_rows = 300;
constexpr int64_t fewest_held_out_rows = 10;

/// Logits of rows that their head never saw.
struct HeldOut {
  std::vector<float> logits;  ///< [rows, classes]
  std::vector<int32_t> classes;
};

/// Each class's rows are spread evenly. A row keeps its place among them when others are added, which keeps the
/// estimate steady from one label to the next.
std::vector<int64_t> folds_of(const LabelledVectors& labelled) {
  std::vector<int64_t> seen(labelled.class_count);
  std::vector<int64_t> folds;
  for (const int32_t label : labelled.classes) folds.push_back((label + seen[label]++) % fold_count);
  return folds;
}

HeldOut hold_out(const LabelledVectors& labelled, const std::vector<int64_t>& folds, int64_t fold) {
  LabelledVectors rest{labelled.class_count, {labelled.vectors.width}, {}, labelled.names};
  std::vector<bool> has_rows(labelled.class_count);
  for (int64_t row = 0; row < std::ssize(folds); ++row) {
    if (folds[row] == fold) continue;
    rest.vectors.add(labelled.vectors[row]);
    rest.classes.push_back(labelled.classes[row]);
    has_rows[labelled.classes[row]] = true;
  }
  HeldOut held;
  Vectors asked;
  for (int64_t row = 0; row < std::ssize(folds); ++row) {
    // A class's only row would be missed however good the head is.
    if (folds[row] != fold || !has_rows[labelled.classes[row]]) continue;
    asked.add(labelled.vectors[row]);
    held.classes.push_back(labelled.classes[row]);
  }
  if (!held.classes.empty()) held.logits = fit_head(rest).logits(asked.values);
  return held;
}

/// The factor for the logits under which the held-out labels are likeliest, and its standard error, both as logarithms.
/// Few rows leave it near 1.
std::pair<double, double> fit_sharpness(const std::vector<HeldOut>& folds, int64_t classes) {
  constexpr double prior_precision = 4;
  double estimate = 0;
  double information = prior_precision;
  for (int round = 0; round < 8; ++round) {
    const auto factor = static_cast<float>(std::exp(estimate));
    double slope = prior_precision * estimate;
    information = prior_precision;
    for (const HeldOut& fold : folds) {
      for (size_t row = 0; row < fold.classes.size(); ++row) {
        std::vector<float> logits(classes);
        add_scaled(logits, factor, std::span(fold.logits).subspan(row * classes, classes));
        std::vector<float> shares = logits;
        softmax_in_place(shares);
        const double mean = dot(shares, logits);
        slope += mean - logits[fold.classes[row]];
        for (int64_t i = 0; i < classes; ++i) information += shares[i] * (logits[i] - mean) * (logits[i] - mean);
      }
    }
    estimate -= std::clamp(slope / information, -0.5, 0.5);
  }
  return {estimate, 1 / std::sqrt(information)};
}

Guess guess_from(std::span<float> logits) {
  softmax_in_place(logits);
  Guess guess;
  guess.best = static_cast<int32_t>(std::ranges::max_element(logits) - logits.begin());
  guess.confidence = std::exchange(logits[guess.best], -1.0F);
  guess.second = static_cast<int32_t>(std::ranges::max_element(logits) - logits.begin());
  guess.margin = guess.confidence - std::max(logits[guess.second], 0.0F);
  return guess;
}

}  // namespace

std::vector<float> LinearHead::logits(std::span<const float> rows) const {
  std::vector<float> all = all_dots(rows, weights.values, weights.width);
  for (size_t first = 0; first < all.size(); first += bias.size())
    add_scaled(std::span(all).subspan(first, bias.size()), 1, bias);
  return all;
}

std::vector<float> LinearHead::probabilities(std::span<const float> rows) const {
  // A head that has learnt from nothing does not know the width of a row, and answers for one.
  std::vector<float> all = weights.width == 0 ? bias : logits(rows);
  for (size_t first = 0; first < all.size(); first += bias.size())
    softmax_in_place(std::span(all).subspan(first, bias.size()));
  return all;
}

QuickLearner::QuickLearner(const LabelledVectors& labelled) {
  const std::vector<int64_t> folds = folds_of(labelled);
  const int64_t rows_per_fold = std::max<int64_t>(std::ssize(folds) / fold_count, 1);
  std::vector<HeldOut> held(std::min(fold_count, (enough_held_out_rows + rows_per_fold - 1) / rows_per_fold));
  in_parallel(held.size() + 1, [&](size_t i) {
    if (i == 0) head_ = fit_head(labelled);
    if (i > 0) held[i - 1] = hold_out(labelled, folds, static_cast<int64_t>(i) - 1);
  });
  for (const HeldOut& fold : held) held_out_rows_ += std::ssize(fold.classes);
  const bool has_two_classes =
      std::ranges::any_of(labelled.classes, [&](int32_t label) { return label != labelled.classes[0]; });
  if (!has_two_classes || held_out_rows_ < fewest_held_out_rows) {
    held_out_rows_ = 0;
    return;
  }
  const auto [sharpness, error] = fit_sharpness(held, labelled.class_count);
  sharpness_error_ = error;
  for (std::vector<float>* values : {&head_.weights.values, &head_.bias}) {
    for (float& value : *values) value *= static_cast<float>(std::exp(sharpness));
  }
}

std::vector<Guess> QuickLearner::guess(const Vectors& rows) const {
  constexpr int64_t block = 256;
  const int64_t classes = head_.class_count();
  if (classes == 0) return std::vector<Guess>(rows.rows());
  if (std::vector<float> alike = head_.bias; head_.weights.width == 0)
    return std::vector(rows.rows(), guess_from(alike));
  std::vector<Guess> guesses(rows.rows());
  in_parallel((rows.rows() + block - 1) / block, [&](size_t i) {
    const int64_t first = static_cast<int64_t>(i) * block;
    const int64_t count = std::min(block, rows.rows() - first);
    std::vector<float> logits = head_.logits(std::span(rows.values).subspan(first * rows.width, count * rows.width));
    for (int64_t row = 0; row < count; ++row)
      guesses[first + row] = guess_from(std::span(logits).subspan(row * classes, classes));
  });
  return guesses;
}

/// The labelled rows were chosen for being hard, so their own accuracy says little about the others. But they do tell
/// how far a confidence holds, and the mean of confidences that hold is the accuracy.
std::optional<AccuracyEstimate> QuickLearner::estimate(std::span<const Guess> guesses) const {
  if (held_out_rows_ == 0 || guesses.empty()) return std::nullopt;
  double accuracy = 0;
  double slope = 0;  // By the logarithm of the sharpness, from a row's two best classes.
  for (const Guess& guess : guesses) {
    const double second = std::max<double>(guess.confidence - guess.margin, 1e-9);
    accuracy += guess.confidence;
    slope += guess.confidence * (1 - guess.confidence) * std::log(guess.confidence / second);
  }
  accuracy /= static_cast<double>(guesses.size());
  const double of_sharpness = sharpness_error_ * slope / static_cast<double>(guesses.size());
  const double of_sampling = std::sqrt(accuracy * (1 - accuracy) / static_cast<double>(held_out_rows_));
  const double reach = 1.96 * std::hypot(of_sharpness, of_sampling);
  return AccuracyEstimate{accuracy, std::max(accuracy - reach, 0.0), std::min(accuracy + reach, 1.0), held_out_rows_};
}

std::string name_as_text(std::string_view label) {
  std::string text;
  const auto is_between = [](char c, char low, char high) { return c >= low && c <= high; };
  for (const char c : label) {
    if (is_between(c, 'A', 'Z') && !text.empty() && is_between(text.back(), 'a', 'z')) text += ' ';
    text += std::string_view("_-./:").find(c) == std::string_view::npos ? c : ' ';
  }
  std::vector<std::string> words;
  bool says_something = false;
  for (const std::string_view word : split(text, ' ')) {
    if (word.empty()) continue;
    words.emplace_back(word);
    const std::string lower = ascii_lower(word);
    const std::string_view stem = std::string_view(lower).substr(0, lower.find_last_not_of("0123456789+,") + 1);
    constexpr std::array<std::string_view, 8> empty_words = {"label", "class", "category", "cluster",
                                                             "true",  "false", "yes",      "no"};
    // One character can be a word in scripts other than Latin.
    says_something = says_something || (stem.size() > 1 && std::ranges::count(empty_words, stem) == 0);
  }
  return says_something ? join(words, " ") : "";
}

}  // namespace fettle
