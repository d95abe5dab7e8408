#include "core/engine/kernels/few_rows.h"

#include "core/engine/kernels/cuda/generation.h"
#include "core/engine/kernels/launch.h"
#include "core/engine/kernels/simd/generation.h"
#include "core/engine/kernels/unpacked.h"

namespace fettle::engine {
namespace {

thread_local bool rows_are_few = false;

/// cuBLAS is as good for few rows as for many, but cannot multiply fp32 by bf16.
bool suits_few_rows(const Tensor& x, const Weight& weight, Kernels kernels) {
  return rows_are_few && (suits_simd(x, kernels) || (suits_cuda(x, kernels) && weight.flat->is_narrow));
}

Tensor few_row_product(const Tensor& x, const Weight& weight, const Weight& bias) {
  Tensor y = x.new_empty({x.size(0), weight.shape[0]});
  const FewRowProduct product{
      floats(x), weight.value_data(), weight.flat->is_narrow, static_cast<const float*>(bias.value_data()),
      floats(y), x.size(0),           weight.shape[0],        weight.shape[1]};
  if constexpr (cuda::available) {
    if (x.is_cuda()) cuda::multiply_few_rows(product, queue_for(x));
  }
  if constexpr (simd::available) {
    constexpr int64_t worth_a_thread = 1 << 15;
    const auto multiply = [&](int64_t begin, int64_t end) { simd::multiply_few_rows(product, begin, end); };
    if (x.is_cpu()) at::parallel_for(0, product.outputs, worth_a_thread / product.inputs + 1, multiply);
  }
  return y;
}

}  // namespace

FewRows::FewRows(bool wanted) : before_(std::exchange(rows_are_few, wanted)) {}
FewRows::~FewRows() { rows_are_few = before_; }

bool widens_as_it_reads(at::Device device, Kernels kernels) {
  return kernels == Kernels::fast && (device.is_cuda() ? cuda::available : simd::available);
}

bool is_for_generation(const Tensor& x, const Weight& weight, Kernels kernels) {
  return weight.flat->is_narrow || suits_few_rows(x, weight, kernels);
}

Tensor generation_linear(const Tensor& x, const Projection& projection, Kernels kernels) {
  if (projection.weight.flat->is_nf4 || !suits_few_rows(x, projection.weight, kernels)) {
    const Unpacked ready(projection.weight, x, kernels);
    Projection wide = projection;
    wide.weight = ready.weight();
    return linear(x, wide, kernels);
  }
  const Tensor input = x.contiguous();
  Tensor y = few_row_product(input, projection.weight, projection.bias);
  for (const Adapter& adapter : projection.adapters) {
    const Tensor change = few_row_product(few_row_product(input, adapter.a, {}), adapter.b, {});
    y.narrow(1, adapter.first_row, adapter.b.shape[0]).add_(change.mul_(projection.lora_scale));
  }
  return y;
}

}  // namespace fettle::engine
