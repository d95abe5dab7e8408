#include "ui/results/classification/analysis.h"

#include <QStringList>

#include "core/base/text.h"
#include "ui/models/format.h"

namespace fettle::ui {

using namespace classification;

namespace {

Curve reliability_curve(const std::vector<ReliabilityBin>& bins) {
  Curve curve;
  for (const ReliabilityBin& bin : bins) {
    curve.steps.push_back(bin.confidence);
    curve.values.push_back(bin.correct);
  }
  return curve;
}

std::optional<double> number_at(const Json& object, const char* key) {
  const Json value = value_or(object, key, Json());
  return value.is_number() ? std::optional(value.get<double>()) : std::nullopt;
}

}  // namespace

ResultsAnalysis::ResultsAnalysis(const RunResults& stored)
    : results(stored), is_validation(stored.set.kind == ScoredSet::Kind::validation) {
  for (const auto& mistake : mistakes_of(results)) mistakes.push_back(mistake.first);
  if (results.type == ProblemType::regression) {
    mean_errors.resize(results.outputs());
    for (size_t i = 0; i < results.scores.size(); ++i)
      mean_errors[i % results.outputs()] +=
          std::abs(results.scores[i] - results.targets[i]) / static_cast<double>(results.rows());
    return;
  }
  label_counts = count_by_label(results);
  if (results.type == ProblemType::single_label) confusions = confusions_of(results);
  for (const auto& [pair, rows] : confusions) {
    if (pair.first != pair.second) confused_pairs.push_back(pair);
  }
  std::ranges::stable_sort(confused_pairs, std::greater(),
                           [&](const auto& pair) { return confusions.at(pair).size(); });
  judged = JudgedRows::restored(stored);
  calibration =
      value_or(stored.summary, stored.set.kind == ScoredSet::Kind::test ? "test_calibration" : "calibration", Json());
}

ConfidenceAnalysis::ConfidenceAnalysis(const ResultsAnalysis& all, const Json& state) {
  const Json own = value_or(state, "applied", Json());
  applied = {.temperature = number_at(own, "temperature"), .cutoff = number_at(own, "cutoff")};
  if (const Json thresholds = value_or(own, "thresholds", Json()); !thresholds.empty()) {
    for (const std::string& label : all.results.labels) applied.thresholds.push_back(thresholds.value(label, 0.0));
  }
  const JudgedRows rows{calibration_of(*all.judged->task)->adjusted(applied), all.judged->targets, all.judged->outputs};
  const Json fitted = value_or(state, "calibration", all.calibration);
  temperature = applied.temperature ? applied.temperature : number_at(fitted, "temperature");
  if (!temperature && all.is_validation) temperature = rows.fit_temperature();
  cutoff = applied.cutoff ? applied.cutoff : number_at(value_or(fitted, "cutoff", Json()), "confidence");

  const std::vector<ReliabilityBin> plain = rows.reliability(1);
  const std::vector<ReliabilityBin> scaled = rows.reliability(temperature.value_or(1));
  error_before = calibration_error(plain);
  error_after = calibration_error(scaled);
  before = reliability_curve(plain);
  after = reliability_curve(scaled);
  answered = rows.answered();
  for (const Answered& some : answered) {
    accuracy.steps.push_back(static_cast<double>(some.rows) / static_cast<double>(answered.back().rows));
    accuracy.values.push_back(some.accuracy());
  }
  if (!applied.thresholds.empty()) under_thresholds = Scores::of(*rows.task->output_scorer(rows.targets, rows.outputs));
}

QString ResultsAnalysis::answer_in_words(size_t row, size_t column) const {
  const std::string_view cell = results.table.cell(row, column);
  const Json answer = results.type == ProblemType::single_label ? Json() : try_parse_json(cell);
  if (!answer.is_array() && !answer.is_number()) return qt(excerpt(cell, 1000));
  QStringList items;
  for (const Json& item : answer)
    items << (item.is_number() ? short_number(item.get<double>(), 4) : qt(fill_in("{item}", {{"item", item}})));
  return items.isEmpty() ? translated(TR("no label"))
                         : items.join(results.type == ProblemType::regression ? "; " : ", ");
}

LabelAnalysis::LabelAnalysis(const ResultsAnalysis& all, size_t label) : label(label), mistakes(all.mistakes) {
  const ScoredRows& results = all.results;
  if (results.type == ProblemType::regression) {
    std::vector<std::pair<double, double>> points;
    for (size_t row = 0; row < results.rows(); ++row)
      points.emplace_back(results.target(row, label), results.score(row, label));
    std::sort(points.begin(), points.end());
    for (const auto& [given, score] : points) {
      predicted.steps.push_back(given);
      predicted.values.push_back(score);
    }
    ideal.steps = ideal.values = {points.front().first, points.back().first};
    return;
  }
  std::erase_if(mistakes, [&](size_t row) { return (results.target(row, label) > 0) == results.says(row, label); });
  if (all.label_counts[label].actual == 0) return;
  for (const ThresholdPoint& point : precision_recall(results, label)) {
    for (Curve* curve : {&precision, &recall}) curve->steps.push_back(point.threshold);
    precision.values.push_back(point.precision);
    recall.values.push_back(point.recall);
  }
}

}  // namespace fettle::ui
