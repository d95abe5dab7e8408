#include "core/plan/step_plan.h"

#include <algorithm>

#include "core/base/random.h"
#include "core/plan/batching.h"

namespace fettle {

std::vector<int64_t> lengths_of(const TokenTable& tokens, const MicroBatch& batch) {
  std::vector<int64_t> lengths;
  for (const PlannedExample& example : batch) {
    for (const SequenceSpan& sequence : tokens.sequences(example.row)) lengths.push_back(sequence.length);
  }
  return lengths;
}

StepPlan::StepPlan(const TokenTable& tokens, std::span<const int64_t> rows, int workers, int64_t budget, uint64_t key)
    : examples_(std::ssize(rows)) {
  std::vector<int64_t> lengths;
  for (const int64_t row : rows) lengths.push_back(tokens.length(row));
  for (const std::vector<Places>& passes : partition_by_tokens(lengths, workers, budget)) {
    by_rank_.emplace_back();
    for (const Places& places : passes) {
      MicroBatch& batch = by_rank_.back().emplace_back();
      int64_t size = 0;
      for (const int64_t place : places) {
        batch.push_back({place, rows[place], key == 0 ? 0 : mix(key, place)});
        size += lengths[place];
        longest_ = std::max(longest_, lengths[place]);
      }
      tokens_ += size;
      if (batch.size() > 1) largest_divisible_ = std::max(largest_divisible_, size);
    }
  }
}

std::optional<int64_t> StepPlan::lowered_budget() const {
  return largest_divisible_ > 0 ? std::optional(largest_divisible_ / 2) : std::nullopt;
}

}  // namespace fettle
