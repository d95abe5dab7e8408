// Cross-entropy over a vocabulary. A block takes one row of logits, and reads it twice.

#include "core/engine/kernels/cuda/threads-inl.h"

namespace fettle::cuda {
namespace {

using namespace engine;

constexpr int threads = 1024;

template <class T>
__global__ __launch_bounds__(threads) void cross_entropy_kernel(CrossEntropy k, int64_t width) {
  const int64_t row = blockIdx.x;
  T* logits = static_cast<T*>(k.logits) + row * width;
  const int64_t target = k.targets[row];
  const float wanted = static_cast<float>(logits[target]);
  const auto read = [&](int64_t first) {
    const auto pack = *reinterpret_cast<const Pack<T>*>(logits + first);
    return each([&](int i) { return first + i < k.vocabulary ? static_cast<float>(pack.at[i]) : padding_logit; });
  };

  float own_top = padding_logit;
  float own_sum = 0;  // Of exp(logit − own_top).
  float rivals = 0;   // Logits that an argmax would prefer to the target's.
  for (int64_t first = threadIdx.x * lanes; first < k.vocabulary; first += threads * lanes) {
    const Floats x = read(first);
    const float top = fmaxf(own_top, fmaxf(fmaxf(x.at[0], x.at[1]), fmaxf(x.at[2], x.at[3])));
    own_sum *= exponential(own_top - top);
    own_top = top;
#pragma unroll
    for (int i = 0; i < lanes; ++i) {
      own_sum += exponential(x.at[i] - top);
      if (x.at[i] > wanted || (x.at[i] == wanted && first + i < target)) ++rivals;
    }
  }
  // These also make every thread wait until all have read the target's logit.
  const float top = over_block(own_top, Larger());
  const float sum = over_block(own_sum * exponential(own_top - top), Plus());
  rivals = over_block(rivals, Plus());
  if (threadIdx.x == 0) {
    k.losses[row] = logf(sum) + (top - wanted);
    k.correct[row] = rivals == 0 ? 1 : 0;
  }
  if (k.weights == nullptr) return;

  const float weight = k.weights[row];
  const float factor = weight / sum;
  for (int64_t first = threadIdx.x * lanes; first < k.vocabulary; first += threads * lanes) {
    const Floats x = read(first);
    Pack<T> pack;
#pragma unroll
    for (int i = 0; i < lanes; ++i)
      pack.at[i] = static_cast<T>(mul_add(exponential(x.at[i] - top), factor, first + i == target ? -weight : 0));
    *reinterpret_cast<Pack<T>*>(logits + first) = pack;
  }
}

}  // namespace

void run(const CrossEntropy& kernel, const RowRange& range, Queue queue) {
  launch_as(queue.type, [&]<class T>(T) {
    cross_entropy_kernel<T><<<static_cast<unsigned>(range.end), threads, 0, queue.stream>>>(kernel, range.width);
  });
}

}  // namespace fettle::cuda
