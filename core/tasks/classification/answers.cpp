// How a classifier's outputs read and are scored.

#include <cmath>
#include <unordered_map>

#include "core/base/text.h"
#include "core/tasks/classification/classification.h"
#include "core/tasks/classification/outputs/predictions.h"
#include "core/tasks/classification/outputs/scorers.h"

namespace fettle::classification {
namespace {

/// [answers, outputs]
std::vector<float> values_in(const std::vector<Json>& answers, size_t outputs) {
  std::vector<float> values;
  for (const Json& answer : answers) {
    const size_t end = values.size() + outputs;
    for (const Json& item : answer) values.push_back(item.is_number() ? item.get<float>() : 0);
    values.resize(end);
  }
  return values;
}

}  // namespace

Json Classification::answer_for(std::span<const float> scores) const {
  const std::vector<double>& thresholds = adjustments_.thresholds;
  if (type() == ProblemType::single_label) return labels()[best_class(scores, thresholds)];
  Json list = Json::array();
  for (size_t i = 0; i < scores.size(); ++i) {
    if (type() == ProblemType::regression) {
      list.push_back(short_float(scores[i]));
    } else if (scores[i] >= (thresholds.empty() ? positive_from : thresholds[i])) {
      list.push_back(labels()[i]);
    }
  }
  return type() == ProblemType::regression && list.size() == 1 ? list[0] : list;
}

Json Classification::given(Example target) const {
  if (type() == ProblemType::regression) return answer_for(Target(target).values);
  Json names = Json::array();
  for (const int32_t label : Target(target).positives()) names.push_back(labels()[label]);
  return type() == ProblemType::single_label ? names.at(0) : names;
}

Json Classification::predicted(std::span<const float> outputs) const { return answer_for(scores_of(type(), outputs)); }

Json Classification::prediction_json(std::span<const float> outputs) const {
  const std::vector<float> scores = shown_scores(outputs);
  Json::object_t by_label;
  by_label.reserve(scores.size());
  // Appended as to a vector: the names differ, and looking each one up would take quadratic time.
  for (size_t i = 0; i < scores.size(); ++i) by_label.emplace_back(labels()[i], short_float(scores[i]));
  Json line = {{"prediction", predicted(outputs)}, {"scores", std::move(by_label)}};
  if (const std::optional<Certainty> sure = adjustments_.cutoff ? certainty(outputs) : std::nullopt)
    line.update({{"confidence", short_float(static_cast<float>(sure->confidence))}, {"unsure", sure->unsure}});
  return line;
}

std::vector<std::string> Classification::prediction_columns() const {
  std::vector<std::string> columns = {"prediction"};
  for (const std::string& name : labels()) columns.push_back("score:" + name);
  return columns;
}

std::vector<std::string> Classification::prediction_cells(std::span<const float> outputs) const {
  std::vector<std::string> cells = {as_cell(predicted(outputs))};
  for (const float score : shown_scores(outputs)) cells.push_back(format_shortest(score));
  return cells;
}

std::unique_ptr<Scorer> Classification::output_scorer(const ExampleStore& targets, const Ragged<float>& outputs) const {
  return Predictions{type(), outputs, targets}.scorer(adjustments_.thresholds);
}

Json Classification::summarize(const ExampleStore& targets, const Ragged<float>& outputs) const {
  Json fields = Predictions{type(), outputs, targets}.evaluate();
  if (!fields.contains("thresholds")) return fields;
  Json::object_t by_label;
  for (const Json& threshold : fields["thresholds"]) by_label.emplace_back(labels()[by_label.size()], threshold);
  fields["thresholds"] = std::move(by_label);
  return fields;
}

std::vector<double> Classification::doubts(const ExampleStore& targets, const Ragged<float>& outputs) const {
  const bool regression = type() == ProblemType::regression;
  const double usual_error =
      regression ? std::sqrt(Predictions{type(), outputs, targets}.evaluate()["metrics"]["mse"].get<double>()) : 0;
  std::vector<double> all;
  for (int64_t row = 0; row < outputs.rows(); ++row) {
    const std::vector<float> scores = scores_of(type(), outputs[row]);
    const Target target(targets[row]);
    if (type() == ProblemType::single_label) {
      const auto label = static_cast<size_t>(target.outputs[0]);
      all.push_back(best_of(scores) != label ? 1.0 - scores[label] : 0);
      continue;
    }
    const std::vector<float> wanted = target.dense(scores.size());
    double worst = 0;
    for (size_t i = 0; i < scores.size(); ++i) worst = std::max<double>(worst, std::abs(scores[i] - wanted[i]));
    const double doubt = regression ? worst / (worst + 2 * usual_error) : worst;
    all.push_back(doubt > 0.5 ? doubt : 0);
  }
  return all;
}

Json Classification::answer_in(std::string_view cell) const {
  if (type() != ProblemType::single_label) {
    const Json answer = try_parse_json(cell);
    return answer.is_discarded() ? Json() : answer;
  }
  // An apostrophe may have been put before the name, to keep it from being a formula.
  return cell.starts_with('\'') && std::count(labels().begin(), labels().end(), cell) == 0 ? cell.substr(1) : cell;
}

std::unique_ptr<Scorer> Classification::scorer(const std::vector<Json>& given,
                                               const std::vector<Json>& predicted) const {
  const size_t outputs = labels().size();
  if (type() == ProblemType::regression)
    return std::make_unique<RegressionScorer>(outputs, values_in(given, outputs), values_in(predicted, outputs));
  std::unordered_map<std::string, int32_t> numbers;
  const auto number_of = [&](const std::string& name) {
    return numbers.try_emplace(name, numbers.size()).first->second;
  };
  for (const std::string& name : labels()) number_of(name);
  const auto numbered = [&](const Json& answer) {
    std::vector<int32_t> own;
    for (const Json& name : answer) own.push_back(number_of(as_cell(name)));
    std::sort(own.begin(), own.end());
    own.erase(std::unique(own.begin(), own.end()), own.end());
    return own;
  };
  std::vector<std::pair<std::vector<int32_t>, std::vector<int32_t>>> rows;
  for (size_t row = 0; row < given.size(); ++row) rows.emplace_back(numbered(given[row]), numbered(predicted[row]));
  auto result = std::make_unique<LabelScorer>(numbers.size(), type() == ProblemType::single_label);
  for (auto& [has, gets] : rows) result->add_row(std::move(has), std::move(gets));
  return result;
}

}  // namespace fettle::classification
