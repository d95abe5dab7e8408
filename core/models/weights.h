#pragma once

#include "core/base/finding.h"
#include "core/models/parameters.h"

namespace fettle {

/// The files that an index of sharded weights names.
std::vector<std::string> shards_named_by(const fs::path& index);

/// Throws if `file` is what Git leaves behind when LFS is not installed.
void refuse_lfs_pointer(const fs::path& file);

/// The weights in a model's folder, mapped into memory and not yet read.
class Weights {
 public:
  /// None, for a model that is only planned for. `find` finds nothing, and `check` has no objection.
  Weights() = default;
  Weights(const fs::path& folder, const BackboneSpec& spec);

  bool absent() const { return file_.empty(); }

  /// Also finds it under its old name, without the family's prefix, and a tied table as the head. Null if it is absent.
  const StoredTensor* find(const ParameterSpec& parameter) const;
  /// Whether every weight of the backbone is there, in the right shape and a floating-point type.
  Findings check(const std::vector<BlockParameters>& blocks) const;

 private:
  fs::path file_;
  std::string prefix_;
  bool tied_ = false;
  StoredTensors tensors_;
};

}  // namespace fettle
