#include "core/tasks/classification/word_count_model.h"

#include <cmath>
#include <numeric>

#include "core/base/random.h"
#include "core/data/words.h"
#include "core/tasks/classification/outputs/predictions.h"

namespace fettle::classification {
namespace {

/// In ascending order. A word of the second text is another word than the same in the first.
std::vector<uint64_t> words_of_row(const Dataset& dataset, RowRef ref) {
  std::vector<uint64_t> words = word_hashes(dataset.text(ref));
  for (const uint64_t word : word_hashes(dataset.pair(ref).value_or(""))) words.push_back(mix(word, 0));
  std::ranges::sort(words);
  return words;
}

}  // namespace

std::vector<float> mean_targets(DatasetRows rows, size_t outputs) {
  std::vector<double> sums(outputs);
  for (const RowRef ref : rows.refs) {
    const Target target(rows.dataset.target(ref));
    for (size_t i = 0; i < target.outputs.size(); ++i) sums[target.outputs[i]] += target.value(i);
  }
  std::vector<float> means;
  for (const double sum : sums) means.push_back(static_cast<float>(sum / static_cast<double>(rows.refs.size())));
  return means;
}

WordCountModel::WordCountModel(ProblemType type, size_t outputs, DatasetRows trained, double effort)
    : type_(type), bias_(outputs) {
  // In multiply-adds. Fetching a word's weights and taking an output's exponential each cost as much as several.
  const double budget = 6e8 * effort;
  const auto cost_of = [&](size_t words) { return static_cast<double>((words + 8) * (2 * outputs + 32)); };
  constexpr double fewest_epochs = 4;
  const double most_epochs = type == ProblemType::regression ? 6 : 12;

  std::vector<RowRef> sample = trained.refs;
  seeded_shuffle(sample, 1);
  std::vector<std::vector<uint64_t>> texts;
  double epoch_cost = 0;
  while (texts.size() < sample.size() && epoch_cost * fewest_epochs < budget) {
    texts.push_back(words_of_row(trained.dataset, sample[texts.size()]));
    epoch_cost += cost_of(texts.back().size());
  }
  sample.resize(texts.size());
  choose_vocabulary(texts);
  start_from_means({trained.dataset, sample});
  std::vector<Features> rows(texts.size());
  std::ranges::transform(texts, rows.begin(), [&](const auto& words) { return features_of(words); });

  // Stochastic gradient descent with a rate that falls to zero. Its few epochs stand in for a penalty on the weights.
  const auto epochs = static_cast<size_t>(std::clamp(budget / epoch_cost, fewest_epochs, most_epochs));
  const float first_rate = type == ProblemType::regression ? 0.25F : (outputs > 2 ? 1.5F : 0.5F);
  std::vector<size_t> order(rows.size());
  std::iota(order.begin(), order.end(), 0);
  for (size_t epoch = 0, left = epochs * rows.size(); epoch < epochs; ++epoch) {
    seeded_shuffle(order, epoch);
    for (const size_t row : order) {
      descend(rows[row], Target(trained.dataset.target(sample[row])).dense(outputs),
              first_rate * static_cast<float>(left--) / static_cast<float>(epochs * rows.size()));
    }
  }
}

void WordCountModel::choose_vocabulary(const std::vector<std::vector<uint64_t>>& texts) {
  constexpr size_t most_weights = 1 << 24;
  std::unordered_map<uint64_t, int64_t> texts_with;
  for (const std::vector<uint64_t>& words : texts) {
    for (size_t i = 0; i < words.size(); ++i) texts_with[words[i]] += i == 0 || words[i] != words[i - 1] ? 1 : 0;
  }
  std::vector<std::pair<int64_t, uint64_t>> ranked;
  for (const auto& [word, count] : texts_with) ranked.emplace_back(count, word);
  std::ranges::sort(ranked, std::greater());
  ranked.resize(std::min(ranked.size(), most_weights / bias_.size()));
  for (const auto& [count, word] : ranked) {
    vocabulary_.emplace(word, rarity_.size());
    rarity_.push_back(1 + std::log(static_cast<float>(texts.size() + 1) / static_cast<float>(count + 1)));
  }
  weights_.resize(rarity_.size() * bias_.size());
}

WordCountModel::Features WordCountModel::features_of(const std::vector<uint64_t>& words) const {
  Features features;
  float squares = 0;
  for (auto word = words.begin(); word != words.end();) {
    const auto next = std::upper_bound(word, words.end(), *word);
    if (const auto known = vocabulary_.find(*word); known != vocabulary_.end()) {
      features.emplace_back(known->second, (1 + std::log(static_cast<float>(next - word))) * rarity_[known->second]);
      squares += features.back().second * features.back().second;
    }
    word = next;
  }
  for (auto& feature : features) feature.second /= std::sqrt(squares);
  return features;
}

std::vector<float> WordCountModel::forward(const Features& features) const {
  std::vector<float> outputs = bias_;
  for (const auto& [word, value] : features) {
    const float* own = &weights_[word * outputs.size()];
    for (size_t i = 0; i < outputs.size(); ++i) outputs[i] += value * own[i];
  }
  return outputs;
}

void WordCountModel::start_from_means(DatasetRows sample) {
  bias_ = mean_targets(sample, bias_.size());
  if (type_ == ProblemType::regression) return;
  const float least = 0.5F / static_cast<float>(sample.refs.size());
  for (float& bias : bias_)
    bias = std::log((bias + least) / (type_ == ProblemType::multi_label ? 1 - bias + least : 1));
}

void WordCountModel::descend(const Features& features, const std::vector<float>& target, float rate) {
  constexpr float bias_share = 0.02F;  // The bias is in every row, and a word in few.
  std::vector<float> steps = scores_of(type_, forward(features));
  for (size_t i = 0; i < steps.size(); ++i) {
    steps[i] = rate * (target[i] - steps[i]);
    bias_[i] += bias_share * steps[i];
  }
  for (const auto& [word, value] : features) {
    float* own = &weights_[word * steps.size()];
    for (size_t i = 0; i < steps.size(); ++i) own[i] += value * steps[i];
  }
}

std::vector<float> WordCountModel::outputs_of(const Dataset& dataset, RowRef ref) const {
  return forward(features_of(words_of_row(dataset, ref)));
}

}  // namespace fettle::classification
