#pragma once

#include "core/remote/link.h"
#include "core/runs/run_folder.h"

/// The model of a run that has a mirror here.
namespace fettle::remote {

/// Brings the model here, unless it is. An interrupted fetch goes on from where it was. Gives the bytes that came.
uint64_t fetch_model(const RunFolder& run, Link& link);

/// False once it has been calibrated here, so that the host's copy would answer differently.
bool model_is_as_fetched(const RunFolder& run);
/// A resumed run replaces its model, and the copy of the earlier one must not pass for it.
void discard_replaced_model(const RunFolder& run, const std::string& stamp);

}  // namespace fettle::remote
