#pragma once

#include "core/preflight/memory_model.h"

namespace fettle {

/// Searches the ways to place a workload in the room that a device has.
struct MemoryPlanner {
  Workload workload;
  uint64_t room;

  bool fits(const Placement& placement, int64_t tokens) const {
    return estimate_memory(workload, placement, tokens).total() <= room;
  }
  /// At least 1, even if that does not fit.
  int64_t most_tokens(const Placement& placement, int64_t limit) const;
  /// The lowest ZeRO stage with room for `tokens`; else the lowest with room for one example; else the highest.
  const char* choose_zero_stage(Placement placement, int64_t tokens) const;

  /// Fills in the sharding, recomputation, offload and micro-batch size where `spec` leaves them open: the fastest
  /// that fits, or else the one that needs the least. Micro-batches of `enough` tokens run at full speed, and none has
  /// more than `limit`. An offloaded optimizer may take `host_room` of main memory.
  RunSpec::Hardware choose(const RunSpec& spec, int64_t enough, int64_t limit, uint64_t host_room) const;
};

}  // namespace fettle
