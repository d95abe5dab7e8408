#include "core/engine/kernels/nf4.h"

#include <ATen/ops/bucketize.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/stack.h>

#include <cmath>

#include "core/engine/device.h"
#include "core/engine/kernels/cuda/nf4.h"
#include "core/engine/kernels/launch.h"

namespace fettle::engine {
namespace {

constexpr int64_t blocks_worth_a_thread = 1024;
constexpr float least_nf4_scale = 1e-38F;

constexpr auto nf4_midpoints = [] {
  std::array<float, nf4::levels.size() - 1> between{};
  for (size_t i = 0; i < between.size(); ++i) between[i] = (nf4::levels[i] + nf4::levels[i + 1]) / 2;
  return between;
}();

/// The two levels of each byte, so that one load decodes both.
constexpr auto nf4_pairs = [] {
  std::array<float, 2 * 256> pairs{};
  for (size_t byte = 0; byte < 256; ++byte) {
    pairs[2 * byte] = nf4::levels[byte / 16];
    pairs[2 * byte + 1] = nf4::levels[byte % 16];
  }
  return pairs;
}();

/// A tie goes to the lower level.
inline unsigned nearest_level(float x) {
  const float* between = nf4_midpoints.data();
  unsigned code = 8 * static_cast<unsigned>(x > between[7]);
  code += 4 * static_cast<unsigned>(x > between[code + 3]);
  code += 2 * static_cast<unsigned>(x > between[code + 1]);
  return code + static_cast<unsigned>(x > between[code]);
}

void quantize_block(const float* values, nf4::Block& block) {
  float scale = 0;
  // A NaN spreads to its block, so that a damaged model is not mended in silence.
  for (int64_t i = 0; i < nf4::block_values; ++i)
    scale = std::isnan(values[i]) ? values[i] : std::max(scale, std::abs(values[i]));
  block.scale = scale;
  const float inverse = 1 / std::max(scale, least_nf4_scale);
  for (uint8_t& byte : block.codes) {
    byte = static_cast<uint8_t>(nearest_level(values[0] * inverse) << 4U | nearest_level(values[1] * inverse));
    values += 2;
  }
}

template <class T>
void expand_on_cpu(const Tensor& packed, const Tensor& values) {
  const auto* blocks = static_cast<const nf4::Block*>(packed.const_data_ptr());
  T* first = values.data_ptr<T>();
  at::parallel_for(0, packed.numel() / nf4::block_words, blocks_worth_a_thread, [=](int64_t begin, int64_t end) {
    const float* pairs = nf4_pairs.data();
    T* out = first + begin * nf4::block_values;
    for (const nf4::Block* block = blocks + begin; block != blocks + end; ++block) {
      const float scale = block->scale;
      for (const size_t byte : block->codes) {
        const float high = pairs[2 * byte] * scale;
        const float low = pairs[2 * byte + 1] * scale;
        *out++ = static_cast<T>(high);
        *out++ = static_cast<T>(low);
      }
    }
  });
}

Tensor levels_on(at::Device device) { return upload(std::vector(nf4::levels.begin(), nf4::levels.end()), device); }

Tensor stock_quantize(const Tensor& values) {
  const Tensor blocks = values.view({-1, nf4::block_values});
  const Tensor scales = blocks.abs().amax(1, /*keepdim=*/true);
  const Tensor levels = levels_on(at::kCPU);
  const Tensor between = levels.slice(0, 0, -1).add(levels.slice(0, 1)).div(2);
  const Tensor codes = at::bucketize(blocks.mul(scales.clamp_min(least_nf4_scale).reciprocal()), between);
  const Tensor bytes = codes.slice(1, 0, {}, 2).mul(16).add(codes.slice(1, 1, {}, 2)).to(at::kByte);
  return at::cat({scales.view(at::kByte), bytes}, 1).flatten().view(at::kFloat);
}

/// In pieces, because its indices take several times the memory of the result.
void stock_expand(const Tensor& packed, const Tensor& values) {
  constexpr int64_t piece = 1 << 15;
  const Tensor levels = levels_on(packed.device());
  const Tensor blocks = packed.view({-1, nf4::block_words});
  for (int64_t first = 0; first < blocks.size(0); first += piece) {
    const Tensor some = blocks.slice(0, first, first + piece);
    const Tensor bytes = some.view(at::kByte).slice(1, sizeof(float)).to(at::kInt);  // [blocks, 32]
    const Tensor codes = at::stack({bytes.div(16, "floor"), bytes.remainder(16)}, 2).flatten();
    const Tensor scaled = levels.index_select(0, codes).view({-1, nf4::block_values}).mul_(some.slice(1, 0, 1));
    values.view({-1, nf4::block_values}).slice(0, first, first + piece).copy_(scaled);
  }
}

}  // namespace

Tensor quantize_nf4(const Tensor& values, Kernels kernels) {
  TORCH_CHECK(values.is_cpu() && values.numel() % nf4::block_values == 0, "nf4 takes whole blocks, on the host");
  const Tensor wide = values.to(at::kFloat).contiguous();
  if (kernels != Kernels::fast) return stock_quantize(wide);
  Tensor packed = wide.new_empty({nf4::words_of(wide.numel())});
  const float* from = floats(wide);
  auto* blocks = static_cast<nf4::Block*>(packed.data_ptr());
  at::parallel_for(0, wide.numel() / nf4::block_values, blocks_worth_a_thread, [=](int64_t begin, int64_t end) {
    for (int64_t i = begin; i < end; ++i) quantize_block(from + i * nf4::block_values, blocks[i]);
  });
  return packed;
}

Tensor expand_nf4(const Tensor& packed, at::ScalarType type, Kernels kernels) {
  const int64_t blocks = packed.numel() / nf4::block_words;
  Tensor values = packed.new_empty({blocks * nf4::block_values}, type);
  if (suits_cuda(packed, kernels)) {
    if constexpr (cuda::available) cuda::expand_nf4(floats(packed), blocks, values.data_ptr(), queue_for(values));
  } else if (kernels != Kernels::fast || !packed.is_cpu()) {
    stock_expand(packed, values);
  } else if (type == at::kFloat) {
    expand_on_cpu<float>(packed, values);
  } else {
    (type == at::kHalf ? expand_on_cpu<at::Half> : expand_on_cpu<at::BFloat16>)(packed, values);
  }
  return values;
}

}  // namespace fettle::engine
