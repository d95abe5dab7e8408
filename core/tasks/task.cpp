#include "core/tasks/task.h"

#include "core/examples/pieces.h"
#include "core/examples/token_table.h"
#include "core/plan/job.h"
#include "core/tasks/dataset.h"
#include "core/tasks/usual_training.h"

namespace fettle {

void split_examples(Job& job, const Dataset& dataset, const std::vector<int64_t>& rows) {
  for (int64_t i = 0; i < std::ssize(rows); ++i)
    (rows[i] < std::ssize(dataset.train) ? job.train : job.validation).push_back(i);
}

Findings Task::review_tokens(const Dataset& dataset, const fs::path& tokens, const Tokenizer& /*tokenizer*/,
                             const BackboneSpec& /*backbone*/, int64_t max_length) const {
  const TokenTable table(tokens);
  return review_truncation(dataset, max_length, [&](RowRef /*ref*/, int64_t place) { return table.truncated(place); });
}

void Task::add_examples(Job& job, const Dataset& dataset, const fs::path& tokens) const {
  const std::vector<int64_t> rows = rows_of_examples(tokens);
  split_examples(job, dataset, rows);
  job.targets = dataset.targets(dataset.used_rows()).select(rows);
}

UsualTraining Task::usual_training() const { return traits().generates() ? usual_for_writing() : usual_for_new_head(); }

std::unique_ptr<Scorer> Task::output_scorer(const ExampleStore& targets, const Ragged<float>& outputs) const {
  std::vector<Json> right;
  std::vector<Json> answered;
  for (int64_t row = 0; row < outputs.rows(); ++row) {
    right.push_back(given(targets[row]));
    answered.push_back(predicted(outputs[row]));
  }
  return scorer(right, answered);
}

}  // namespace fettle
