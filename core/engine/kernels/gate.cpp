#include "core/engine/kernels/gate.h"

#include "core/engine/kernels/autograd.h"
#include "core/engine/kernels/launch.h"
#include "core/engine/kernels/ops.h"

namespace fettle::engine {
namespace {

std::optional<GateCurve> curve_of(Activation activation) {
  constexpr float twice_root_of_two_over_pi = 1.5957691216F;
  if (activation == Activation::silu) return GateCurve{1, 0};
  if (activation != Activation::gelu_tanh) return std::nullopt;
  return GateCurve{twice_root_of_two_over_pi, 0.044715F * twice_root_of_two_over_pi};
}

Tensor fused_gate(const Tensor& stacked, GateCurve curve) {
  const Tensor y = stacked.new_empty({stacked.size(0), stacked.size(1) / 2});
  launch(Gate{stacked.data_ptr(), curve, y.data_ptr()}, y);
  return record(y, {stacked}, false, [kept = stacked.detach(), curve](const Tensor& grad) {
    const Tensor dy = grad.contiguous();
    const Tensor d_stacked = empty_as(kept);
    launch(GateBackward{kept.data_ptr(), curve, dy.data_ptr(), d_stacked.data_ptr()}, dy);
    return std::vector{d_stacked};
  });
}

}  // namespace

Tensor gate(const Tensor& stacked, Activation activation, Kernels kernels) {
  const std::optional<GateCurve> curve = curve_of(activation);
  if (curve && suits_rows(stacked, kernels) && stacked.size(1) / 2 % simd::block == 0)
    return fused_gate(stacked, *curve);
  const std::vector<Tensor> halves = stacked.chunk(2, 1);
  return activate(halves[0], {}, activation, kernels).mul(halves[1]);
}

}  // namespace fettle::engine
