#pragma once

#include "core/preflight/preflight.h"

namespace fettle {

struct AuditSettings {
  bool thorough = false;  ///< A fine-tune for each fold, in place of heads on the frozen encoder.
  int64_t folds = 5;
};

/// Predicts each row of the training file with a model that never saw it, and ranks those whose label it disputes.
/// `checked` must hold nothing out. Gives `[{ "row", "line", "file", "text", "given", "suggested", "score" }]`, worst
/// first.
Json audit_labels(const PreflightResult& checked, const AuditSettings& settings, const OnProgress& on_progress);

}  // namespace fettle
