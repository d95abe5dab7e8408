#include "core/engine/selftest/start_up.h"

#include "core/base/text.h"
#include "core/engine/device.h"
#include "core/engine/selftest/attention_check.h"
#include "core/engine/selftest/decoder_check.h"
#include "core/engine/selftest/fused_check.h"
#include "core/engine/selftest/nf4_check.h"
#include "core/workers/protocol/findings.h"

namespace fettle::engine {
namespace {

std::vector<AttentionCase> attention_cases(const BackboneSpec& spec) {
  const int64_t width = spec.head_dim();
  if (!spec.is_decoder()) return {{width, {}, false}, {width, {}, true}, {width, {.window = 20}, false}};
  const int64_t group = std::min<int64_t>(spec.heads / spec.key_value_heads, 2);
  return {{width, {.causal = true}, false, group}, {width, {.window = 20, .causal = true}, false, group}};
}

}  // namespace

Kernels trusted_kernels(const BackboneSpec& spec, at::Device device, at::ScalarType type, Reporter& reporter) {
  if (!device.is_cuda()) return Kernels::fast;
  const auto require = [&](std::string_view kernel, double error) {
    // TF32 rounds its products as fp16 does.
    TORCH_CHECK(error <= tolerance_of(type == at::kFloat ? at::kHalf : type), kernel, " is off by ", error);
  };
  try {
    require("a fused layer", block_error(device, type, 0.25));
    require("nf4", nf4_error(Kernels::fast, device, type));
    require("AdamW", optimizer_error(device, type));
    for (const KernelCase& kernel : decoder_kernel_cases()) {
      if (spec.is_decoder() || kernel.serves_encoders)
        require(kernel.name, kernel_error(kernel, Kernels::fast, device, type));
    }
    if (type != at::kFloat) {
      for (const AttentionCase& shape : attention_cases(spec))
        require("attention", attention_error(shape, Kernels::fast, device, type));
    }
    return Kernels::fast;
  } catch (const std::exception& error) {
    if (is_out_of_memory(error)) throw;
    const std::string_view text = error.what();
    reporter.send_event(
        "finding", findings::fast_kernels_off({{"device", device.str()}, {"detail", text.substr(0, text.find('\n'))}}));
    return Kernels::plain;
  }
}

}  // namespace fettle::engine
