#include "core/engine/kernels/matrix_product.h"

#include <ATen/Context.h>
#include <ATen/cpu/Utils.h>
#include <ATen/cuda/CUDAContextLight.h>
#include <ATen/cuda/Exceptions.h>

#include "core/engine/device.h"
#include "core/engine/kernels/launch.h"
#include "core/engine/kernels/simd/product.h"

namespace fettle::engine {
namespace {

/// cuBLAS is called directly because a short step is bound by the host's time per call, and because that can add
/// half-precision products into fp32.
void multiply_on_gpu(const MatrixProduct& product) {
  const auto& [a, b, c, adds, bias, terms] = product;
  const auto type_of = [](const MatrixView& x) {
    const cudaDataType half = x.type == at::kHalf ? CUDA_R_16F : CUDA_R_16BF;
    return x.type == at::kFloat ? CUDA_R_32F : half;
  };
  const bool tf32 = a.type == at::kFloat && at::globalContext().allowTF32CuBLAS();
  const auto how = [](const MatrixView& x) { return x.transposed ? CUBLAS_OP_T : CUBLAS_OP_N; };
  const auto size = [](int64_t value) { return static_cast<int>(value); };
  const float one = 1;
  const float kept = adds ? 1 : 0;
  // cuBLAS stores by columns, so it computes the transpose: bᵀ × aᵀ.
  TORCH_CUDABLAS_CHECK(cublasGemmEx(at::cuda::getCurrentCUDABlasHandle(), how(b), how(a), size(b.columns()),
                                    size(a.rows()), size(a.columns()), &one, b.data, type_of(b), size(b.stride), a.data,
                                    type_of(a), size(a.stride), &kept, c.data, type_of(c), size(c.stride),
                                    tf32 ? CUBLAS_COMPUTE_32F_FAST_TF32 : CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT));
  for (const LowRankTerm& term : terms)
    multiply_on_gpu({term.a, term.b, c.columns(term.first_column, term.b.columns()), true});
}

simd::Factor factor_of(const MatrixView& x) {
  return {static_cast<const float*>(x.data), x.transposed ? 1 : x.stride, x.transposed ? x.stride : 1};
}

/// Some columns of a product, with the term that covers them, if there is one.
void multiply_columns(const MatrixProduct& whole, int64_t first, int64_t count, const LowRankTerm* term) {
  if (count == 0) return;
  const MatrixView c = whole.c.columns(first, count);
  simd::Product product{.a = factor_of(whole.a),
                        .b = factor_of(whole.b.columns(first, count)),
                        .c = static_cast<float*>(c.data),
                        .c_stride = c.stride,
                        .rows = c.rows(),
                        .columns = count,
                        .depth = whole.a.columns(),
                        .bias = whole.bias != nullptr ? static_cast<const float*>(whole.bias) + first : nullptr,
                        .adds = whole.adds,
                        .in_bf16 = rounds_products_to_bf16()};
  const bool fuses = term != nullptr && term->a.columns() <= simd::most_extra_depth;
  if (fuses) product.extra = {factor_of(term->a), factor_of(term->b), term->a.columns()};

  constexpr int64_t worth_a_thread = 1 << 19;
  const auto parts = static_cast<int>(
      std::clamp<int64_t>(product.rows * product.columns * product.depth / worth_a_thread, 1, at::get_num_threads()));
  at::parallel_for(0, parts, 1, [&](int64_t begin, int64_t end) {
    if constexpr (simd::available) {
      for (int64_t part = begin; part < end; ++part) simd::multiply(product, static_cast<int>(part), parts);
    }
  });
  if (term != nullptr && !fuses) multiply_columns({term->a, term->b, c, true}, 0, count, nullptr);
}

void multiply_on_cpu(const MatrixProduct& product) {
  int64_t done = 0;
  for (const LowRankTerm& term : product.terms) {
    multiply_columns(product, done, term.first_column - done, nullptr);
    multiply_columns(product, term.first_column, term.b.columns(), &term);
    done = term.first_column + term.b.columns();
  }
  multiply_columns(product, done, product.c.columns() - done, nullptr);
}

}  // namespace

MatrixView MatrixView::columns(int64_t first, int64_t count) const {
  MatrixView part = *this;
  part.data = static_cast<char*>(data) + first * (transposed ? stride : 1) * c10::elementSize(type);
  (transposed ? part.stored_rows : part.stored_columns) = count;
  return part;
}

MatrixView matrix_of(const Tensor& x) {
  TORCH_CHECK(x.dim() == 2 && x.is_contiguous(), "A product needs a contiguous matrix");
  return {x.data_ptr(), x.scalar_type(), x.size(0), x.size(1), x.size(1)};
}

MatrixView matrix_of(const Weight& weight) {
  return {weight.value_data(), weight.flat->values.scalar_type(), weight.shape[0], weight.shape[1], weight.shape[1]};
}

MatrixView gradient_of(const Weight& weight) {
  return {weight.grad_data(), at::kFloat, weight.shape[0], weight.shape[1], weight.shape[1]};
}

bool suits_products(const Tensor& x, Kernels kernels) {
  if constexpr (simd::available) {
    // LibTorch multiplies through oneDNN, which uses AMX and is then far faster than vectors are.
    static const bool has_amx = at::cpu::init_amx();
    if (suits_simd(x, kernels)) return simd::multiplies_fast() && !(has_amx && rounds_products_to_bf16());
  }
  return suits_cuda(x, kernels);
}

void multiply(const MatrixProduct& product, at::Device device) {
  if (device.is_cuda()) return multiply_on_gpu(product);
  multiply_on_cpu(product);
}

}  // namespace fettle::engine
