// Norms and turns the heads of queries and keys. A warp takes one head of a row, and a thread every 32nd value of it.

#include <algorithm>

#include "core/engine/kernels/cuda/threads-inl.h"

namespace fettle::cuda {
namespace {

using namespace engine;

constexpr int rows_per_block = 4;
constexpr int most_values = widest_head / warp;

/// The head that a block works on, in one row after another.
template <class T>
struct OwnHead {
  __device__ OwnHead(const SplitIntoHeads& k, const RowRange& range)
      : cos(k.cos), sin(k.sin), epsilon(k.epsilon), width(static_cast<int>(range.width)) {
    int64_t first = 0;
#pragma unroll
    for (int i = 0; i < SplitIntoHeads::group_count; ++i) {
      if (blockIdx.y >= first) {
        group = k.groups[i];
        index = blockIdx.y - first;
        d_scale = range.sums[i];
      }
      first += k.groups[i].heads;
    }
  }

  __device__ int64_t packed_at(int64_t row) const { return (row * gridDim.y + blockIdx.y) * width; }
  __device__ T* apart(int64_t row) const { return static_cast<T*>(group.data) + (row * group.heads + index) * width; }
  __device__ bool has_norm() const { return group.scale.values != nullptr; }
  __device__ float scale(int i) const {
    return static_cast<float>(static_cast<const T*>(group.scale.values)[i]) + group.scale.offset;
  }

  /// Calls `function(slot, column)` for this thread's values.
  template <class Function>
  __device__ void for_values(Function function) const {
#pragma unroll
    for (int slot = 0; slot < most_values; ++slot) {
      const int i = slot * warp + static_cast<int>(threadIdx.x);
      if (i < width) function(slot, i);
    }
  }

  __device__ float mean(float sum) const { return over_warp(sum, Plus()) / static_cast<float>(width); }

  __device__ RowSpread spread_of(const T* x) const {
    float squares = 0;
    for_values([&](int, int i) { squares = mul_add(static_cast<float>(x[i]), static_cast<float>(x[i]), squares); });
    return {0, rsqrtf(mean(squares) + epsilon)};
  }

  /// `direction` is 1 forward and −1 backward.
  template <class Value>
  __device__ float turn(Value value, int64_t row, int i, float direction) const {
    const int pairs = static_cast<int>(group.pairs);
    if (i >= 2 * pairs) return value(i);
    const bool first = i < pairs;
    const int64_t angle = row * pairs + (first ? i : i - pairs);
    return turned(value(i), value(first ? i + pairs : i - pairs), cos[angle],
                  (first ? -direction : direction) * sin[angle]);
  }

  const float* cos;
  const float* sin;
  float epsilon;
  int width;
  HeadGroup group = {};
  int64_t index = 0;
  float* d_scale = nullptr;
};

__device__ int64_t first_row() { return int64_t{blockIdx.x} * rows_per_block + threadIdx.y; }
__device__ int64_t row_step() { return int64_t{gridDim.x} * rows_per_block; }

template <class T>
__global__ void split_kernel(SplitIntoHeads k, RowRange range) {
  const OwnHead<T> head(k, range);
  for (int64_t row = first_row(); row < range.end; row += row_step()) {
    const T* x = static_cast<const T*>(k.packed) + head.packed_at(row);
    const RowSpread spread = head.has_norm() ? head.spread_of(x) : RowSpread{};
    const auto value = [&](int i) {
      return head.has_norm() ? normalized(static_cast<float>(x[i]), spread) * head.scale(i) : static_cast<float>(x[i]);
    };
    head.for_values([&](int, int i) { head.apart(row)[i] = static_cast<T>(head.turn(value, row, i, 1)); });
  }
}

template <class T>
__global__ void split_backward_kernel(SplitIntoHeadsBackward k, RowRange range) {
  const OwnHead<T> head(k.split, range);
  float d_scale[most_values] = {};
  for (int64_t row = first_row(); row < range.end; row += row_step()) {
    const auto dy = [&](int i) { return static_cast<float>(head.apart(row)[i]); };
    float grads[most_values] = {};
    head.for_values([&](int slot, int i) { grads[slot] = head.turn(dy, row, i, -1); });
    if (head.has_norm()) {
      const T* x = static_cast<const T*>(k.split.packed) + head.packed_at(row);
      const RowSpread spread = head.spread_of(x);
      const auto normal = [&](int i) { return normalized(static_cast<float>(x[i]), spread); };
      float products = 0;
      head.for_values([&](int slot, int i) {
        d_scale[slot] = mul_add(grads[slot], normal(i), d_scale[slot]);
        grads[slot] *= head.scale(i);
        products = mul_add(grads[slot], normal(i), products);
      });
      const float mean_product = head.mean(products);
      head.for_values(
          [&](int slot, int i) { grads[slot] = norm_gradient(grads[slot], normal(i), 0, mean_product, spread); });
    }
    T* dx = static_cast<T*>(k.d_packed) + head.packed_at(row);
    head.for_values([&](int slot, int i) { dx[i] = static_cast<T>(grads[slot]); });
  }
  if (head.d_scale != nullptr) head.for_values([&](int slot, int i) { atomicAdd(head.d_scale + i, d_scale[slot]); });
}

dim3 blocks_for(const SplitIntoHeads& k, const RowRange& range) {
  int64_t heads = 0;
  for (const HeadGroup& group : k.groups) heads += group.heads;
  // Each warp ends with an atomic addition per column, so those that sum take many rows each.
  const unsigned most = range.sums[0] != nullptr ? 32 : 1024;
  return {std::min(parts_of(range.end, rows_per_block), most), static_cast<unsigned>(heads)};
}

}  // namespace

void run(const SplitIntoHeads& kernel, const RowRange& range, Queue queue) {
  launch_as(queue.type, [&]<class T>(T) {
    split_kernel<T><<<blocks_for(kernel, range), dim3(warp, rows_per_block), 0, queue.stream>>>(kernel, range);
  });
}

void run(const SplitIntoHeadsBackward& kernel, const RowRange& range, Queue queue) {
  const dim3 blocks = blocks_for(kernel.split, range);
  launch_as(queue.type, [&]<class T>(T) {
    split_backward_kernel<T><<<blocks, dim3(warp, rows_per_block), 0, queue.stream>>>(kernel, range);
  });
}

}  // namespace fettle::cuda
