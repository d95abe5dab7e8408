#pragma once

#include "core/engine/kernels/attention.h"
#include "core/models/backbone_spec.h"
#include "core/plan/batch_shape.h"
#include "core/plan/step_plan.h"

namespace fettle::engine {

/// The rows of a packed matrix.
struct PackedRows {
  Sequences sequences;
  Tensor dropout_keys;  // [rows]
};

/// Examples packed end to end.
struct Batch {
  /// Exactly these examples, with no padding.
  Batch(const TokenTable& table, const MicroBatch& entries, const BackboneSpec& spec, at::Device device);
  /// Buffers that keep their addresses while `fill` puts one micro-batch after another into them.
  Batch(const BatchShape& shape, at::Device device) : Batch(shape, device, true) {}

  /// The examples come first. Filler sequences, which repeat the first example's tokens, make up the shape.
  void fill(const TokenTable& table, const MicroBatch& entries, const BackboneSpec& spec);

  PackedRows tokens;
  PackedRows cls_rows;  ///< One row per sequence.
  uint64_t key = 0;
  Tensor ids;           // [tokens]
  Tensor positions;     // [tokens]
  Tensor types;         // [tokens]
  Tensor sequence_ids;  // [tokens] the sequence of each
  Tensor cls_indices;   // [sequences]
  Tensor lengths;       // [sequences]

 private:
  Batch(const BatchShape& shape, at::Device device, bool is_reused);

  BatchShape shape_;
  Tensor indices_;  ///< All of the above are parts of these two, so that two transfers carry them.
  Tensor words_;
};

}  // namespace fettle::engine
