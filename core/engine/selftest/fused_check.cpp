#include "core/engine/selftest/fused_check.h"

#include <ATen/ops/randn.h>

#include "core/base/random.h"
#include "core/engine/device.h"
#include "core/engine/kernels/autograd.h"
#include "core/engine/kernels/launch.h"
#include "core/engine/kernels/ops.h"
#include "core/engine/kernels/projection.h"
#include "core/engine/optim/update.h"
#include "core/engine/selftest/attention_check.h"

namespace fettle::engine {
namespace {

// None fills whole patches, blocks or bands, and each needs more than one of them.
constexpr int64_t rows = 67;
constexpr int64_t hidden = 144;
constexpr int64_t intermediate = 592;
constexpr std::array<std::array<int64_t, 2>, 7> shapes = {{{hidden, hidden},
                                                           {hidden},
                                                           {intermediate, hidden},
                                                           {intermediate},
                                                           {hidden, intermediate},
                                                           {hidden},
                                                           {2 * hidden}}};

struct Block {
  Block() {
    seed_generator(at::kCPU, 1);
    int64_t size = 0;
    for (const auto& [height, width] : shapes) size += height * std::max<int64_t>(width, 1);
    parameters = at::randn({size}).mul(0.1);
    x = at::randn({rows, hidden});
    dy = at::randn({rows, hidden});
  }

  /// The output, the gradient of what is dropped, that of the input, and those of the parameters. The reference is
  /// given `mask`, since it cannot draw the same one.
  std::vector<Tensor> solve(Kernels kernels, at::Device device, at::ScalarType type, const Dropout& dropout,
                            const Tensor& mask) const {
    const FlatTensors flat{parameters.to(type).to(device), zeros(parameters.sizes(), device), true};
    std::vector<Weight> w;
    for (int64_t offset = 0; const auto& [height, width] : shapes) {
      w.push_back({&flat, offset, {height}});
      if (width > 0) w.back().shape.push_back(width);
      offset += c10::multiply_integers(w.back().shape);
    }
    const Tensor input = x.to(type).to(device).detach().requires_grad_(true);
    const Tensor probe = zeros(x.sizes(), device, type).requires_grad_(true);
    const Tensor up = linear(linear(input, {w[0], w[1]}, kernels), {w[2]}, kernels);
    const Tensor down = linear(activate(up, w[3], Activation::gelu, kernels), {w[4]}, kernels).add(probe);
    const Branch branch =
        mask.defined() ? Branch{down.add(use(w[5])).mul(mask), {}, {}, input} : Branch{down, w[5], dropout, input};
    const Tensor y = join_and_norm(branch, {w[6].rows(0, hidden), w[6].rows(hidden, hidden), 1e-5}, kernels);
    backpropagate({y}, {dy.to(type).to(device)});

    std::vector<Tensor> results = {y.detach(), probe.grad(), input.grad()};
    for (const Weight& weight : w) results.push_back(weight.grad());
    for (Tensor& result : results) result = result.cpu().to(at::kFloat);
    return results;
  }

  Tensor parameters;
  Tensor x;
  Tensor dy;
};

/// How far the weights and their copies have moved.
std::vector<Tensor> take_steps(Kernels kernels, at::Device device, at::ScalarType type) {
  constexpr int64_t size = 1003;
  seed_generator(at::kCPU, 1);
  const Tensor start = at::randn({size}).mul(0.01);
  const auto fresh = [&](at::ScalarType as) { return zeros({size}, device, as); };
  const ParamSlice slice{
      true, fresh(at::kFloat).copy_(start), fresh(at::kFloat), fresh(at::kFloat), fresh(at::kFloat), fresh(type)};
  for (int64_t number = 1; const float factor : {1.F, 0.F, 0.01F, 3.F}) {
    slice.grads.add_(at::randn({size}).to(device));
    apply({number, 0.1, 0.5, upload(std::vector{factor}, device)}, {&slice, 1}, kernels);
    number += factor != 0 ? 1 : 0;
  }
  return {slice.weights.cpu().sub(start), slice.values.cpu().sub(start)};
}

}  // namespace

double block_error(at::Device device, at::ScalarType type, double dropout) {
  std::vector<int32_t> keys(rows);
  for (size_t i = 0; i < keys.size(); ++i) keys[i] = static_cast<int32_t>(mix(1, i));
  const Tensor row_keys = upload(keys, device);
  const Block block;
  const std::vector<Tensor> found =
      block.solve(Kernels::fast, device, type, {dropout, 1, static_cast<const uint32_t*>(row_keys.data_ptr())}, {});
  const Tensor kept = dropout > 0 ? found[1].ne(0).to(at::kFloat) : zeros({1}, at::kCPU).add(1);
  const double share = kept.mean().item<double>();
  TORCH_CHECK(std::abs(share - (1 - dropout)) < 0.02, "Dropout keeps a share of ", share);
  return relative_error(found, block.solve(Kernels::plain, at::kCPU, at::kFloat, {}, kept.div(1 - dropout)));
}

double optimizer_error(at::Device device, at::ScalarType type) {
  return relative_error(take_steps(Kernels::fast, device, type), take_steps(Kernels::plain, at::kCPU, at::kFloat));
}

}  // namespace fettle::engine
