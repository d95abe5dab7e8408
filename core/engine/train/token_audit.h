#pragma once

#include "core/engine/distributed/process_group.h"
#include "core/engine/objectives/objective.h"
#include "core/models/model_folder.h"
#include "core/plan/job.h"

namespace fettle::engine {

/// The quick audit's outputs for an objective that answers for each token; nothing for any other, which then costs
/// nothing. All of the job's examples are its training examples.
std::optional<Ragged<float>> audit_tokens(const Objective& objective, const Job& job, const ModelFolder& source,
                                          const TokenTable& tokens, ProcessGroup& alone,
                                          const std::function<void(double)>& on_progress);

}  // namespace fettle::engine
