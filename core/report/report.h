#pragma once

#include "core/base/finding.h"
#include "core/base/progress.h"

namespace fettle {

struct ReportOptions {
  bool examples = false;  ///< Only with this does a report hold any of the texts.
};

/// Writes one HTML file about a run that has ended, or about the folder of an evaluation. Gives notes on what it lacks.
Findings write_report(const fs::path& folder, const fs::path& file, const ReportOptions& wanted,
                      const OnProgress& on_progress);

}  // namespace fettle
