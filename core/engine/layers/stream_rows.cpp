#include "core/engine/layers/stream_rows.h"

#include "core/engine/kernels/autograd.h"

namespace fettle::engine {

Tensor StreamRows::for_every_token(const Tensor& x) const {
  return distinct_ != nullptr ? take_rows(x, distinct_->of_tokens) : x;
}

Tensor StreamRows::for_tokens(const Tensor& x, const Tensor& chosen) const {
  return take_rows(x, distinct_ != nullptr ? distinct_->of_tokens.index_select(0, chosen) : chosen);
}

Tensor take_rows(const Tensor& x, const Tensor& indices) {
  if (!indices.defined()) return x;
  return record(x.detach().index_select(0, indices), {x}, false,
                [indices, shape = x.sizes().vec()](const Tensor& grad) {
                  const Tensor sums = grad.new_zeros(shape, at::kFloat).index_add_(0, indices, grad.to(at::kFloat));
                  return std::vector{sums.to(grad.dtype())};
                });
}

}  // namespace fettle::engine
