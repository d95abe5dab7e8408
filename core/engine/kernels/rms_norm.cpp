#include "core/engine/kernels/rms_norm.h"

#include "core/engine/kernels/autograd.h"
#include "core/engine/kernels/launch.h"
#include "core/engine/kernels/ops.h"

namespace fettle::engine {
namespace {

NormedStream fused_rms_norm(const Tensor& x, const Tensor& residual, const RmsNorm& norm) {
  const Tensor sum = residual.defined() ? empty_as(x) : x.detach();
  const Tensor spreads = x.new_empty({x.size(0), 2}, at::kFloat);
  const Tensor y = empty_as(x);
  launch(AddRmsNorm{x.data_ptr(), data_or_null(residual), norm.scale_data(), static_cast<float>(norm.epsilon),
                    sum.data_ptr(), static_cast<RowSpread*>(spreads.data_ptr()), y.data_ptr()},
         x);
  record_jointly({sum, y}, {x, residual}, norm.scale.trainable(),
                 [kept = sum.detach(), spreads, norm](const std::vector<Tensor>& grads) {
                   if (!grads[1].defined()) return std::vector{grads[0], grads[0]};
                   const Tensor d_stream = contiguous_if_defined(grads[0]);
                   const Tensor dy = grads[1].contiguous();
                   const Tensor dx = empty_as(kept);
                   launch(AddRmsNormBackward{kept.data_ptr(), static_cast<const RowSpread*>(spreads.data_ptr()),
                                             norm.scale_data(), dy.data_ptr(), data_or_null(d_stream), dx.data_ptr()},
                          kept, {norm.scale.grad_data()});
                   return std::vector{dx, dx};
                 });
  return {sum, y};
}

}  // namespace

Tensor rms_norm(const Tensor& x, const RmsNorm& norm, Kernels kernels) {
  return add_and_rms_norm(x, {}, norm, kernels).normed;
}

NormedStream add_and_rms_norm(const Tensor& x, const Tensor& residual, const RmsNorm& norm, Kernels kernels) {
  if (suits_rows(x, kernels) && (x.is_cpu() || x.size(1) <= cuda::widest_norm))
    return fused_rms_norm(x, contiguous_if_defined(residual), norm);
  const Tensor sum = residual.defined() ? x.add(residual) : x;
  return {sum, stock_rms_norm(sum, norm)};
}

Tensor stock_rms_norm(const Tensor& x, const RmsNorm& norm) {
  const Tensor wide = x.to(at::kFloat);
  const Tensor scale = use(norm.scale).to(at::kFloat).add(norm.adds_one ? 1 : 0);
  return wide.mul(wide.square().mean(-1, true).add(norm.epsilon).rsqrt()).mul(scale).to(x.scalar_type());
}

}  // namespace fettle::engine
