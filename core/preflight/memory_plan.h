#pragma once

#include "core/devices/hardware.h"
#include "core/preflight/memory_model.h"

namespace fettle {

struct MemoryPlan {
  MemoryEstimate memory;
  uint64_t room_bytes = 0;
  uint64_t least_bytes = 0;  ///< With one example at a time.
  int64_t parameters = 0;
  int64_t trained_parameters = 0;
  uint64_t offloaded_bytes = 0;  ///< What all GPU workers together keep in main memory.

  bool fits() const { return least_bytes <= room_bytes; }
};

Workload placed_on(const Hardware& hardware, const std::string& precision, Workload workload);

/// Fills in the hardware options that are still empty in `spec`: the fastest placement and the largest micro-batches
/// that fit, and CUDA graphs where they help.
MemoryPlan plan_hardware(RunSpec& spec, const Workload& unplaced, const Hardware& hardware, Findings& found);

}  // namespace fettle
