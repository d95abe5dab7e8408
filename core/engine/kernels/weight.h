#pragma once

#include "core/engine/kernels/row_gradients.h"
#include "core/engine/tensor.h"

namespace fettle::engine {

/// The flat buffers of one block. Sharding frees them and makes them again between a layer's forward and backward.
struct FlatTensors {
  Tensor values;  ///< In the type of the computation.
  Tensor grads;   ///< In fp32.
  bool trainable = false;
  std::unique_ptr<RowGradients> first_gradient = {};  ///< If there, the first parameter's part of `grads` is not used.
  bool is_narrow = false;  ///< The values are bf16 matrices in an fp32 computation, which `linear` and `embed` widen.
  /// The values are `nf4::Block`s, which only `Unpacked` can read. A weight's offset still counts the matrix's values.
  bool is_nf4 = false;
};

/// A parameter as a place in flat buffers. It holds no tensor, so a graph that refers to it keeps no memory alive.
struct Weight {
  const FlatTensors* flat = nullptr;
  int64_t offset = 0;
  c10::SmallVector<int64_t, 2> shape;

  explicit operator bool() const { return flat != nullptr; }
  bool trainable() const { return flat != nullptr && flat->trainable; }
  Tensor value() const { return view(flat->values); }
  Tensor grad() const { return view(flat->grads); }

  // For our kernels, which need no view. Null where there is no such thing.
  void* value_data() const {
    return flat != nullptr ? static_cast<char*>(flat->values.data_ptr()) + offset * flat->values.element_size()
                           : nullptr;
  }
  float* grad_data() const { return trainable() ? flat->grads.data_ptr<float>() + offset : nullptr; }
  RowGradients* row_gradients() const { return offset == 0 ? flat->first_gradient.get() : nullptr; }

  Weight rows(int64_t first, int64_t count) const {
    if (flat == nullptr) return {};
    Weight part = *this;
    part.offset += first * (shape.size() > 1 ? shape[1] : 1);
    part.shape[0] = count;
    return part;
  }

 private:
  Tensor view(const Tensor& buffer) const {
    return buffer.narrow(0, offset, c10::multiply_integers(shape)).view(shape);
  }
};

}  // namespace fettle::engine
