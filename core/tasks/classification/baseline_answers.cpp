// The simple models that a classifier is set against.

#include "core/tasks/classification/classification.h"
#include "core/tasks/classification/outputs/targets.h"
#include "core/tasks/classification/word_count_model.h"

namespace fettle::classification {
namespace {

/// A row with the label, or the set of labels, that most rows have. A tie goes to the first label.
RowRef commonest_row(DatasetRows rows) {
  std::map<std::vector<int32_t>, std::pair<size_t, RowRef>> counts;
  for (const RowRef ref : rows.refs)
    ++counts.try_emplace(Target(rows.dataset.target(ref)).positives(), 0, ref).first->second.first;
  return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second.first; })->second.second;
}

}  // namespace

std::vector<HasBaselines::Answers> Classification::baseline_answers(DatasetRows trained, DatasetRows asked,
                                                                    double effort) const {
  const Classification plain(scheme_);
  Answers constant{type() == ProblemType::regression ? "mean" : "commonest", {}, true};
  constant.answers.push_back(type() == ProblemType::regression ? plain.predicted(mean_targets(trained, labels().size()))
                                                               : given(trained.dataset.target(commonest_row(trained))));
  const WordCountModel model(type(), labels().size(), trained, effort);
  Answers linear{"word_counts", {}};
  for (const RowRef ref : asked.refs) linear.answers.push_back(plain.predicted(model.outputs_of(asked.dataset, ref)));
  return {std::move(constant), std::move(linear)};
}

}  // namespace fettle::classification
