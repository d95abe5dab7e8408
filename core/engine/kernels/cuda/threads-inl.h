// What the CUDA sources share. Only nvcc compiles it.
#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <stdexcept>
#include <string>

#include "core/engine/kernels/cuda/kernels.h"

namespace fettle::cuda {

#define FETTLE_FORMULA __device__ __forceinline__
using Real = float;
using Word = uint32_t;
FETTLE_FORMULA Real splat(float value) { return value; }
FETTLE_FORMULA Word word(uint32_t value) { return value; }
FETTLE_FORMULA Real mul_add(Real a, Real b, Real c) { return fmaf(a, b, c); }
FETTLE_FORMULA Real absolute(Real x) { return fabsf(x); }
FETTLE_FORMULA Real exponential(Real x) { return __expf(x); }
FETTLE_FORMULA Real root(Real x) { return sqrtf(x); }
FETTLE_FORMULA Real if_negative(Real x, Real yes, Real no) { return x < 0 ? yes : no; }
template <int Bits>
FETTLE_FORMULA Word xor_shift(Word x) {
  return x ^ (x >> Bits);
}
FETTLE_FORMULA Real zero_if_below(Word x, int32_t threshold, Real value) {
  return static_cast<int32_t>(x >> 1) < threshold ? 0 : value;
}
#include "core/engine/kernels/formulas-inl.h"

constexpr int warp = 32;
constexpr int lanes = 4;  // A thread reads this many adjacent values at once.

template <class T>
struct alignas(lanes * sizeof(T)) Pack {
  T at[lanes];
};
using Floats = Pack<float>;

template <class Function>
__device__ Floats each(Function function) {
  Floats result;
#pragma unroll
  for (int i = 0; i < lanes; ++i) result.at[i] = function(i);
  return result;
}

struct Plus {
  __device__ float operator()(float a, float b) const { return a + b; }
};

struct Larger {
  __device__ float operator()(float a, float b) const { return fmaxf(a, b); }
};

/// Every thread of the warp calls it, and gets the result.
template <class Combine>
__device__ float over_warp(float value, Combine combine) {
  for (int gap = warp / 2; gap > 0; gap /= 2) value = combine(value, __shfl_xor_sync(~0U, value, gap));
  return value;
}

/// The same for a one-dimensional block of whole warps.
template <class Combine>
__device__ float over_block(float value, Combine combine) {
  __shared__ float partial[warp];
  value = over_warp(value, combine);
  __syncthreads();
  if (threadIdx.x % warp == 0) partial[threadIdx.x / warp] = value;
  __syncthreads();
  value = partial[0];
  for (unsigned i = 1; i < blockDim.x / warp; ++i) value = combine(value, partial[i]);
  return value;
}

template <class Launch>
void launch_as(Type type, Launch launch) {
  if (type == Type::fp32) launch(float());
  if (type == Type::fp16) launch(__half());
  if (type == Type::bf16) launch(__nv_bfloat16());
  if (const cudaError_t error = cudaGetLastError(); error != cudaSuccess)
    throw std::runtime_error(std::string("CUDA error: ") + cudaGetErrorString(error));
}

inline unsigned parts_of(int64_t count, int64_t size) { return static_cast<unsigned>((count + size - 1) / size); }

}  // namespace fettle::cuda
