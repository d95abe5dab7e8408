#include "core/engine/checkpoint/sources.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/ops/from_blob.h>

#include "core/base/findings.h"
#include "core/base/mapped_pages.h"
#include "core/base/random.h"
#include "core/engine/device.h"

namespace fettle::engine {

Tensor tensor_of(const StoredTensor& stored) {
  static const std::map<std::string, at::ScalarType> types = {
      {"F32", at::kFloat}, {"F16", at::kHalf}, {"BF16", at::kBFloat16}, {"F64", at::kDouble}};
  void* data = const_cast<char*>(stored.bytes.data());
  const at::TensorOptions type = types.at(stored.dtype);
  const auto give_back = [file = stored.file, bytes = stored.bytes](void* /*data*/) { release_pages(bytes); };
  return stored.strides.empty() ? at::from_blob(data, stored.shape, give_back, type)
                                : at::from_blob(data, stored.shape, stored.strides, give_back, type);
}

Tensor fresh_parameter(const ParameterSpec& parameter, double deviation, int64_t seed) {
  Tensor values = zeros(parameter.shape, at::kCPU);
  if (parameter.role == Role::bias || parameter.role == Role::lora_b) return values;
  if (parameter.is_norm()) return values.fill_(1);
  uint64_t key = stream_seed(seed, Stream::weights);
  for (const char c : parameter.name()) key = mix(key, c);
  const at::Generator generator = at::detail::createCPUGenerator(key);
  if (parameter.role == Role::weight) return values.normal_(0, deviation, generator);
  const double bound = 1 / std::sqrt(parameter.shape[1]);
  return values.uniform_(-bound, bound, generator);
}

ParameterSource pretrained(const ModelFolder& model, bool keeps_head, int64_t seed) {
  return pretrained(model.weights, model.spec.initializer_range, keeps_head, seed);
}

ParameterSource pretrained(const Weights& weights, double deviation, bool keeps_head, int64_t seed) {
  return [=, &weights](const ParameterSpec& parameter) {
    const bool is_new = parameter.is_adapter() || (parameter.part == Part::head_output && !keeps_head);
    const StoredTensor* stored = is_new ? nullptr : weights.find(parameter);
    if (stored == nullptr) return fresh_parameter(parameter, deviation, seed);
    return parameter.stored_transposed ? tensor_of(*stored).t() : tensor_of(*stored);
  };
}

ParameterSource overlaid(const fs::path& file, ParameterSource rest) {
  return [stored = read_safetensors(file), rest = std::move(rest)](const ParameterSpec& parameter) {
    const auto found = stored.find(parameter.name());
    return found == stored.end() ? rest(parameter) : tensor_of(found->second);
  };
}

ParameterSource saved(const fs::path& file, ParameterSource frozen) {
  return [file, stored = read_safetensors(file), frozen = std::move(frozen)](const ParameterSpec& parameter) {
    if (!parameter.trainable) return frozen(parameter);
    const auto found = stored.find(parameter.name());
    if (found == stored.end() || found->second.shape != parameter.shape) {
      fail(findings::tensors_damaged({{"detail", "it does not hold this run's " + parameter.name()}}).in(file));
    }
    return tensor_of(found->second);
  };
}

}  // namespace fettle::engine
