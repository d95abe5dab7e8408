#include "core/engine/selftest/nf4_check.h"

#include <ATen/ops/randn.h>

#include "core/engine/device.h"
#include "core/engine/kernels/nf4.h"
#include "core/engine/kernels/unpacked.h"

namespace fettle::engine {

double nf4_error(Kernels kernels, at::Device device, at::ScalarType type) {
  constexpr int64_t rows = 1000;
  constexpr int64_t columns = 80;
  seed_generator(at::kCPU, 1);
  const Tensor matrix = at::randn({rows, columns}).mul(at::randn({rows, 1}));
  matrix.narrow(0, 8, 4).zero_();
  const Tensor expected =
      expand_nf4(quantize_nf4(matrix, Kernels::reference), type, Kernels::reference).view({rows, columns});

  FlatTensors flat;
  flat.values = quantize_nf4(matrix, kernels).to(device);
  flat.is_nf4 = true;
  // These rows neither start nor end with a block.
  const Unpacked found(Weight{&flat, 0, {rows, columns}}.rows(3, rows - 4), expected, kernels);
  return found.weight().value().cpu().ne(expected.narrow(0, 3, rows - 4)).to(at::kDouble).mean().item<double>();
}

}  // namespace fettle::engine
