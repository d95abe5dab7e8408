#include "core/metrics/scores.h"

#include "core/metrics/findings.h"

namespace fettle {
namespace {

std::string key_of(const std::string& field, Scores::Keys keys) {
  if (keys == Scores::Keys::test) return "test_" + field;
  return keys == Scores::Keys::validation && field == "rows" ? "validation_rows" : field;
}

}  // namespace

Scores Scores::of(const Scorer& scorer) {
  return {.rows = static_cast<int64_t>(scorer.rows()), .metrics = scorer.measure(), .intervals = intervals_of(scorer)};
}

Scores Scores::in(const Json& summary, Keys keys) {
  const auto field = [&](const char* name) { return value_or(summary, key_of(name, keys).c_str(), Json()); };
  const auto object = [&](const char* name) { return field(name).is_object() ? field(name) : Json::object(); };
  return {field("rows").is_number() ? field("rows").get<int64_t>() : 0, object("metrics"), object("intervals"),
          object("baselines")};
}

Json Scores::to_json(Keys keys) const {
  return {{key_of("rows", keys), rows},
          {key_of("metrics", keys), metrics},
          {key_of("intervals", keys), intervals},
          {key_of("baselines", keys), baselines}};
}

std::optional<Interval> Scores::interval(const std::string& metric) const {
  const Json ends = value_or(intervals, metric.c_str(), Json());
  if (!ends.is_array() || ends.size() != 2 || !ends[0].is_number() || !ends[1].is_number()) return std::nullopt;
  return Interval{ends[0].get<double>(), ends[1].get<double>()};
}

Findings Scores::caveats() const {
  if (metrics.empty() || rows >= few_scored_rows) return {};
  return {findings::few_rows_scored({{"rows", rows}})};
}

const char* baseline_label(std::string_view name) {
  if (name == "commonest") return TR("Commonest label");
  if (name == "bm25") return TR("Word search");
  if (name == "known_phrases") return TR("Look-up");
  if (name == "untuned") return TR("Before tuning");
  if (name == "median") return TR("Median value");
  return name == "mean" ? TR("Mean value") : TR("Word counts");
}

}  // namespace fettle
