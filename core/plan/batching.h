#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/examples/ragged.h"

namespace fettle {

/// Which examples form each step. It depends on the seed alone, never on the hardware.
class BatchSampler {
 public:
  /// With `texts`, which has a row of numbers from 0 for each example, no two examples of a step share a number. An
  /// example then waits for a later step, so an epoch ends with some short ones, and epochs differ a little in length.
  BatchSampler(int64_t examples, int64_t batch_size, bool shuffle, int64_t seed, Ragged<int32_t> texts = {});

  int64_t steps_of_first_epoch();

  /// Steps count from 1. The result holds until the next call.
  std::span<const int64_t> examples_of(int64_t step);

 private:
  void draw_epoch(int64_t epoch);

  int64_t batch_size_;
  bool shuffle_;
  int64_t seed_;
  int64_t epoch_ = -1;
  std::vector<int64_t> order_;
  Ragged<int32_t> texts_;
  Ragged<int64_t> batches_;   ///< The epoch's, where there are texts.
  int64_t steps_before_ = 0;  ///< Of the epochs before it.
};

/// Places in a step, which one worker runs in one pass.
using Places = std::vector<int64_t>;

/// Deals a step's examples, given their lengths, so that token counts balance, and cuts each worker's share into
/// micro-batches of at most `budget` tokens. Every worker gets the same number of them, empty ones if need be, so that
/// all join the same collectives. The result is indexed by rank.
std::vector<std::vector<Places>> partition_by_tokens(std::span<const int64_t> lengths, int workers, int64_t budget);

}  // namespace fettle
