// A model's labels, against those of a file that it was not trained on.

#include <numeric>
#include <set>

#include "core/base/text.h"
#include "core/metrics/confusion_counts.h"
#include "core/metrics/intervals.h"
#include "core/tables/parts.h"
#include "core/tasks/classification/classification.h"
#include "core/tasks/classification/findings.h"
#include "core/tasks/classification/outputs/predictions.h"
#include "core/tasks/classification/outputs/scorers.h"
#include "core/tasks/findings.h"
#include "core/unicode/unicode.h"

namespace fettle::classification {
namespace {

/// For each of a file's labels, the model's output.
using Matches = std::vector<std::optional<size_t>>;

/// Case counts only where it tells two of the model's labels apart.
Matches matched_by_name(const std::vector<std::string>& own, const std::vector<std::string>& model) {
  std::multimap<std::string, size_t> outputs;
  for (size_t i = 0; i < model.size(); ++i) outputs.emplace(unicode::lower(model[i]), i);
  Matches matches(own.size());
  for (size_t i = 0; i < own.size(); ++i) {
    const auto [first, end] = outputs.equal_range(unicode::lower(own[i]));
    for (auto output = first; output != end; ++output) {
      if (model[output->second] == own[i] || std::next(first) == end) matches[i] = output->second;
    }
  }
  return matches;
}

Matches matched_by_number(const std::vector<std::string>& own, size_t outputs) {
  Matches matches(own.size());
  for (size_t i = 0; i < own.size(); ++i) {
    if (const int64_t number = parse_integer(own[i]).value_or(-1); number >= 0 && std::cmp_less(number, outputs))
      matches[i] = number;
  }
  return matches;
}

/// Benchmarks hide their test labels behind -1.
bool hides_labels(const Task& own, const Source& source) {
  for (int64_t row = 0; row < source.targets.size(); ++row) {
    if (const Json given = own.given(source.targets[row]); given != "-1" && given != -1) return false;
  }
  return source.targets.size() > 1;
}

void require_matches(const Task& own, const Source& source, const Matches& matches, const Task& model) {
  std::set<std::string> unknown;
  std::vector<size_t> rows;
  for (int64_t row = 0; row < source.targets.size(); ++row) {
    for (const int32_t label : Target(source.targets[row]).outputs) {
      if (matches[label]) continue;
      unknown.insert(excerpt(own.labels()[label]));
      if (rows.empty() || rows.back() != source.rows[row]) rows.push_back(source.rows[row]);
    }
  }
  if (rows.empty()) return;
  fail(source.table.finding(findings::labels_not_of_model, rows,
                            {{"columns", first_names(names_of(source.table, source.columns.labels))},
                             {"labels", first_names({unknown.begin(), unknown.end()})},
                             {"known", first_names(model.labels())}}));
}

ExampleStore renumbered(const ExampleStore& targets, const Matches& matches) {
  Ragged<int32_t> outputs;
  Ragged<float> values;
  for (int64_t row = 0; row < targets.size(); ++row) {
    const Target target(targets[row]);
    std::map<size_t, float> sorted;
    for (size_t i = 0; i < target.outputs.size(); ++i) sorted[matches[target.outputs[i]].value()] = target.value(i);
    for (const auto& [output, value] : sorted) {
      outputs.values.push_back(static_cast<int32_t>(output));
      values.values.push_back(value);
    }
    outputs.end_row();
    values.end_row();
  }
  ExampleStore result;
  result.add(Target::outputs_array, std::move(outputs));
  if (targets.has(Target::values_array)) result.add(Target::values_array, std::move(values));
  return result;
}

}  // namespace

std::string Classification::adopt_targets(const Task& own, Source& source, Findings& found) const {
  const std::vector<std::string>& names = own.labels();
  const auto is_integer = [](const std::string& name) { return parse_integer(name).has_value(); };
  const auto is_complete = [](const Matches& all) { return std::ranges::count(all, std::optional<size_t>()) == 0; };
  const Json columns = first_names(names_of(source.table, source.columns.labels));
  Matches matches = matched_by_name(names, labels());
  if (hides_labels(own, source) && (type() == ProblemType::regression || !is_complete(matches)))
    fail(findings::test_unlabelled({{"columns", columns}}).in(source.table.file));
  // A label without a column of its own would count as absent from every row.
  const bool by_position = dynamic_cast<const Classification&>(own).scheme_.by_position;
  if (by_position && names.size() != labels().size()) {
    fail(findings::label_count_differs(
             {{"count", names.size()}, {"outputs", labels().size()}, {"known", first_names(labels())}})
             .in(source.table.file));
  }

  std::string way = "name";
  const bool are_numbers = std::ranges::all_of(names, is_integer);
  const bool none_match = std::ranges::count(matches, std::optional<size_t>()) == std::ssize(matches);
  if (by_position && !is_complete(matches) && (are_numbers || (none_match && type() == ProblemType::regression))) {
    way = "position";
    std::iota(matches.begin(), matches.end(), size_t{0});
  } else if (!is_complete(matches) && are_numbers && !std::ranges::all_of(labels(), is_integer)) {
    // If the model's own labels are numbers, a number that it lacks is an unseen label and not an output's.
    way = "number";
    matches = matched_by_number(names, labels().size());
  }
  require_matches(own, source, matches, *this);
  source.targets = renumbered(source.targets, matches);

  if (labels().size() == 1 && type() == ProblemType::regression) return way;  // There was no choice.
  std::vector<std::string> pairs;
  for (size_t i = 0; i < names.size(); ++i) {
    if (matches[i]) pairs.push_back(excerpt(names[i]) + " → " + excerpt(labels()[*matches[i]]));
  }
  found.push_back(way == "name" ? findings::labels_matched_by_name()
                                : findings::labels_matched_by_number({{"pairs", first_names(pairs)}}));
  return way;
}

Json Classification::label_scores(const ExampleStore& targets, const Ragged<float>& outputs) const {
  Json all = Json::array();
  for (size_t label = 0; type() == ProblemType::regression && label < labels().size(); ++label) {
    std::array<std::vector<float>, 2> values;
    for (int64_t row = 0; row < outputs.rows(); ++row) {
      values[0].push_back(Target(targets[row]).values[label]);
      values[1].push_back(outputs[row][label]);
    }
    const RegressionScorer alone(1, values[0], values[1]);
    all.push_back({{"name", labels()[label]}, {"rows", outputs.rows()}});
    all.back().update(alone.measure());
    all.back()["intervals"] = intervals_of(alone);
  }
  if (type() == ProblemType::regression) return all;

  LabelScorer scorer(labels().size(), /*exclusive=*/true);
  for (int64_t row = 0; row < outputs.rows(); ++row)
    scorer.add_row(Target(targets[row]).positives(), predicted_labels(type(), outputs[row], adjustments_.thresholds));
  for (const ConfusionCounts& counts : scorer.count_labels(std::vector<double>(outputs.rows(), 1))) {
    all.push_back({{"name", labels()[all.size()]},
                   {"rows", std::llround(counts.actual)},
                   {"precision", counts.precision()},
                   {"recall", counts.recall()},
                   {"f1", counts.f1()},
                   {"intervals", label_intervals(counts)}});
  }
  return all;
}

}  // namespace fettle::classification
