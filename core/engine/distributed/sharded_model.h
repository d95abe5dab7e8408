#pragma once

#include <list>

#include "core/engine/distributed/flat_parameters.h"
#include "core/engine/layers/head.h"

namespace fettle::engine {

/// One block's buffers: one for its trained parameters, and one for each form in which it holds frozen ones.
struct ShardedBlock {
  std::list<FlatParameters> buffers;
  FlatParameters* borrowed = nullptr;  ///< The first block's, for a head that is tied to its embeddings.
  BlockWeights weights;

  /// Calls a method of each buffer.
  template <class... Arguments>
  void each(void (FlatParameters::*method)(Arguments...), Arguments... arguments) {
    for (FlatParameters& buffer : buffers) (buffer.*method)(arguments...);
    if (borrowed != nullptr) (borrowed->*method)(arguments...);
  }

  /// A borrowed buffer gets more gradient when backward reaches its owner. If that gradient is kept whole, it is
  /// reduced only then; if not, it is reduced twice, so that it takes no memory in between.
  void reduce_gradients(bool last_micro_batch) {
    for (FlatParameters& buffer : buffers) buffer.reduce_gradients(last_micro_batch);
    if (borrowed != nullptr) borrowed->reduce_gradients(/*last_micro_batch=*/false);
  }
};

/// This worker's share of a model.
class ShardedModel {
 public:
  /// With `narrow_matrices`, a model that computes in fp32 and only generates holds its frozen matrices in bf16.
  ShardedModel(BackboneSpec spec, const Head& head, const Tuning& tuning, const Placement& placement,
               at::ScalarType type, ProcessGroup& group, bool narrow_matrices = false);

  void load(const ParameterSource& source);

  int64_t block_count() const { return std::ssize(blocks_); }
  ShardedBlock& block(int64_t index) { return blocks_[index]; }
  bool ties_embeddings() const { return blocks_.back().borrowed != nullptr; }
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
