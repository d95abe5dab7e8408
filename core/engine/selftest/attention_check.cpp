#include "core/engine/selftest/attention_check.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/randn.h>

#include "core/base/random.h"
#include "core/engine/device.h"
#include "core/engine/kernels/autograd.h"

namespace fettle::engine {
namespace {

constexpr int64_t key_heads = 3;

struct Problem {
  Problem(const AttentionCase& shape, at::Device device)
      : keys({1, 2, 7, 16, 33, 130, 211}, device),
        cls_rows(std::vector<int64_t>(keys.count(), 1), device),
        attention{shape.first_only ? &cls_rows : &keys, &keys, 1 / std::sqrt(shape.head_dim), shape.mask} {
    seed_generator(at::kCPU, 1);
    const auto random = [&](const Sequences& rows, int64_t group) {
      return at::randn({rows.offsets.back(), key_heads * group, shape.head_dim});
    };
    inputs = {random(*attention.queries, shape.group), random(keys, 1), random(keys, 1)};
    d_out = random(*attention.queries, shape.group);
  }

  /// The output, then the gradients of q, k and v, in fp32 on the host.
  std::vector<Tensor> solve(Kernels kernels, at::ScalarType type) const {
    const at::Device device = keys.device_offsets.device();
    std::vector<Tensor> leaves;
    for (const Tensor& input : inputs) leaves.push_back(input.to(type).to(device).detach().requires_grad_(true));
    const Tensor out = attend(leaves[0], leaves[1], leaves[2], attention, kernels);
    backpropagate({out}, {d_out.to(type).to(device)});
    std::vector<Tensor> results = {out.detach().cpu().to(at::kFloat)};
    for (const Tensor& leaf : leaves) results.push_back(leaf.grad().cpu().to(at::kFloat));
    return results;
  }

  Sequences keys;
  Sequences cls_rows;
  Attention attention;
  std::vector<Tensor> inputs;
  Tensor d_out;
};

}  // namespace

double tolerance_of(at::ScalarType type) {
  if (type == at::kFloat) return 1e-4;
  return type == at::kHalf ? 5e-3 : 3e-2;
}

double relative_error(const std::vector<Tensor>& found, const std::vector<Tensor>& expected) {
  double summed = 0;  // Unlike a maximum, a sum keeps a NaN.
  for (size_t i = 0; i < found.size(); ++i)
    summed += found[i].sub(expected[i]).norm().div(expected[i].norm()).item<double>();
  return summed / static_cast<double>(found.size());
}

double attention_error(const AttentionCase& shape, Kernels kernels, at::Device device, at::ScalarType type) {
  return relative_error(Problem(shape, device).solve(kernels, type),
                        Problem(shape, at::kCPU).solve(Kernels::reference, at::kFloat));
}

double attention_dropout_error(Kernels kernels, at::Device device, at::ScalarType type, const AttentionMask& mask) {
  Problem problem({32, mask, false}, device);
  std::vector<uint32_t> row_keys(problem.keys.offsets.back());
  for (size_t i = 0; i < row_keys.size(); ++i) row_keys[i] = static_cast<uint32_t>(mix(1, i));
  problem.attention.dropout = {0.5, 1, row_keys.data()};
  const std::vector<Tensor> results = problem.solve(kernels, type);
  // The output is linear in v, so these two products per head are equal if both passes drew the same masks.
  const auto product = [](const Tensor& a, const Tensor& b) {
    return a.transpose(0, 1).transpose(1, 2).matmul(b.transpose(0, 1));
  };
  const Tensor forward = product(problem.d_out, results[0]);
  return product(results[3], problem.inputs[2]).sub(forward).norm().div(forward.norm()).item<double>();
}

}  // namespace fettle::engine
