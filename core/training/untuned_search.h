#pragma once

#include "core/preflight/preflight.h"
#include "core/training/supervisor.h"

/// What a run that learns to search asks of the model that it starts from. For any other run these do nothing.
namespace fettle {

/// Adds hard negatives to the job, and saves it. They are kept in the run's folder, so that a resumed run has the same
/// ones on any hardware. Throws if it fails or is stopped.
void mine_hard_negatives(const RunFolder& run, const PreflightResult& checked, Job& job,
                         std::optional<RemoteRanks>& remote_ranks, const OnEvent& on_event);

/// Adds the baseline `untuned` to each set of scores in `results`. A failure or a stop becomes a finding.
void score_untuned_model(const RunFolder& run, const PreflightResult& checked, std::optional<RemoteRanks>& remote_ranks,
                         const OnEvent& on_event, Json& results);

}  // namespace fettle
