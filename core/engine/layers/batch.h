#pragma once

#include "core/engine/kernels/attention.h"
#include "core/engine/kernels/heads.h"
#include "core/models/backbone_spec.h"
#include "core/plan/batch_shape.h"
#include "core/plan/step_plan.h"

namespace fettle::engine {

/// The rows of a packed matrix.
struct PackedRows {
  Sequences sequences;
  Tensor dropout_keys;  // [rows]
};

/// Some of a batch's tokens.
struct SelectedRows {
  Tensor indices;   // [rows]
  PackedRows rows;  ///< With their dropout keys, and no sequences.
};

/// The tokens of a batch that the model is trained to predict.
struct TrainedTokens {
  /// The row that predicts each: the one before it in a decoder, and its own where it is masked. With none trained it
  /// is the first row, so that no layer meets an empty matrix.
  SelectedRows before;
  Tensor ids;           // [trained]
  Tensor sequence_ids;  // [trained]
};

/// Sequences often begin alike, with a system prompt or as two answers to one question. A decoder's values for such a
/// beginning are the same in each, so it needs only one row for each of its tokens.
struct DistinctTokens {
  SelectedRows kept;  ///< One of each set of alike tokens.
  Tensor of_tokens;   ///< [tokens] which of the kept ones stands for each.
};

/// Tokens that go on from earlier ones, which a decoder has seen in other passes.
struct Continuation {
  std::span<const int32_t> ids;  ///< At least one.
  int64_t first_position = 0;
};

/// Examples packed end to end.
struct Batch {
  /// Exactly these examples, with no padding.
  Batch(const TokenTable& table, const MicroBatch& entries, const BackboneSpec& spec, at::Device device);
  /// One sequence for each. Its last token counts as such even if it is the padding token.
  Batch(std::span<const Continuation> continuations, const BackboneSpec& decoder, at::Device device);
  /// Buffers that keep their addresses while `fill` puts one micro-batch after another into them.
  Batch(const BatchShape& shape, at::Device device) : Batch(shape, device, true) {}

  /// The examples come first. Filler sequences, which repeat the first example's tokens, make up the shape.
  void fill(const TokenTable& table, const MicroBatch& entries, const BackboneSpec& spec);

  /// The angles at `positions`. They are worked out when a layer first asks, and last until the next `fill`.
  RotaryTable rotary(const RotarySpec& spec) const;

  PackedRows tokens;
  PackedRows cls_rows;  ///< One row per sequence.
  uint64_t key = 0;
  Tensor ids;           // [tokens]
  Tensor positions;     // [tokens]
  Tensor types;         // [tokens]
  Tensor sequence_ids;  // [tokens] the sequence of each
  Tensor cls_indices;   // [sequences]
  Tensor lengths;       // [sequences]

  // For a decoder. An encoder with masked tokens has `trained` and `loss_factor`.
  SelectedRows last;  ///< Each sequence's last token that is not the padding token.
  TrainedTokens trained;
  std::optional<DistinctTokens> distinct;  ///< Empty where too few tokens are alike to be worth the copies.
  std::optional<double> loss_factor;       ///< In a training step, what the summed loss will be multiplied by.

 private:
  Batch(const BatchShape& shape, at::Device device, bool is_reused);
  void find_decoder_rows(const TokenTable& table, const MicroBatch& entries, int64_t padding_id);
  void find_distinct_tokens(const TokenTable& table, const MicroBatch& entries);
  void mask_tokens(const TokenTable& table, const MicroBatch& entries);

  BatchShape shape_;
  Tensor indices_;  ///< All of the above are parts of these two, so that two transfers carry them.
  Tensor words_;
  mutable std::vector<std::pair<RotarySpec, RotaryTable>> rotary_tables_;
};

}  // namespace fettle::engine
