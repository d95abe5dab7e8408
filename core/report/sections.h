#pragma once

#include "core/report/html.h"
#include "core/results/slices.h"
#include "core/runs/history.h"
#include "core/tasks/span_review.h"

/// The parts of a report. Each is empty where it has nothing to show.
namespace fettle::report {

/// A value with its interval; empty if the metric was not measured.
Html score_with_interval(const Scores& scores, const std::string& metric);

// Of one set of scored rows.
Html scores_part(const RunResults& results);
Html labels_part(const RunResults& results);
Html confusions_part(const RunResults& results);
/// Without `with_texts`, it leaves out a column whose values are long enough to be texts.
Html slices_part(const SlicedResults& sliced, bool with_texts);
Html examples_part(const RunResults& results);
/// In place of the labels, confusions and examples.
Html spans_part(const RunResults& results, const HasSpans& task, bool with_texts);

// Of a run.
Html data_part(const Json& summary, const Config& config);
Html settings_part(const Config& config);
Html curves_part(const History& history);

}  // namespace fettle::report
