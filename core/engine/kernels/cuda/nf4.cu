#include "core/engine/kernels/cuda/nf4.h"

#include "core/engine/kernels/cuda/threads-inl.h"
#include "core/models/nf4.h"

namespace fettle::cuda {
namespace {

constexpr int threads = 256;
constexpr int level_count = 16;
constexpr int words_per_block = nf4::block_words;
constexpr int packs_per_block = nf4::block_values / lanes;

struct Levels {
  float at[level_count];
};

/// A thread decodes two bytes, so that a warp writes one run of adjacent values.
template <class T>
__global__ void expand_kernel(const float* packed, int64_t packs, Levels levels, Pack<T>* values) {
  // Threads look up different levels, which constant memory would serve one after another.
  __shared__ float table[level_count];
#pragma unroll
  for (int i = 0; i < level_count; ++i) {
    if (threadIdx.x == i) table[i] = levels.at[i];
  }
  __syncthreads();

  const int64_t stride = int64_t{gridDim.x} * threads;
  for (int64_t pack = int64_t{blockIdx.x} * threads + threadIdx.x; pack < packs; pack += stride) {
    const float* block = packed + pack / packs_per_block * words_per_block;
    const float scale = block[0];
    const uchar2 bytes = reinterpret_cast<const uchar2*>(block + 1)[pack % packs_per_block];
    const int codes[lanes] = {bytes.x >> 4, bytes.x & 15, bytes.y >> 4, bytes.y & 15};
    Pack<T> result;
#pragma unroll
    for (int i = 0; i < lanes; ++i) result.at[i] = static_cast<T>(table[codes[i]] * scale);
    values[pack] = result;
  }
}

}  // namespace

void expand_nf4(const float* packed, int64_t blocks, void* values, Queue queue) {
  if (blocks == 0) return;
  constexpr int packs_per_thread = 8;
  Levels levels;
  for (int i = 0; i < level_count; ++i) levels.at[i] = nf4::levels[i];
  const int64_t packs = blocks * packs_per_block;
  launch_as(queue.type, [&](auto type) {
    using T = decltype(type);
    expand_kernel<T><<<parts_of(packs, threads * packs_per_thread), threads, 0, queue.stream>>>(
        packed, packs, levels, static_cast<Pack<T>*>(values));
  });
}

}  // namespace fettle::cuda
