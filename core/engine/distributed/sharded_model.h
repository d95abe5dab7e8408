#pragma once

#include <list>

#include "core/engine/distributed/flat_parameters.h"
#include "core/engine/layers/head.h"

namespace fettle::engine {

/// One block's buffers: one if all its parameters are trained or all frozen, else two.
struct ShardedBlock {
  std::list<FlatParameters> buffers;
  BlockWeights weights;

  /// Calls a method of each buffer.
  template <class... Arguments>
  void each(void (FlatParameters::*method)(Arguments...), Arguments... arguments) {
    for (FlatParameters& buffer : buffers) (buffer.*method)(arguments...);
  }
};

/// This worker's share of a model.
class ShardedModel {
 public:
  ShardedModel(BackboneSpec spec, const Head& head, const Tuning& tuning, const Placement& placement,
               at::ScalarType type, ProcessGroup& group);

  void load(const ParameterSource& source);

  int64_t block_count() const { return std::ssize(blocks_); }
  ShardedBlock& block(int64_t index) { return blocks_[index]; }
  /// Backward ends here.
  int64_t lowest_trained_block() const { return trained_.empty() ? block_count() : trained_.front().block; }

  struct Trained {
    int64_t block;
    FlatParameters* buffer;
  };
  const std::vector<Trained>& trained() const { return trained_; }

  const BackboneSpec spec;
  const Head& head;
  const Tuning tuning;
  const Placement placement;
  const at::ScalarType type;
  ProcessGroup& group;

 private:
  std::vector<ShardedBlock> blocks_;
  std::vector<Trained> trained_;
};

}  // namespace fettle::engine
