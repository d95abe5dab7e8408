#pragma once

#include "core/preflight/preflight.h"
#include "core/training/supervisor.h"

namespace fettle {

/// Has a completed run's chat model answer `training.answered_rows` of its validation rows, and as many of its test
/// rows. It adds `answers` and `test_answers` to `results`. Like `score_test_file` it never throws.
void answer_held_out_rows(const RunFolder& run, const PreflightResult& checked,
                          std::optional<RemoteRanks>& remote_ranks, const OnEvent& on_event, Json& results);

}  // namespace fettle
