#include "core/engine/checkpoint/rounding.h"

#include <ATen/Parallel.h>

#include <cmath>

#include "core/base/random.h"

namespace fettle::engine {
namespace {

template <class T>
void move_some_to_other_neighbour(const float* exact, T* nearest, int64_t count, uint64_t key, int64_t first) {
  at::parallel_for(0, count, 1 << 16, [=](int64_t begin, int64_t end) {
    for (int64_t i = begin; i < end; ++i) {
      const float near = nearest[i];
      if (near == exact[i]) continue;
      T other = nearest[i];
      other.x += std::abs(exact[i]) > std::abs(near) ? 1 : -1;  // The bits count up with the magnitude.
      const float odds = (exact[i] - near) / (static_cast<float>(other) - near);
      if (static_cast<float>(mix(key, first + i) >> 40U) < odds * 0x1p24F) nearest[i] = other;
    }
  });
}

}  // namespace

Tensor round_without_bias(const Tensor& values, at::ScalarType type, uint64_t key, int64_t first) {
  Tensor rounded = values.to(type);
  const auto* exact = values.const_data_ptr<float>();
  if (type == at::kHalf) move_some_to_other_neighbour(exact, rounded.data_ptr<at::Half>(), values.numel(), key, first);
  if (type == at::kBFloat16)
    move_some_to_other_neighbour(exact, rounded.data_ptr<at::BFloat16>(), values.numel(), key, first);
  return rounded;
}

}  // namespace fettle::engine
