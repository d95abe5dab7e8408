#pragma once

#include "core/engine/kernels/weight.h"

namespace fettle::engine {

/// A matrix as a product can read it: in the type of `like`, on its device. Most weights already are, and then this
/// costs nothing. One that is held in nf4, or in bf16 beside fp32 activations, is expanded into memory that lasts as
/// long as this object. Make one for each pass and let it go, so that only one matrix is whole at a time.
class Unpacked {
 public:
  Unpacked(const Weight& stored, const Tensor& like, Kernels kernels);
  Unpacked(const Unpacked&) = delete;
  Unpacked& operator=(const Unpacked&) = delete;

  const Weight& weight() const { return weight_; }

 private:
  FlatTensors expanded_;
  Weight weight_;
};

}  // namespace fettle::engine
