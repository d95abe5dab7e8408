#pragma once

#include "core/engine/distributed/sharded_model.h"
#include "core/plan/run_spec.h"

namespace fettle::engine {

/// A run's weights as `transformers` loads them: with adapters merged in, in the saved precision, and for a large
/// decoder in shards with an index.
///
/// Adapters that were trained over nf4 are merged into the expanded nf4 values. That is the model that was scored; the
/// source's own values with the same adapters would be another.
class ModelExport {
 public:
  ModelExport(const ShardedModel& model, const RunSpec::Model& options);

  /// Of all its tensors.
  int64_t bytes() const { return bytes_; }
  /// Whether the saved weights can differ from those that the run computed with, and the run's model can hold them.
  bool needs_scoring() const;

  /// Works from files and on a few rows at a time, so one worker calls it alone and never holds much. `trained` is a
  /// checkpoint's file of weights.
  void write(const fs::path& trained, const ParameterSource& frozen, const fs::path& folder) const;

 private:
  void write_shard(const BlockParameters& shard, const ParameterSource& source, const fs::path& file) const;
  Tensor saved_rows(const ParameterSpec& parameter, const ParameterSource& source, int64_t first, int64_t count) const;

  const ShardedModel& model_;
  at::ScalarType type_;
  std::vector<BlockParameters> shards_;
  std::map<std::string, BlockParameters> adapters_;  ///< A and B, by their module.
  int64_t bytes_ = 0;
};

}  // namespace fettle::engine
