#pragma once

#include <optional>

#include "core/examples/token_table.h"

namespace fettle {

struct PlannedExample {
  int64_t place;  ///< Among the step's examples.
  int64_t row;    ///< In the token table.
  uint64_t key;   ///< Its dropout and its masks are drawn from this, so they do not depend on who runs the example.
};

/// What one worker runs in one pass. It is empty where the worker only joins the collectives.
using MicroBatch = std::vector<PlannedExample>;

/// Of its sequences, of which an example may have several.
std::vector<int64_t> lengths_of(const TokenTable& tokens, const MicroBatch& batch);

/// Who runs which of a step's examples, and in which pass. It is worked out on the host, and every worker arrives at
/// the same plan without a word to the others.
class StepPlan {
 public:
  /// A micro-batch holds at most `budget` tokens, or one longer example. `key` comes from the seed and the step.
  /// Without one, as in an evaluation, every example has the key 0.
  StepPlan(const TokenTable& tokens, std::span<const int64_t> rows, int workers, int64_t budget, uint64_t key = 0);

  /// Every rank has equally many.
  const std::vector<MicroBatch>& micro_batches(int rank) const { return by_rank_[rank]; }

  /// Over all workers.
  int64_t examples() const { return examples_; }
  int64_t tokens() const { return tokens_; }
  int64_t longest() const { return longest_; }

  /// The budget to try after memory ran out; nothing if the examples already go one by one.
  std::optional<int64_t> lowered_budget() const;

 private:
  std::vector<std::vector<MicroBatch>> by_rank_;
  int64_t examples_;
  int64_t tokens_ = 0;
  int64_t longest_ = 0;
  int64_t largest_divisible_ = 0;
};

}  // namespace fettle
