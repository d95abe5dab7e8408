#pragma once

#include <string>

#include "core/metrics/scores.h"

namespace fettle::cli {

/// Cells in columns, a line for each row.
std::string aligned(const std::vector<std::vector<std::string>>& lines);

/// A metric with its interval; empty if it was not measured.
std::string score_cell(const Scores& scores, const char* metric);

/// Lines for a terminal: each metric with its interval, beside the baselines. `rows_are` is a word such as "test".
std::string score_table(const Scores& scores, const std::string& rows_are);

/// A line on the `tuned_metrics` of a summary, whose keys start with `prefix`; empty if it has none.
std::string tuned_line(const Json& summary, const std::string& prefix);

/// One line on a summary's `calibration`; empty if that is null.
std::string calibration_line(const Json& calibration);

}  // namespace fettle::cli
