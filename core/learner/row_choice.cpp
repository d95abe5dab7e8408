// Which rows to label next. The most doubtful rows alone are a poor choice, because many of them are alike or odd. So
// each row is worth the doubt of all the rows near it that no labelled or chosen row is as near to.

#include "core/learner/row_choice.h"

#include <algorithm>
#include <cmath>
#include <queue>

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/learner/regression.h"

namespace fettle {
namespace {

/// 1 where the two best classes tie.
float doubt_of(const Guess& guess) { return guess.confidence > 0 ? 1 - guess.margin / guess.confidence : 1; }

/// The most doubtful first. Ties are drawn, so that the first rows of a sorted file are not favoured.
std::vector<int64_t> most_doubtful(std::span<const Guess> guesses, std::span<const int64_t> candidates, int64_t count) {
  std::vector<int64_t> rows(candidates.begin(), candidates.end());
  const auto rank = [&](int64_t row) { return std::pair(-doubt_of(guesses[row]), mix(0, row)); };
  const auto end = rows.begin() + std::min(count, std::ssize(rows));
  std::partial_sort(rows.begin(), end, rows.end(), [&](int64_t a, int64_t b) { return rank(a) < rank(b); });
  rows.erase(end, rows.end());
  return rows;
}

/// How well some rows are represented by the labelled ones, and by those that are chosen.
class Coverage {
 public:
  Coverage(const Vectors& rows, std::vector<float> doubts, const Vectors& labelled)
      : doubts_(std::move(doubts)), covered_(rows.rows()), nearness_(rows.rows() * rows.rows()) {
    constexpr int64_t block = 64;
    const std::vector<float> centre = centre_of(rows);
    const float reach = 0.4F * std::max(1 - dot(centre, centre), 1e-4F);  // A share of the mean distance.
    const auto nearness = [&](float cosine) { return std::exp(std::min(cosine - 1, 0.0F) / reach); };
    const int64_t count = rows.rows();
    in_parallel((count + block - 1) / block, [&](size_t i) {
      const int64_t first = static_cast<int64_t>(i) * block;
      const int64_t height = std::min(block, count - first);
      const auto own = std::span(rows.values).subspan(first * rows.width, height * rows.width);
      std::ranges::transform(all_dots(own, rows.values, rows.width), &nearness_[first * count], nearness);
      const std::vector<float> cosines = all_dots(own, labelled.values, rows.width);
      for (int64_t row = 0; row < height && !cosines.empty(); ++row)
        covered_[first + row] =
            nearness(std::ranges::max(std::span(cosines).subspan(row * labelled.rows(), labelled.rows())));
    });
  }

  float gain_of(int64_t row) const {
    const float* near = &nearness_[row * covered_.size()];
    float gain = 0;
    for (size_t i = 0; i < covered_.size(); ++i) gain += std::max(near[i] - covered_[i], 0.0F) * doubts_[i];
    return gain;
  }

  void take(int64_t row) {
    const float* near = &nearness_[row * covered_.size()];
    for (size_t i = 0; i < covered_.size(); ++i) covered_[i] = std::max(covered_[i], near[i]);
  }

 private:
  std::vector<float> doubts_;
  std::vector<float> covered_;
  std::vector<float> nearness_;  ///< [rows, rows]
};

}  // namespace

std::vector<int64_t> choose_rows(const LabelledVectors& labelled, const Vectors& pool, std::span<const Guess> guesses,
                                 std::span<const int64_t> candidates, int64_t count) {
  // Coverage takes the square of its rows in time and memory. Any rows beyond it are chosen by their doubt alone.
  const int64_t compared =
      std::min(std::clamp<int64_t>(13 * std::min<int64_t>(count, 1000), 1000, 5000), std::ssize(candidates));
  const std::vector<int64_t> rows = most_doubtful(guesses, candidates, std::max(compared, count));
  std::vector<float> doubts;
  for (int64_t i = 0; i < compared; ++i) doubts.push_back(std::max(doubt_of(guesses[rows[i]]), 1e-6F));
  Coverage coverage(pool.select(std::span(rows).first(compared)), std::move(doubts), labelled.vectors);

  // A row counts for less if the classes that it may belong to have many labels already.
  std::vector<float> labels(std::max<int64_t>(labelled.class_count, 1), 1);
  for (const int32_t label : labelled.classes) labels[label] += 1;
  const auto worth_of = [&](int64_t i) {
    return coverage.gain_of(i) / (labels[guesses[rows[i]].best] + labels[guesses[rows[i]].second]);
  };
  // A row's worth only falls, so it need be computed again only when the row comes to the front.
  std::priority_queue<std::pair<float, int64_t>> queue;
  for (int64_t i = 0; i < compared; ++i) queue.emplace(worth_of(i), -i);
  std::vector<int64_t> chosen;
  while (std::ssize(chosen) < count && !queue.empty()) {
    const int64_t i = -queue.top().second;
    queue.pop();
    if (const float worth = worth_of(i); !queue.empty() && worth < queue.top().first) {
      queue.emplace(worth, -i);
      continue;
    }
    chosen.push_back(rows[i]);
    coverage.take(i);
    for (const int32_t label : {guesses[rows[i]].best, guesses[rows[i]].second}) labels[label] += 0.5F;
  }
  chosen.insert(chosen.end(), rows.begin() + compared, rows.end());
  return chosen;
}

}  // namespace fettle
