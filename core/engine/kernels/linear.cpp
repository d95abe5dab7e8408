// A linear layer with its LoRA adapters, and their backward pass.
//
// The adapters' `a` are one matrix, so one product gives `low`: the input in all their ranks, times LoRA's scale.

#include <ATen/ops/addmm.h>

#include "core/engine/kernels/autograd.h"
#include "core/engine/kernels/few_rows.h"
#include "core/engine/kernels/launch.h"
#include "core/engine/kernels/matrix_product.h"
#include "core/engine/kernels/projection.h"
#include "core/engine/kernels/unpacked.h"

namespace fettle::engine {
namespace {

/// [adapters × rank, inputs], or nothing.
Weight stacked_a(const Projection& projection) {
  if (projection.adapters.empty()) return {};
  const Weight& first = projection.adapters.front().a;
  for (int64_t offset = first.offset; const Adapter& adapter : projection.adapters) {
    TORCH_CHECK(adapter.a.offset == offset, "A projection's adapters must be adjacent");
    offset += first.shape[0] * first.shape[1];
  }
  return first.rows(0, std::ssize(projection.adapters) * first.shape[0]);
}

/// What both implementations know in backward.
struct LinearCall {
  Projection projection;
  Weight a;
  bool needs_dx;
  Tensor low = {};  // [rows, adapters × rank]

  bool trains() const { return projection.weight.trainable() || a.trainable(); }
  /// Only under adapters: a saved model often gets a few rows at a time, and on those Winograd's kernel is slower.
  bool is_normwise() const { return a && !projection.weight.trainable(); }
};

/// cuBLAS scales as it multiplies, which saves a launch. On a CPU the caller scales.
void multiply_scaled(const MatrixView& a, const MatrixView& b, const MatrixView& c, double scale, at::Device device) {
  multiply({.a = a, .b = b, .c = c, .gpu_scale = static_cast<float>(scale)}, device);
}

Tensor fast_forward(const Tensor& x, const Weight& weight, LinearCall& call) {
  const auto& [stored, bias, adapters, scale] = call.projection;
  std::vector<LowRankTerm> terms;
  if (call.a) {
    call.low = x.new_empty({x.size(0), call.a.shape[0]});
    multiply_scaled(matrix_of(x), matrix_of(call.a).t(), matrix_of(call.low), scale, x.device());
    if (x.is_cpu()) call.low.mul_(scale);
  }
  for (const Adapter& adapter : adapters) {
    const int64_t rank = adapter.a.shape[0];
    terms.push_back(
        {adapter.first_row, matrix_of(call.low).columns(std::ssize(terms) * rank, rank), matrix_of(adapter.b).t()});
  }
  Tensor y = x.new_empty({x.size(0), weight.shape[0]});
  multiply({matrix_of(x), matrix_of(weight).t(), matrix_of(y), false, bias.value_data(), terms, call.is_normwise()},
           x.device());
  if (bias && y.is_cuda()) launch(AddBias{y.data_ptr(), bias.value_data()}, y);
  return y;
}

/// `x` is undefined if nothing trains.
Tensor fast_backward(const Tensor& x, const Tensor& dy, const Weight& weight, const LinearCall& call) {
  const auto& [stored, bias, adapters, scale] = call.projection;
  const at::Device device = dy.device();
  if (weight.trainable()) multiply({matrix_of(dy).t(), matrix_of(x), gradient_of(weight), true}, device);
  if (bias.trainable()) launch(SumColumns{dy.data_ptr()}, dy, {bias.grad_data()});

  const Tensor d_low = call.a ? empty_as(call.low) : Tensor();
  for (int64_t first = 0; const Adapter& adapter : adapters) {
    const int64_t rank = adapter.a.shape[0];
    const MatrixView own = matrix_of(dy).columns(adapter.first_row, adapter.b.shape[0]);
    multiply_scaled(own, matrix_of(adapter.b), matrix_of(d_low).columns(first, rank), scale, device);
    if (adapter.b.trainable())
      multiply({own.t(), matrix_of(call.low).columns(first, rank), gradient_of(adapter.b), true}, device);
    first += rank;
  }
  std::vector<LowRankTerm> terms;
  if (call.a) terms.push_back({0, matrix_of(dy.is_cpu() ? d_low.mul_(scale) : d_low), matrix_of(call.a)});
  if (call.a.trainable()) multiply({matrix_of(d_low).t(), matrix_of(x), gradient_of(call.a), true}, device);

  if (!call.needs_dx) return {};
  Tensor dx = dy.new_empty({dy.size(0), weight.shape[1]});
  multiply({matrix_of(dy), matrix_of(weight), matrix_of(dx), false, nullptr, terms, call.is_normwise()}, device);
  return dx;
}

Tensor stock_forward(const Tensor& x, const Weight& weight, LinearCall& call) {
  const auto& [stored, bias, adapters, scale] = call.projection;
  Tensor y = bias ? at::addmm(bias.value(), x, weight.value().t()) : x.mm(weight.value().t());
  if (call.a) call.low = x.mm(call.a.value().t()).mul_(scale);
  for (int64_t first = 0; const Adapter& adapter : adapters) {
    const int64_t rank = adapter.a.shape[0];
    y.narrow(1, adapter.first_row, adapter.b.shape[0]).add_(call.low.narrow(1, first, rank).mm(adapter.b.value().t()));
    first += rank;
  }
  return y;
}

Tensor stock_backward(const Tensor& x, const Tensor& dy, const Weight& weight, const LinearCall& call) {
  const auto& [stored, bias, adapters, scale] = call.projection;
  add_product_to_gradient(weight, dy, x);
  if (bias.trainable()) bias.grad().add_(dy.sum(0, false, at::kFloat));
  Tensor dx = call.needs_dx ? dy.mm(weight.value()) : Tensor();
  for (int64_t first = 0; const Adapter& adapter : adapters) {
    const int64_t rank = adapter.a.shape[0];
    const Tensor own = dy.narrow(1, adapter.first_row, adapter.b.shape[0]);
    const Tensor d_low = own.mm(adapter.b.value()).mul_(scale);
    add_product_to_gradient(adapter.b, own, call.low.narrow(1, first, rank));
    add_product_to_gradient(adapter.a, d_low, x);
    if (call.needs_dx) dx.addmm_(d_low, adapter.a.value());
    first += rank;
  }
  return dx;
}

}  // namespace

void add_product_to_gradient(const Weight& weight, const Tensor& dy, const Tensor& x) {
  if (!weight.trainable()) return;
  if (dy.scalar_type() == at::kFloat) {
    weight.grad().addmm_(dy.t(), x);
  } else {
    weight.grad().add_(dy.t().mm(x));
  }
}

Tensor linear(const Tensor& x, const Projection& projection, Kernels kernels, const RemakeInput& remake) {
  if (is_for_generation(x, projection.weight, kernels)) return generation_linear(x, projection, kernels);
  const bool fast = suits_products(x, kernels) && x.is_contiguous() && projection.weight.shape[0] % simd::block == 0;
  LinearCall call{projection, stacked_a(projection), x.requires_grad()};
  const Tensor input = x.detach();
  const Tensor y = (fast ? fast_forward : stock_forward)(input, Unpacked(projection.weight, x, kernels).weight(), call);

  const bool trains = call.trains();
  const Tensor kept = trains && !remake ? input : Tensor();
  return record(y, {x}, trains, [fast, kernels, kept, remake, call = std::move(call)](const Tensor& dy) {
    const Tensor saved = call.trains() && remake ? remake() : kept;
    const Unpacked ready(call.projection.weight, dy, kernels);
    return std::vector{fast ? fast_backward(saved, dy.contiguous(), ready.weight(), call)
                            : stock_backward(saved, dy, ready.weight(), call)};
  });
}

}  // namespace fettle::engine
