#include "core/models/quantized.h"

#include "core/base/text.h"
#include "core/models/findings.h"
#include "core/models/settings.h"

namespace fettle {

void refuse_quantized_config(const Json& config) {
  using settings::setting;
  const Json mlx = setting(config, "quantization", Json());
  const bool is_mlx = mlx.is_object() && mlx.contains("bits");
  const Json scheme = setting(config, "quantization_config", setting(config, "compression_config", Json()));
  if (scheme.is_null() && !is_mlx) return;
  const bool is_bitsandbytes = scheme.contains("load_in_4bit") || scheme.contains("load_in_8bit");
  const char* unnamed = is_bitsandbytes ? "bitsandbytes" : "quantization_config";
  fail(findings::model_quantized(
      {{"method", is_mlx ? "MLX" : excerpt(setting<std::string>(scheme, "quant_method", unnamed))}}));
}

void refuse_quantized_tensors(const StoredTensors& tensors, const fs::path& file) {
  // GPTQ's files have AWQ's names too, so it comes first.
  static constexpr std::array<std::pair<const char*, const char*>, 7> endings = {
      {{".g_idx", "GPTQ"},
       {".qweight", "GPTQ, AWQ"},
       {".weight.absmax", "bitsandbytes"},
       {".SCB", "bitsandbytes"},
       {".q_weight", "EXL2"},
       {".weight_packed", "compressed-tensors"},
       {".weight_scale_inv", "FP8"}}};
  for (const auto& [ending, method] : endings) {
    for (const auto& tensor : tensors) {
      if (tensor.first.ends_with(ending)) fail(findings::model_quantized({{"method", method}}).in(file));
    }
  }
}

void refuse_gguf(const fs::path& file) {
  if (file.extension() == ".gguf") fail(findings::model_gguf({{"name", file.filename().string()}}));
}

}  // namespace fettle
