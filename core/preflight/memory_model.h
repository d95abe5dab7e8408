#pragma once

#include "core/plan/placement.h"
#include "core/preflight/workload.h"

namespace fettle {

/// Bytes on one worker's device, above what an idle worker takes.
struct MemoryEstimate {
  uint64_t parameters = 0;
  uint64_t gradients = 0;
  uint64_t optimizer = 0;
  uint64_t activations = 0;
  uint64_t buffers = 0;  ///< For communication and the libraries' own work.

  uint64_t total() const { return parameters + gradients + optimizer + activations + buffers; }
};

/// For micro-batches of `tokens` tokens.
MemoryEstimate estimate_memory(const Workload& workload, const Placement& placement, int64_t tokens);

/// What all GPU workers together keep in main memory. 0 for CPU workers, whose estimate has it all.
uint64_t offloaded_bytes(const Workload& workload, const Placement& placement);

}  // namespace fettle
