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
void call_cublas(const MatrixView& a, const MatrixView& b, const MatrixView& c, float scale, bool adds) {
  const auto type_of = [](const MatrixView& x) {
    const cudaDataType half = x.type == at::kHalf ? CUDA_R_16F : CUDA_R_16BF;
    return x.type == at::kFloat ? CUDA_R_32F : half;
  };
  const bool tf32 = a.type == at::kFloat && at::globalContext().allowTF32CuBLAS();
  const auto how = [](const MatrixView& x) { return x.transposed ? CUBLAS_OP_T : CUBLAS_OP_N; };
  const auto size = [](int64_t value) { return static_cast<int>(value); };
  const float kept = adds ? 1 : 0;
  // cuBLAS stores by columns, so it computes the transpose: bᵀ × aᵀ.
  TORCH_CUDABLAS_CHECK(cublasGemmEx(at::cuda::getCurrentCUDABlasHandle(), how(b), how(a), size(b.columns()),
                                    size(a.rows()), size(a.columns()), &scale, b.data, type_of(b), size(b.stride),
                                    a.data, type_of(a), size(a.stride), &kept, c.data, type_of(c), size(c.stride),
                                    tf32 ? CUBLAS_COMPUTE_32F_FAST_TF32 : CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT));
}

void multiply_on_gpu(const MatrixProduct& product) {
  const auto& [a, b, c, adds, bias, terms, is_normwise, scale] = product;
  int64_t covered = 0;
  for (const LowRankTerm& term : terms) covered += term.b.columns();
  // A term's time goes to memory. Written first it needs no read, and the large product hides the read that it needs.
  const bool terms_first = covered == c.columns();
  if (!terms_first) call_cublas(a, b, c, scale, adds);
  for (const LowRankTerm& term : terms)
    call_cublas(term.a, term.b, c.columns(term.first_column, term.b.columns()), 1, adds || !terms_first);
  if (terms_first) call_cublas(a, b, c, scale, true);
}

simd::Factor factor_of(const MatrixView& x) {
  return {static_cast<const float*>(x.data), x.transposed ? 1 : x.stride, x.transposed ? x.stride : 1};
}

void multiply_on_cpu(const MatrixProduct& whole) {
  if (whole.c.columns() == 0) return;
  const auto fuses = [](const LowRankTerm& term) { return term.a.columns() <= simd::most_extra_depth; };
  std::vector<simd::ExtraProduct> extras;
  for (const LowRankTerm& term : whole.terms) {
    if (fuses(term))
      extras.push_back({factor_of(term.a), factor_of(term.b), term.a.columns(), term.first_column, term.b.columns()});
  }
  const simd::Product product{.a = factor_of(whole.a),
                              .b = factor_of(whole.b),
                              .c = static_cast<float*>(whole.c.data),
                              .c_stride = whole.c.stride,
                              .rows = whole.c.rows(),
                              .columns = whole.c.columns(),
                              .depth = whole.a.columns(),
                              .bias = static_cast<const float*>(whole.bias),
                              .adds = whole.adds,
                              .in_bf16 = rounds_products_to_bf16(),
                              .extras = extras,
                              .is_normwise = whole.is_normwise};

  constexpr int64_t worth_a_thread = 1 << 19;
  const auto parts = static_cast<int>(
      std::clamp<int64_t>(product.rows * product.columns * product.depth / worth_a_thread, 1, at::get_num_threads()));
  at::parallel_for(0, parts, 1, [&](int64_t begin, int64_t end) {
    if constexpr (simd::available) {
      for (int64_t part = begin; part < end; ++part) simd::multiply(product, static_cast<int>(part), parts);
    }
  });
  for (const LowRankTerm& term : whole.terms) {
    if (!fuses(term)) multiply_on_cpu({term.a, term.b, whole.c.columns(term.first_column, term.b.columns()), true});
  }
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
