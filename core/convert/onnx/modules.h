#pragma once

#include "core/convert/onnx/builder.h"
#include "core/convert/onnx/storage.h"

namespace fettle::to_onnx {

/// Applies the parameters of one block, whichever precision they are stored in.
class Modules {
 public:
  Modules(Builder& builder, StoredBlock block, double norm_epsilon)
      : b_(builder), block_(std::move(block)), norm_epsilon_(norm_epsilon) {}

  bool has(Part part) const { return !find(part, Role::weight).empty(); }
  /// The first weight of a part.
  const StoredParameter& weight(Part part) const { return *find(part, Role::weight).at(0); }

  /// […] → […, width]
  Value look_up(Part table, const Value& ids);
  /// `x` itself where the block has no such part.
  Value norm(const Value& x, Part part);
  /// The outputs of a part that has several projections, such as query, key and value.
  std::vector<Value> project(const Value& x, Part part, size_t projections);
  Value project(const Value& x, Part part) { return project(x, part, 1)[0]; }
  /// One of those, where the family stores them apart.
  Value project_one(const Value& x, Part part, size_t which);
  /// Without a bias.
  Value multiply(const Value& x, const StoredParameter& matrix);
  Value add_bias(const Value& x, Part part, size_t which = 0);

 private:
  struct QuantizedRows {
    Value codes;
    Value largest;  ///< […, 1]
  };

  std::vector<const StoredParameter*> find(Part part, Role role) const;
  Value mixed(const Value& x, int64_t group);
  const QuantizedRows& quantized(const Value& x, int64_t mixed_group);

  Builder& b_;
  StoredBlock block_;
  double norm_epsilon_;
  std::map<Value, QuantizedRows> quantized_;  ///< Query, key and value share theirs.
};

}  // namespace fettle::to_onnx
