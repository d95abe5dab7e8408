#include "core/tasks/task.h"

#include "core/tasks/usual_training.h"

namespace fettle {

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
