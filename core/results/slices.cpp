#include "core/results/slices.h"

#include <cmath>

#include "core/base/text.h"
#include "core/metrics/metrics.h"
#include "core/results/findings.h"
#include "core/results/groupings.h"

namespace fettle {
namespace {

/// 1 where a higher value is better, else -1.
double direction_of(const std::string& metric) {
  const Metric* known = find_metric(metric);
  return known != nullptr && known->lower_is_better ? -1 : 1;
}

double number_in(const Json& metrics, const std::string& metric) {
  const Json value = value_or(metrics, metric.c_str(), Json());
  return value.is_number() ? value.get<double>() : NAN;
}

/// For sorting. What has no value comes last.
double goodness(double value, const std::string& metric) {
  return std::isnan(value) ? HUGE_VAL : direction_of(metric) * value;
}

/// The better end of a slice's interval.
double goodness_at_best(const Slice& slice, const std::string& metric) {
  const std::optional<Interval> ends = slice.scores.interval(metric);
  return ends ? std::max(goodness(ends->low, metric), goodness(ends->high, metric)) : HUGE_VAL;
}

Slice score_group(const RunResults& results, RowGroup group, const SlicedResults& whole) {
  constexpr size_t measurements = 50;
  std::ranges::sort(group.rows);
  const std::unique_ptr<Scorer> scorer = results.scorer(group.rows);
  const Scores scores{
      .rows = std::ssize(group.rows), .metrics = scorer->measure(), .intervals = intervals_of(*scorer, measurements)};
  Slice slice{std::move(group), scores, number_in(scores.metrics, whole.metric), false};
  slice.is_worse = goodness_at_best(slice, whole.metric) <
                   direction_of(whole.metric) * number_in(whole.overall.metrics, whole.metric);
  return slice;
}

}  // namespace

std::string slicing_metric(const RunResults& results) {
  const Json measured = results.scorer({0})->measure();
  // With several labels, hardly any row has all of them right.
  if (results.given(0).is_array() && measured.contains("f1_micro")) return "f1_micro";
  for (const Metric& metric : all_metrics()) {
    if (metric.is_compared && metric.prominence != Prominence::minor && measured.contains(metric.name))
      return metric.name;
  }
  return measured.begin().key();
}

SlicedResults SlicedResults::of(const RunResults& results, const SliceRequest& request, const OnProgress& on_progress) {
  SlicedResults sliced{
      request.metric.empty() ? slicing_metric(results) : request.metric, Scores::of(*results.scorer()), {}, {}};
  const std::string& metric = sliced.metric;
  if (!sliced.overall.metrics.contains(metric)) {
    std::vector<std::string> names;
    for (const auto& item : sliced.overall.metrics.items()) names.push_back(item.key());
    fail(findings::slice_metric_unknown({{"metric", metric}, {"metrics", names}}));
  }
  std::multimap<double, Slicing> ordered;
  for (Grouping& grouping : groupings_of(results, request.by, sliced.findings, on_progress)) {
    Slicing slicing{grouping.kind, grouping.name, {}};
    double surest = HUGE_VAL;
    for (RowGroup& group : grouping.groups) {
      on_progress({Progress::Activity::predicting, ""});
      slicing.slices.push_back(score_group(results, std::move(group), sliced));
      surest = std::min(surest, goodness_at_best(slicing.slices.back(), metric));
    }
    std::ranges::stable_sort(slicing.slices, {}, [&](const Slice& slice) { return goodness(slice.value, metric); });
    ordered.emplace(surest, std::move(slicing));
  }
  for (auto& entry : ordered) sliced.slicings.push_back(std::move(entry.second));
  return sliced;
}

Json SlicedResults::to_json() const {
  constexpr std::array kinds = {"column", "length", "cut"};
  Json all = Json::array();
  for (const Slicing& slicing : slicings) {
    Json groups = Json::array();
    for (const Slice& slice : slicing.slices) {
      groups.push_back({{"name", slice.group.name},
                        {"rows", slice.scores.rows},
                        {"metrics", slice.scores.metrics},
                        {"intervals", slice.scores.intervals},
                        {"worse", slice.is_worse}});
    }
    const std::string kind = kinds.at(static_cast<size_t>(slicing.kind));
    all.push_back({{"by", slicing.kind == Slicing::Kind::column ? slicing.name : kind},
                   {"kind", kind},
                   {"groups", std::move(groups)}});
  }
  return {{"rows", overall.rows},           {"metric", metric},         {"metrics", overall.metrics},
          {"intervals", overall.intervals}, {"slices", std::move(all)}, {"findings", findings}};
}

std::vector<size_t> wrong_rows(const RunResults& results, const std::vector<size_t>& rows, const std::string& metric) {
  std::multimap<double, size_t> ordered;
  for (const size_t row : rows) {
    if (results.given(row) == results.predicted(row)) continue;
    ordered.emplace(goodness(number_in(results.scorer({row})->measure(), metric), metric), row);
  }
  std::vector<size_t> wrong;
  for (const auto& entry : ordered) wrong.push_back(entry.second);
  return wrong;
}

std::string answer_in_words(const RunResults& results, size_t row, const Json& answer) {
  const std::optional<std::string> own = results.task->spell(answer, results.text(row));
  return own ? *own : answer_in_words(answer);
}

std::string answer_in_words(const Json& answer) {
  if (answer.is_number_float()) return format_fixed(answer.get<double>(), 3);
  if (!answer.is_structured()) return as_cell(answer);
  std::vector<std::string> parts;
  for (const auto& item : answer.items())
    parts.push_back((answer.is_object() ? item.key() + ' ' : "") + answer_in_words(item.value()));
  return parts.empty() ? "–" : join(parts, ", ");
}

}  // namespace fettle
