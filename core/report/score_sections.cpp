#include <cmath>

#include "core/base/text.h"
#include "core/metrics/metrics.h"
#include "core/report/sections.h"
#include "core/results/caveats.h"

namespace fettle::report {
namespace {

Html interval_text(const Scores& scores, const std::string& metric) {
  const std::optional<Interval> ends = scores.interval(metric);
  if (!ends) return {};
  return tag("span", replace_all(metric_text(metric, ends->low), " %", "") + " – " + metric_text(metric, ends->high),
             "range");
}

bool is_measured(const Scores& scores, const std::string& metric) {
  return value_or(scores.metrics, metric.c_str(), Json()).is_number();
}

/// A run from an earlier release has stored no intervals.
Scores scores_with_intervals(const RunResults& results) {
  Scores scores = results.scores();
  scores.rows = static_cast<int64_t>(results.rows());
  if (!scores.intervals.empty()) return scores;
  const Scores measured = Scores::of(*results.scorer());
  scores.metrics.update(measured.metrics);
  scores.intervals = measured.intervals;
  return scores;
}

Html headlines(const Scores& scores) {
  Html all;
  for (const Metric& metric : all_metrics()) {
    if (metric.prominence > Prominence::headline || !is_measured(scores, metric.name)) continue;
    all += tag("div",
               tag("div", metric.label, "muted") + tag("b", metric_text(metric.name, scores.metrics[metric.name])) +
                   interval_text(scores, metric.name),
               "headline");
  }
  return tag("div", all, "sides");
}

Html calibration_note(const RunResults& results) {
  const Json found =
      value_or(results.summary, results.set.kind == ScoredSet::Kind::test ? "test_calibration" : "calibration", Json());
  if (!found.is_object()) return {};
  const auto figure = [](const Json& object, const char* key, int decimals) {
    return format_fixed(value_or<double>(object, key, NAN), decimals);
  };
  std::string text =
      "The calibration error, which is the mean gap between confidence and the share that is right, is " +
      figure(found, "error_before", 3);
  if (found.contains("temperature"))
    text += ", and " + figure(found, "error_after", 3) + " with a temperature of " + figure(found, "temperature", 2);
  if (const Json cutoff = value_or(found, "cutoff", Json());
      cutoff.contains("accuracy") && cutoff.contains("coverage")) {
    text += ". A confidence of " + figure(cutoff, "confidence", 3) + " or more covers " +
            metric_text("accuracy", cutoff["coverage"]) + " of the rows, and " +
            metric_text("accuracy", cutoff["accuracy"]) + " of those are right";
  }
  return tag("p", text + '.', "muted");
}

/// A run has answers generated for only some of its rows, so their score stands apart from the table.
Html answers_note(const RunResults& results, const Scores& in_table) {
  const Json answers =
      value_or(results.summary, results.set.kind == ScoredSet::Kind::test ? "test_answers" : "answers", Json());
  if (!answers.is_object() || is_measured(in_table, "exact_match")) return {};
  const Scores scores = Scores::in(answers);
  return tag("p", Html("Exact match of the answers to " + grouped(scores.rows) + " of these rows: ") +
                      score_with_interval(scores, "exact_match"));
}

}  // namespace

Html score_with_interval(const Scores& scores, const std::string& metric) {
  if (!is_measured(scores, metric)) return {};
  return Html(metric_text(metric, scores.metrics[metric]) + "\u2002") + interval_text(scores, metric);
}

Html scores_part(const RunResults& results) {
  const Scores scores = scores_with_intervals(results);
  std::vector<Html> header = {"Metric, with its 95 % interval", "Model"};
  std::vector<Scores> columns = {scores};
  for (const auto& baseline : scores.baselines.items()) {
    header.emplace_back(std::string("Baseline: ") + ascii_lower(baseline_label(baseline.key())));
    columns.push_back(Scores::in(baseline.value()));
  }
  TableRows rows;
  for (const Metric& metric : all_metrics()) {
    if (!is_measured(scores, metric.name)) continue;
    rows.emplace_back().emplace_back(metric.label);
    for (const Scores& column : columns) rows.back().push_back(score_with_interval(column, metric.name));
  }
  Html caveats;
  for (const Finding& caveat : caveats_of(results, scores)) caveats += tag("p", "⚠ " + caveat.message, "warning");
  return headlines(scores) + caveats + table_of(header, rows, 1) + answers_note(results, scores) +
         calibration_note(results);
}

Html slices_part(const SlicedResults& sliced, bool with_texts) {
  constexpr size_t longest_name = 32;
  constexpr size_t most_slicings = 12;
  constexpr size_t most_slices = 8;
  const auto is_text = [&](const Slice& slice) { return slice.group.name.size() > longest_name; };
  TableRows rows;
  size_t shown = 0;
  for (const Slicing& slicing : sliced.slicings) {
    const bool has_texts = slicing.kind == Slicing::Kind::column && std::ranges::any_of(slicing.slices, is_text);
    if ((has_texts && !with_texts) || ++shown > most_slicings) continue;
    for (size_t i = 0; i < std::min(slicing.slices.size(), most_slices); ++i) {
      const Slice& slice = slicing.slices[i];
      const std::string more =
          slicing.slices.size() > most_slices ? " (the worst 8 of " + std::to_string(slicing.slices.size()) + ')' : "";
      rows.push_back({i == 0 ? tag("b", excerpt(slicing.name)) + tag("span", more, "muted") : Html(),
                      excerpt(slice.group.name), grouped(slice.scores.rows),
                      score_with_interval(slice.scores, sliced.metric),
                      slice.is_worse ? tag("span", "⚠ Worse", "warning") : Html()});
    }
  }
  if (rows.empty()) return {};
  return tag("h3", "Where it fails") +
         tag("p",
             "Groups of rows, worst first. A group is marked if its whole interval is worse than the score of all "
             "rows.",
             "muted") +
         table_of({"Grouped by", "Group", "Rows", metric_label(sliced.metric), ""}, rows, 2);
}

Html examples_part(const RunResults& results) {
  constexpr size_t most_examples = 25;
  constexpr size_t most_searched = 5000;
  // Evenly spread, since a file may be sorted by label.
  const auto spread = [](const std::vector<size_t>& rows, size_t most) {
    std::vector<size_t> some(std::min(rows.size(), most));
    for (size_t i = 0; i < some.size(); ++i) some[i] = rows[i * rows.size() / some.size()];
    return some;
  };
  std::vector<size_t> all(results.rows());
  std::iota(all.begin(), all.end(), 0);
  std::vector<size_t> wrong = wrong_rows(results, spread(all, most_searched), slicing_metric(results));
  if (results.task->traits().has_classes) wrong = spread(wrong, most_examples);
  wrong.resize(std::min(wrong.size(), most_examples));
  // What is stored for a model that writes is the row's scores, and no answer.
  const bool writes = results.task->traits().writes != Writes::nothing;
  TableRows rows;
  for (const size_t row : wrong) {
    const Json predicted = writes ? results.predicted(row).at("loss") : results.predicted(row);
    const Html pair = results.pair(row).empty() ? Html() : tag("div", excerpt(results.pair(row), 600), "muted");
    rows.push_back({tag("div", excerpt(results.text(row), 600)) + pair,
                    excerpt(answer_in_words(results.given(row)), 300), excerpt(answer_in_words(predicted), 300)});
  }
  return rows.empty() ? Html()
                      : tag("h3", "Examples of mistakes") +
                            tag("div", table_of({"Text", "Given", writes ? "Loss" : "Predicted"}, rows), "examples");
}

}  // namespace fettle::report
