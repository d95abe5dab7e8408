#include "core/engine/kernels/ops.h"

#include <ATen/ops/dropout.h>
#include <ATen/ops/gelu.h>
#include <ATen/ops/layer_norm.h>
#include <ATen/ops/silu.h>

#include "core/engine/kernels/autograd.h"
#include "core/engine/kernels/launch.h"

namespace fettle::engine {
namespace {

Tensor biased(const Tensor& x, const Weight& bias) { return bias ? x.add(use(bias)) : x; }
bool has_keys(const Dropout& dropout) { return dropout.rate == 0 || dropout.row_keys != nullptr; }

Tensor fused_gelu(const Tensor& x, const Weight& bias) {
  const Tensor y = empty_as(x);
  launch(BiasGelu{x.data_ptr(), bias.value_data(), y.data_ptr()}, x);
  return record(y, {x}, bias.trainable(), [x, bias](const Tensor& grad) {
    const Tensor dy = grad.contiguous();
    const Tensor dx = empty_as(x);
    launch(BiasGeluBackward{x.data_ptr(), bias.value_data(), dy.data_ptr(), dx.data_ptr()}, x, {bias.grad_data()});
    return std::vector{dx};
  });
}

// Backward draws a dropout mask again instead of storing it.

Tensor fused_norm(const Branch& branch, const Norm& norm) {
  const Tensor& x = branch.x;
  const Tensor residual = contiguous_if_defined(branch.residual);
  const Tensor sum = branch.bias || branch.dropout.rate > 0 || residual.defined() ? empty_as(x) : x;
  const Tensor spreads = x.new_empty({x.size(0), 2}, at::kFloat);
  const Tensor y = empty_as(x);
  launch(AddNorm{x.data_ptr(), branch.bias.value_data(), branch.dropout, data_or_null(residual),
                 norm.scale.value_data(), norm.shift.value_data(), static_cast<float>(norm.epsilon), sum.data_ptr(),
                 static_cast<RowSpread*>(spreads.data_ptr()), y.data_ptr()},
         x);
  const Tensor scale = norm.copies_scale ? norm.scale.value().clone() : Tensor();
  return record(y, {x, residual}, norm.scale.trainable() || branch.bias.trainable(),
                [sum, spreads, norm, scale, bias = branch.bias, dropout = branch.dropout](const Tensor& grad) {
                  const Tensor dy = grad.contiguous();
                  const Tensor d_sum = empty_as(sum);
                  const Tensor dx = dropout.rate > 0 ? empty_as(sum) : d_sum;
                  launch(AddNormBackward{sum.data_ptr(), static_cast<const RowSpread*>(spreads.data_ptr()),
                                         scale.defined() ? scale.data_ptr() : norm.scale.value_data(), dropout,
                                         dy.data_ptr(), d_sum.data_ptr(), dx.data_ptr()},
                         sum, {bias.grad_data(), norm.scale.grad_data(), norm.shift.grad_data()});
                  return std::vector{dx, d_sum};
                });
}

Tensor simd_drop(const Tensor& x, const Dropout& dropout, const Tensor& residual) {
  Tensor y = empty_as(x);
  run_in_bands({0, x.size(0), x.size(1), {}}, [&](const RowRange& band) {
    if constexpr (simd::available)
      simd::drop(floats(x), dropout, static_cast<const float*>(data_or_null(residual)), floats(y), band);
  });
  return y;
}

}  // namespace

Tensor use(const Weight& weight) {
  if (!weight) return {};
  // A copy, because a view that autograd saved would keep the block's whole buffer from being freed.
  return record(weight.value().clone(), {}, weight.trainable(), [weight](const Tensor& grad) {
    weight.grad().add_(grad);
    return std::vector<Tensor>();
  });
}

Tensor embed(const Tensor& ids, const Weight& table, int64_t padding) {
  // A frozen table may lie in main memory: see `keeps_table_on_host`.
  const Tensor stored = table.value().index_select(0, ids.to(table.flat->values.device())).to(ids.device());
  return record(table.flat->is_narrow ? stored.to(at::kFloat) : stored, {}, table.trainable(), [=](const Tensor& grad) {
    if (RowGradients* rows = table.row_gradients()) {
      const Tensor dy = grad.contiguous();
      rows->add({ids.const_data_ptr<int64_t>(), static_cast<size_t>(ids.size(0))}, floats(dy), padding);
    } else {
      // The padding's row is not cleared, because a tied head has added to it.
      const Tensor dy = padding < 0 ? grad : grad.masked_fill(ids.eq(padding).unsqueeze(1), 0);
      table.grad().index_add_(0, ids, dy.to(at::kFloat));
    }
    return std::vector<Tensor>();
  });
}

Tensor activate(const Tensor& x, const Weight& bias, Activation activation, Kernels kernels) {
  if (activation == Activation::gelu && suits_rows(x, kernels)) return fused_gelu(x, bias);
  const Tensor sum = biased(x, bias);
  switch (activation) {
    case Activation::gelu: return at::gelu(sum);
    case Activation::gelu_tanh: return at::gelu(sum, "tanh");
    case Activation::relu: return sum.relu();
    case Activation::silu: return at::silu(sum);
    case Activation::tanh: break;
  }
  return sum.tanh();
}

Tensor join(const Branch& branch, Kernels kernels) {
  const Tensor x = biased(branch.x, branch.bias);
  const Dropout dropout = branch.dropout;
  if (dropout.rate > 0 && has_keys(dropout) && x.is_cpu() && suits_rows(x, kernels)) {
    return record(simd_drop(x, dropout, contiguous_if_defined(branch.residual)), {x, branch.residual}, false,
                  [dropout](const Tensor& dy) {
                    return std::vector{simd_drop(dy.contiguous(), dropout, {}), dy};
                  });
  }
  const Tensor dropped = dropout.rate > 0 ? at::dropout(x, dropout.rate, true) : x;
  return branch.residual.defined() ? dropped.add(branch.residual) : dropped;
}

Tensor join_and_norm(const Branch& branch, const Norm& norm, Kernels kernels) {
  const int64_t width = branch.x.size(1);
  if (suits_rows(branch.x, kernels) && has_keys(branch.dropout) && width <= cuda::widest_norm)
    return fused_norm(branch, norm);
  return at::layer_norm(join(branch, kernels), {width}, use(norm.scale), use(norm.shift), norm.epsilon);
}

}  // namespace fettle::engine
