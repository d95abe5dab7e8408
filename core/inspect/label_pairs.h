#pragma once

#include <map>

#include "core/tasks/dataset.h"

namespace fettle {

struct LabelPair {
  size_t first;
  size_t second;
  int64_t rows;
};

/// The labels that most often share a training row, commonest first.
inline std::vector<LabelPair> commonest_pairs(const Dataset& dataset, size_t most = 50) {
  constexpr size_t most_per_row = 64;
  std::map<std::pair<size_t, size_t>, int64_t> counts;
  std::vector<size_t> own;
  for (size_t i = 0; dataset.task->traits().has_classes && i < dataset.train.size(); ++i) {
    own.clear();
    dataset.for_each_label(dataset.train[i], [&](size_t label) {
      if (own.size() == most_per_row || std::ranges::count(own, label) > 0) return;
      for (const size_t earlier : own) ++counts[{std::min(earlier, label), std::max(earlier, label)}];
      own.push_back(label);
    });
  }
  std::vector<LabelPair> pairs;
  for (const auto& [labels, rows] : counts) pairs.push_back({labels.first, labels.second, rows});
  std::stable_sort(pairs.begin(), pairs.end(), [](const auto& a, const auto& b) { return a.rows > b.rows; });
  pairs.resize(std::min(pairs.size(), most));
  return pairs;
}

}  // namespace fettle
