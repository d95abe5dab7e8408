#pragma once

#include "core/engine/layers/batch.h"

namespace fettle::engine {

/// The rows that a decoder's layers hand on: one for each token, or one for each distinct token. Only attention needs
/// a row for every token.
class StreamRows {
 public:
  StreamRows(const Batch& batch, bool may_share)
      : batch_(batch), distinct_(may_share && batch.distinct ? &*batch.distinct : nullptr) {}

  const PackedRows& rows() const { return distinct_ != nullptr ? distinct_->kept.rows : batch_.tokens; }
  /// The token of each row. Undefined where each token has its own.
  Tensor tokens() const { return distinct_ != nullptr ? distinct_->kept.indices : Tensor(); }

  /// [rows, width] → [tokens, width]
  Tensor for_every_token(const Tensor& x) const;
  /// [rows, width] → [chosen, width], where `chosen` are tokens.
  Tensor for_tokens(const Tensor& x, const Tensor& chosen) const;

 private:
  const Batch& batch_;
  const DistinctTokens* distinct_;
};

/// Those rows of x, or all of x if `indices` is undefined. The gradient of a row that is taken many times is summed in
/// fp32.
Tensor take_rows(const Tensor& x, const Tensor& indices);

}  // namespace fettle::engine
