#pragma once

#include "core/convert/format.h"
#include "core/convert/onnx/head.h"

namespace fettle::to_onnx {

/// The tokens that both models get, and the outputs that are compared: a vector for each row, or with tags for each
/// token. A model that fills masks gets one mask in each row, and its vector is the `MaskGuesses` for that.
class Probe {
 public:
  Probe(const ConversionWork& work, const Head& head);

  /// Shortest first.
  const std::vector<Encoding>& rows() const { return rows_; }
  /// The first of a row's vectors that is compared, and how many are.
  std::pair<int64_t, int64_t> kept(size_t row) const;

  Ragged<float> outputs_of(Predictor& predictor) const;
  /// The same, from the kept vectors of the ONNX model's output.
  Ragged<float> outputs_in(std::span<const float> values) const;

 private:
  Outputs outputs_;
  double temperature_;
  int64_t vocabulary_;
  int32_t mask_token_ = -1;
  std::vector<Encoding> rows_;
};

}  // namespace fettle::to_onnx
