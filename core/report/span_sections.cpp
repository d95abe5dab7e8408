// What a report says of entities.

#include "core/base/text.h"
#include "core/report/sections.h"
#include "core/tasks/span_review.h"

namespace fettle::report {
namespace {

Html types_table(const SpanReview& review) {
  constexpr size_t most_types = 100;
  std::multimap<double, size_t> worst_first;
  for (size_t type = 0; const ConfusionCounts& counts : review.counts)
    worst_first.emplace(counts.actual > 0 ? counts.f1() : 2, type++);
  TableRows rows;
  for (const auto& entry : worst_first) {
    if (rows.size() == most_types) break;
    const ConfusionCounts& counts = review.counts[entry.second];
    const Scores own{.metrics = {{"precision", counts.predicted > 0 ? Json(counts.precision()) : Json()},
                                 {"recall", counts.actual > 0 ? Json(counts.recall()) : Json()},
                                 {"f1", counts.actual > 0 ? Json(counts.f1()) : Json()}},
                     .intervals = label_intervals(counts)};
    rows.push_back({excerpt(review.types[entry.second], 100), grouped(static_cast<int64_t>(counts.actual)),
                    score_with_interval(own, "precision"), score_with_interval(own, "recall"),
                    score_with_interval(own, "f1")});
  }
  const std::string order =
      worst_first.size() > most_types ? "The worst 100 of " + grouped(std::ssize(worst_first)) + '.' : "Worst first.";
  return tag("h3", "Types") + tag("p", order, "muted") +
         table_of({"Type", "Entities", "Precision", "Recall", "F1"}, rows, 1);
}

/// Evenly spread, since a file may be sorted.
Html quoted_mistakes(const RunResults& results, const SpanReview& review, const std::vector<const SpanMistake*>& all) {
  constexpr size_t most_examples = 8;
  const size_t count = std::min(all.size(), most_examples);
  TableRows rows;
  for (size_t i = 0; i < count; ++i) {
    const SpanMistake& mistake = *all[i * all.size() / count];
    const MistakeInText quoted = quote_mistake(mistake, results.text(mistake.row), review.types, 120, 120);
    const std::string_view text = quoted.text;
    const auto [begin, end] = std::pair(quoted.main_begin, quoted.main_end);
    rows.push_back({Html(text.substr(0, begin)) + tag("b", text.substr(begin, end - begin)) + text.substr(end),
                    quoted.given.empty() ? "–" : quoted.given, quoted.predicted.empty() ? "–" : quoted.predicted});
  }
  return tag("div", table_of({SpanMistake::label_of(all[0]->kind), "Given", "Predicted"}, rows), "examples");
}

}  // namespace

Html spans_part(const RunResults& results, const HasSpans& task, bool with_texts) {
  const SpanReview review = task.review_spans(results);
  TableRows counts;
  Html examples;
  for (const SpanMistake::Kind kind : SpanMistake::kinds) {
    std::vector<const SpanMistake*> own;
    for (const SpanMistake& mistake : review.mistakes) {
      if (mistake.kind == kind) own.push_back(&mistake);
    }
    counts.push_back({SpanMistake::label_of(kind), grouped(std::ssize(own))});
    if (with_texts && !own.empty()) examples += quoted_mistakes(results, review, own);
  }
  return types_table(review) + tag("h3", "Mistakes") + table_of({"Kind", "Entities"}, counts, 1) + examples;
}

}  // namespace fettle::report
