#include "core/engine/kernels/cuda/generation.h"
#include "core/engine/kernels/cuda/threads-inl.h"

namespace fettle::cuda {
namespace {

constexpr int warps_per_block = 8;
constexpr int rows_per_warp = 8;

/// A warp computes one output for a few rows. Each lane reads `Step` adjacent inputs at a time.
template <class Stored, int Step>
__global__ void few_rows_kernel(engine::FewRowProduct p) {
  struct alignas(Step * sizeof(Stored)) Weights {
    Stored at[Step];
  };
  const int64_t output = int64_t{blockIdx.x} * warps_per_block + threadIdx.y;
  const int64_t first = int64_t{blockIdx.y} * rows_per_warp;
  if (output >= p.outputs) return;
  const Stored* weights = static_cast<const Stored*>(p.weight) + output * p.inputs;
  float sums[rows_per_warp] = {};
  for (int64_t k = threadIdx.x * Step; k < p.inputs; k += warp * Step) {
    const Weights w = *reinterpret_cast<const Weights*>(weights + k);
#pragma unroll
    for (int r = 0; r < rows_per_warp; ++r) {
      if (first + r >= p.rows) continue;
      const float* x = p.x + (first + r) * p.inputs + k;
#pragma unroll
      for (int i = 0; i < Step; ++i) sums[r] = fmaf(x[i], static_cast<float>(w.at[i]), sums[r]);
    }
  }
#pragma unroll
  for (int r = 0; r < rows_per_warp; ++r) {
    const float total = over_warp(sums[r], Plus()) + (p.bias != nullptr ? p.bias[output] : 0);
    if (threadIdx.x == 0 && first + r < p.rows) p.y[(first + r) * p.outputs + output] = total;
  }
}

/// A block serves one head of one sequence. Its warps take the cached tokens in turn, each with a running softmax.
template <class T>
__global__ void cached_attention_kernel(engine::CachedAttention a) {
  constexpr int per_lane = widest_cached_head / warp;
  __shared__ float highest_of[warps_per_block];
  __shared__ float sum_of[warps_per_block];
  __shared__ float out_of[warps_per_block][widest_cached_head];

  const int64_t sequence = blockIdx.x;
  const int64_t head = blockIdx.y;
  const int64_t group = a.heads / a.kv_heads;
  const int64_t dim = a.head_dim;
  const int thread = static_cast<int>(threadIdx.y * warp + threadIdx.x);
  const engine::CacheEntry entry = a.entries[sequence];
  const int64_t length = entry.position < entry.capacity ? entry.position + 1 : entry.capacity;
  const int64_t new_slot = entry.position % entry.capacity;
  const T* query = static_cast<const T*>(a.q) + (sequence * a.heads + head) * dim;
  const T* new_key = static_cast<const T*>(a.k) + (sequence * a.kv_heads + head / group) * dim;
  const T* new_value = static_cast<const T*>(a.v) + (sequence * a.kv_heads + head / group) * dim;
  T* keys = static_cast<T*>(entry.data) + head / group * entry.capacity * dim;
  T* values = keys + a.kv_heads * entry.capacity * dim;
  // One head of each group stores the new token. No block reads that slot, so none has to wait for it.
  if (head % group == 0 && thread < dim) {
    keys[new_slot * dim + thread] = new_key[thread];
    values[new_slot * dim + thread] = new_value[thread];
  }

  const auto own = [&](const T* row, int i) {
    const int64_t column = i * warp + threadIdx.x;
    return column < dim ? static_cast<float>(row[column]) : 0.F;
  };
  float q[per_lane];
  float out[per_lane] = {};
#pragma unroll
  for (int i = 0; i < per_lane; ++i) q[i] = own(query, i) * a.scale;
  float highest = -INFINITY;
  float sum = 0;
  for (int64_t slot = threadIdx.y; slot < length; slot += warps_per_block) {
    const T* key = slot == new_slot ? new_key : keys + slot * dim;
    const T* value = slot == new_slot ? new_value : values + slot * dim;
    float score = 0;
#pragma unroll
    for (int i = 0; i < per_lane; ++i) score = fmaf(q[i], own(key, i), score);
    score = over_warp(score, Plus());
    const float raised = fmaxf(highest, score);
    const float kept = expf(highest - raised);
    const float weight = expf(score - raised);
    highest = raised;
    sum = sum * kept + weight;
#pragma unroll
    for (int i = 0; i < per_lane; ++i) out[i] = fmaf(weight, own(value, i), out[i] * kept);
  }

  if (threadIdx.x == 0) {
    highest_of[threadIdx.y] = highest;
    sum_of[threadIdx.y] = sum;
  }
#pragma unroll
  for (int i = 0; i < per_lane; ++i) out_of[threadIdx.y][i * warp + threadIdx.x] = out[i];
  __syncthreads();
  if (thread >= dim) return;
  for (const float each_highest : highest_of) highest = fmaxf(highest, each_highest);
  float total = 0;
  float result = 0;
  for (int w = 0; w < warps_per_block; ++w) {
    const float share = expf(highest_of[w] - highest);  // 0 for a warp that got no token.
    total += share * sum_of[w];
    result += share * out_of[w][thread];
  }
  static_cast<T*>(a.out)[(sequence * a.heads + head) * dim + thread] = static_cast<T>(result / total);
}

static_assert(warps_per_block * warp >= widest_cached_head, "Each of a head's values needs a thread");

}  // namespace

void multiply_few_rows(const engine::FewRowProduct& product, Queue queue) {
  constexpr int step = 4;
  const dim3 blocks(parts_of(product.outputs, warps_per_block), parts_of(product.rows, rows_per_warp));
  const dim3 threads(warp, warps_per_block);
  launch_as(product.weight_in_bf16 ? Type::bf16 : Type::fp32, [&]<class T>(T) {
    // A matrix may lie anywhere in its flat buffer.
    if (product.inputs % step == 0 && reinterpret_cast<uintptr_t>(product.weight) % (step * sizeof(T)) == 0) {
      few_rows_kernel<T, step><<<blocks, threads, 0, queue.stream>>>(product);
    } else {
      few_rows_kernel<T, 1><<<blocks, threads, 0, queue.stream>>>(product);
    }
  });
}

void attend_to_cache(const engine::CachedAttention& attention, Queue queue) {
  const dim3 blocks(static_cast<unsigned>(attention.sequences), static_cast<unsigned>(attention.heads));
  launch_as(queue.type, [&]<class T>(T) {
    cached_attention_kernel<T><<<blocks, dim3(warp, warps_per_block), 0, queue.stream>>>(attention);
  });
}

}  // namespace fettle::cuda
