#pragma once

#include "core/engine/kernels/arguments.h"

struct CUstream_st;

/// The fused kernels on a GPU. Calls only queue work, and throw if the launch fails.
namespace fettle::cuda {

#ifdef FETTLE_CUDA_KERNELS
inline constexpr bool available = true;
#else
inline constexpr bool available = false;
#endif

/// A norm's row is held by one block of threads.
inline constexpr int64_t widest_norm = 4096;
/// A head is held by one warp.
inline constexpr int64_t widest_head = 256;

enum class Type { fp32, fp16, bf16 };

struct Queue {
  CUstream_st* stream;
  Type type;
};

/// `Kernel` is one of the structures in `arguments.h`. The width is a multiple of 4, and the range starts at row 0.
template <class Kernel>
void run(const Kernel& kernel, const engine::RowRange& range, Queue queue);
void run(const engine::SplitIntoHeads& kernel, const engine::RowRange& range, Queue queue);
void run(const engine::SplitIntoHeadsBackward& kernel, const engine::RowRange& range, Queue queue);
void run(const engine::CrossEntropy& kernel, const engine::RowRange& range, Queue queue);

/// Reads the gradient's factor from the device; at 0 it only clears the gradient. Also writes the new weights to
/// `values`, in the queue's type, unless that is null.
void adamw(const engine::AdamwStep& step, const engine::AdamwArrays& arrays, const float* factor, void* values,
           Queue queue);

}  // namespace fettle::cuda
