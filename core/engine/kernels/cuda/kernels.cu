// The kernels in which a thread owns a few columns, and AdamW.

#include <algorithm>

#include "core/engine/kernels/cuda/threads-inl.h"

namespace fettle::cuda {
namespace {

using namespace engine;

/// A thread's view of the matrices. A thread past the last column reads zeros and writes nothing.
template <class T>
struct Columns {
  RowRange range;
  int64_t first = (int64_t{blockIdx.y} * blockDim.x + threadIdx.x) * lanes;
  bool active = first < range.width;

  __device__ Floats load(const void* matrix, int64_t row) const {
    if (!active || matrix == nullptr) return {};
    const auto pack = *reinterpret_cast<const Pack<T>*>(static_cast<const T*>(matrix) + row * range.width + first);
    return each([&](int i) { return static_cast<float>(pack.at[i]); });
  }
  /// A parameter may lie anywhere in its flat buffer, so it is not read as a pack.
  __device__ Floats parameter(const void* values) const {
    if (!active || values == nullptr) return {};
    return each([&](int i) { return static_cast<float>(static_cast<const T*>(values)[first + i]); });
  }
  __device__ void store(Floats values, void* matrix, int64_t row) const {
    Pack<T> pack;
    for (int i = 0; i < lanes; ++i) pack.at[i] = static_cast<T>(values.at[i]);
    if (active) *reinterpret_cast<Pack<T>*>(static_cast<T*>(matrix) + row * range.width + first) = pack;
  }
  __device__ void add_to(float* sums, Floats values) const {
    for (int i = 0; i < lanes && active && sums != nullptr; ++i) atomicAdd(sums + first + i, values.at[i]);
  }
  template <class Function>
  __device__ void for_rows(Function function) const {
    for (int64_t row = blockIdx.x; row < range.end; row += gridDim.x) function(row);
  }
  /// Every thread of the block calls it.
  __device__ float row_mean(Floats values) const {
    const float sum = active ? values.at[0] + values.at[1] + values.at[2] + values.at[3] : 0;
    return over_block(sum, Plus()) / static_cast<float>(range.width);
  }
};

__device__ Floats operator+(Floats a, Floats b) {
  return each([&](int i) { return a.at[i] + b.at[i]; });
}
__device__ Floats operator*(Floats a, Floats b) {
  return each([&](int i) { return a.at[i] * b.at[i]; });
}

__device__ Floats mask_of(const Dropout& dropout, int64_t row, int64_t first) {
  const RowMask mask(dropout, row);
  return each([&](int i) { return mask.factor(static_cast<Word>(first + i)); });
}

template <class T>
__device__ void compute(const AddBias& k, const Columns<T>& own) {
  const Floats bias = own.parameter(k.bias);
  own.for_rows([&](int64_t row) { own.store(own.load(k.x, row) + bias, k.x, row); });
}

template <class T>
__device__ void compute(const SumColumns& k, const Columns<T>& own) {
  Floats sum = {};
  own.for_rows([&](int64_t row) { sum = sum + own.load(k.x, row); });
  own.add_to(own.range.sums[0], sum);
}

template <class T>
__device__ void compute(const BiasGelu& k, const Columns<T>& own) {
  const Floats bias = own.parameter(k.bias);
  own.for_rows([&](int64_t row) {
    const Floats x = own.load(k.x, row) + bias;
    own.store(each([&](int i) { return gelu(x.at[i]); }), k.y, row);
  });
}

template <class T>
__device__ void compute(const BiasGeluBackward& k, const Columns<T>& own) {
  const Floats bias = own.parameter(k.bias);
  Floats d_bias = {};
  own.for_rows([&](int64_t row) {
    const Floats x = own.load(k.x, row) + bias;
    const Floats dx = own.load(k.dy, row) * each([&](int i) { return gelu_slope(x.at[i]); });
    own.store(dx, k.dx, row);
    d_bias = d_bias + dx;
  });
  own.add_to(own.range.sums[0], d_bias);
}

template <class T>
__device__ void compute(const AddNorm& k, const Columns<T>& own) {
  const Floats bias = own.parameter(k.bias);
  const Floats scale = own.parameter(k.scale);
  const Floats shift = own.parameter(k.shift);
  own.for_rows([&](int64_t row) {
    const Floats sum = (own.load(k.x, row) + bias) * mask_of(k.dropout, row, own.first) + own.load(k.residual, row);
    if (k.sum != k.x) own.store(sum, k.sum, row);
    const float mean = own.row_mean(sum);
    const Floats centred = each([&](int i) { return sum.at[i] - mean; });
    const RowSpread spread{mean, rsqrtf(own.row_mean(centred * centred) + k.epsilon)};
    if (threadIdx.x == 0) k.spreads[row] = spread;
    own.store(each([&](int i) { return normalized(sum.at[i], spread); }) * scale + shift, k.y, row);
  });
}

template <class T>
__device__ void compute(const AddNormBackward& k, const Columns<T>& own) {
  const Floats scale = own.parameter(k.scale);
  Floats d_bias = {};
  Floats d_scale = {};
  Floats d_shift = {};
  own.for_rows([&](int64_t row) {
    const RowSpread spread = k.spreads[row];
    const Floats sum = own.load(k.sum, row);
    const Floats dy = own.load(k.dy, row);
    const Floats normal = each([&](int i) { return normalized(sum.at[i], spread); });
    const Floats grad = dy * scale;
    const float mean_grad = own.row_mean(grad);
    const float mean_product = own.row_mean(grad * normal);
    const Floats d_sum =
        each([&](int i) { return norm_gradient(grad.at[i], normal.at[i], mean_grad, mean_product, spread); });
    const Floats dx = d_sum * mask_of(k.dropout, row, own.first);
    own.store(d_sum, k.d_sum, row);
    if (k.dx != k.d_sum) own.store(dx, k.dx, row);
    d_bias = d_bias + dx;
    d_scale = d_scale + dy * normal;
    d_shift = d_shift + dy;
  });
  own.add_to(own.range.sums[0], d_bias);
  own.add_to(own.range.sums[1], d_scale);
  own.add_to(own.range.sums[2], d_shift);
}

template <class T>
__device__ void compute(const AddRmsNorm& k, const Columns<T>& own) {
  const Floats stored = own.parameter(k.scale.values);
  const Floats scale = each([&](int i) { return stored.at[i] + k.scale.offset; });
  own.for_rows([&](int64_t row) {
    const Floats sum = own.load(k.x, row) + own.load(k.residual, row);
    if (k.residual != nullptr) own.store(sum, k.sum, row);
    const RowSpread spread{0, rsqrtf(own.row_mean(sum * sum) + k.epsilon)};
    if (threadIdx.x == 0) k.spreads[row] = spread;
    own.store(each([&](int i) { return normalized(sum.at[i], spread); }) * scale, k.y, row);
  });
}

template <class T>
__device__ void compute(const AddRmsNormBackward& k, const Columns<T>& own) {
  const Floats stored = own.parameter(k.scale.values);
  const Floats scale = each([&](int i) { return stored.at[i] + k.scale.offset; });
  Floats d_scale = {};
  own.for_rows([&](int64_t row) {
    const RowSpread spread = k.spreads[row];
    const Floats sum = own.load(k.sum, row);
    const Floats dy = own.load(k.dy, row);
    const Floats normal = each([&](int i) { return normalized(sum.at[i], spread); });
    const Floats grad = dy * scale;
    const float mean_product = own.row_mean(grad * normal);
    const Floats dx = each([&](int i) { return norm_gradient(grad.at[i], normal.at[i], 0, mean_product, spread); });
    own.store(dx + own.load(k.d_stream, row), k.dx, row);
    d_scale = d_scale + dy * normal;
  });
  own.add_to(own.range.sums[0], d_scale);
}

// A stacked row is two rows of the result's width.

template <class T>
__device__ void compute(const Gate& k, const Columns<T>& own) {
  own.for_rows([&](int64_t row) {
    const Floats x = own.load(k.stacked, 2 * row);
    const Floats activated = each([&](int i) { return x.at[i] * openness(k.curve, x.at[i]); });
    own.store(activated * own.load(k.stacked, 2 * row + 1), k.y, row);
  });
}

template <class T>
__device__ void compute(const GateBackward& k, const Columns<T>& own) {
  own.for_rows([&](int64_t row) {
    const Floats x = own.load(k.stacked, 2 * row);
    const Floats dy = own.load(k.dy, row);
    const Floats open = each([&](int i) { return openness(k.curve, x.at[i]); });
    const Floats slope = each([&](int i) { return gate_slope(k.curve, x.at[i], open.at[i]); });
    own.store(dy * own.load(k.stacked, 2 * row + 1) * slope, k.d_stacked, 2 * row);
    own.store(dy * x * open, k.d_stacked, 2 * row + 1);
  });
}

template <class T, class Kernel>
__global__ __launch_bounds__(widest_norm / lanes) void rows_kernel(Kernel kernel, RowRange range) {
  compute(kernel, Columns<T>{range});
}

template <class T>
__global__ void adamw_kernel(AdamwStep step, AdamwArrays arrays, const float* factor, T* values) {
  const int64_t i = int64_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i >= arrays.count) return;
  if (*factor != 0) {
    float weight = arrays.weights[i];
    float first = arrays.first[i];
    float second = arrays.second[i];
    adamw(step, arrays.grads[i] * *factor, weight, first, second);
    arrays.weights[i] = weight;
    arrays.first[i] = first;
    arrays.second[i] = second;
    if (values != nullptr) values[i] = static_cast<T>(weight);
  }
  arrays.grads[i] = 0;
}

}  // namespace

template <class Kernel>
void run(const Kernel& kernel, const RowRange& range, Queue queue) {
  constexpr bool whole_rows = std::is_same_v<Kernel, AddNorm> || std::is_same_v<Kernel, AddNormBackward> ||
                              std::is_same_v<Kernel, AddRmsNorm> || std::is_same_v<Kernel, AddRmsNormBackward>;
  const unsigned threads = whole_rows ? parts_of(range.width, lanes * warp) * warp : 4 * warp;
  // Each block ends with an atomic addition per column, so blocks that sum take several rows each.
  const bool sums = range.sums[0] != nullptr || range.sums[1] != nullptr;
  const unsigned row_blocks = std::min(parts_of(range.end, sums ? (whole_rows ? 4 : 8) : 1), sums ? 1024U : 4096U);
  const dim3 blocks(row_blocks, parts_of(range.width, lanes * threads));
  launch_as(queue.type, [&]<class T>(T) { rows_kernel<T><<<blocks, threads, 0, queue.stream>>>(kernel, range); });
}

template void run(const AddBias&, const RowRange&, Queue);
template void run(const SumColumns&, const RowRange&, Queue);
template void run(const BiasGelu&, const RowRange&, Queue);
template void run(const BiasGeluBackward&, const RowRange&, Queue);
template void run(const AddNorm&, const RowRange&, Queue);
template void run(const AddNormBackward&, const RowRange&, Queue);
template void run(const AddRmsNorm&, const RowRange&, Queue);
template void run(const AddRmsNormBackward&, const RowRange&, Queue);
template void run(const Gate&, const RowRange&, Queue);
template void run(const GateBackward&, const RowRange&, Queue);

void adamw(const AdamwStep& step, const AdamwArrays& arrays, const float* factor, void* values, Queue queue) {
  constexpr int threads = 256;
  launch_as(queue.type, [&]<class T>(T) {
    adamw_kernel<<<parts_of(arrays.count, threads), threads, 0, queue.stream>>>(step, arrays, factor,
                                                                                static_cast<T*>(values));
  });
}

}  // namespace fettle::cuda
