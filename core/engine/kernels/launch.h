#pragma once

#include <ATen/Parallel.h>

#include "core/engine/kernels/cuda/kernels.h"
#include "core/engine/kernels/simd/decoder_rows.h"
#include "core/engine/kernels/simd/elementwise.h"
#include "core/engine/tensor.h"

/// Runs our kernels on tensors.
namespace fettle::engine {

inline Tensor empty_as(const Tensor& x) { return x.new_empty(x.sizes()); }
inline float* floats(const Tensor& x) { return x.data_ptr<float>(); }
inline void* data_or_null(const Tensor& x) { return x.defined() ? x.data_ptr() : nullptr; }
inline Tensor contiguous_if_defined(const Tensor& x) { return x.defined() ? x.contiguous() : x; }

inline bool suits_simd(const Tensor& x, Kernels kernels) {
  return simd::available && kernels == Kernels::fast && x.is_cpu() && x.scalar_type() == at::kFloat;
}

inline bool suits_cuda(const Tensor& x, Kernels kernels) {
  return cuda::available && kernels == Kernels::fast && x.is_cuda();
}

/// Whether the kernels of `arguments.h` can serve this [rows, width] matrix.
inline bool suits_rows(const Tensor& x, Kernels kernels) {
  return (suits_simd(x, kernels) || suits_cuda(x, kernels)) && x.is_contiguous() && x.size(1) % simd::block == 0;
}

/// The current stream, and the type of `x`.
cuda::Queue queue_for(const Tensor& x);

/// Threads take bands of rows. Each band has sums of its own, so the result does not depend on the number of threads.
void run_in_bands(const RowRange& range, const std::function<void(const RowRange&)>& run);

/// Runs a kernel on the device of `x`, and in its type.
template <class Kernel>
void launch_over(const Kernel& kernel, const RowRange& range, const Tensor& x) {
  if constexpr (cuda::available) {
    if (x.is_cuda()) cuda::run(kernel, range, queue_for(x));
  }
  // On a CPU, the matrix product adds the bias itself.
  if constexpr (simd::available && !std::is_same_v<Kernel, AddBias>) {
    if (x.is_cpu()) run_in_bands(range, [&](const RowRange& band) { simd::run(kernel, band); });
  }
}

/// Runs a kernel over all rows of matrices like `x`.
template <class Kernel>
void launch(const Kernel& kernel, const Tensor& x, std::array<float*, RowRange::most_sums> sums = {}) {
  launch_over(kernel, {0, x.size(0), x.size(1), {sums[0], sums[1], sums[2]}}, x);
}

}  // namespace fettle::engine
