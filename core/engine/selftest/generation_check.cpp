#include "core/engine/selftest/generation_check.h"

#include <ATen/ops/addmm.h>
#include <ATen/ops/randn.h>
#include <ATen/ops/stack.h>

#include "core/base/random.h"
#include "core/engine/checkpoint/sources.h"
#include "core/engine/generation/cached_pass.h"
#include "core/engine/generation/logits_head.h"
#include "core/engine/kernels/few_rows.h"
#include "core/engine/selftest/attention_check.h"
#include "core/engine/selftest/trial.h"

namespace fettle::engine {
namespace {

struct DecodingCase {
  Kernels kernels = Kernels::fast;
  std::string precision = "fp32";
  bool narrow = false;
  bool reads_all_again = false;  ///< For each token, and so never uses what it has cached.
};

/// The logits of two sequences, after their prompts and after each of some further tokens.
std::vector<Tensor> decoded_logits(const BackboneSpec& spec, const DecodingCase& how, ProcessGroup& alone) {
  constexpr std::array<int64_t, 2> prompt_lengths = {1, 21};
  constexpr int64_t steps = 20;
  const LogitsHead head(spec);
  ShardedModel model(spec, head, {.trains = false}, {}, use_precision(how.precision, alone.device()), alone,
                     how.narrow);
  model.load([&](const ParameterSpec& parameter) {
    return fresh_parameter(parameter, spec.initializer_range, 1).to(at::kBFloat16);
  });
  std::vector<int32_t> ids(prompt_lengths[1] + steps);
  for (size_t i = 0; i < ids.size(); ++i) ids[i] = static_cast<int32_t>(mix(1, i) % spec.vocabulary);
  const std::array caches = {make_cache(model, std::ssize(ids)), make_cache(model, std::ssize(ids))};

  std::vector<Tensor> logits;
  for (int64_t step = 0; step < steps; ++step) {
    std::vector<Continuation> continuations;
    for (const int64_t length : prompt_lengths) {
      const int64_t first = step == 0 || how.reads_all_again ? 0 : length + step - 1;
      continuations.push_back({std::span(ids).subspan(first, length + step - first), first});
    }
    CachedPass pass(model, head, how.kernels, continuations, {&caches[0], &caches[1]});
    for (int64_t block = 0; block < model.block_count(); ++block) pass.forward(block);
    logits.push_back(pass.outputs());
  }
  return logits;
}

void check_decoding(Report& report, const std::string& family, ProcessGroup& alone) {
  Json config = tiny_model(family);
  config.update({{"sliding_window", 8}, {"num_key_value_heads", 1}});
  const BackboneSpec spec = describe_backbone(config);
  std::vector<Tensor> expected;
  const auto check = [&](const std::string& what, const DecodingCase& how) {
    report.check("generation, " + family + ", " + what, tolerance_for(how.precision), [&] {
      if (expected.empty())
        expected = decoded_logits(spec, {.kernels = Kernels::reference, .reads_all_again = true}, alone);
      return relative_error(decoded_logits(spec, how, alone), expected);
    });
  };
  check("fp32", {});
  check("matrices in bf16", {.narrow = true});
  check("plain kernels", {.kernels = Kernels::plain});
  check("fp16", {.precision = "fp16"});
}

}  // namespace

double cached_attention_error(int64_t head_dim, int64_t window, Kernels kernels, at::Device device,
                              at::ScalarType type) {
  constexpr int64_t heads = 6;
  constexpr int64_t kv_heads = 2;
  constexpr int64_t steps = 19;
  const std::vector<int64_t> lengths = {steps + 1, steps + 30};
  const Sequences sequences(lengths, device);
  const auto random = [&](int64_t count) {
    return at::randn({sequences.offsets.back(), count, head_dim}).to(device, type);
  };
  const Tensor q = random(heads);
  const Tensor k = random(kv_heads);
  const Tensor v = random(kv_heads);
  const double scale = 1 / std::sqrt(head_dim);
  const Tensor whole = attend(q.to(at::kFloat), k.to(at::kFloat), v.to(at::kFloat),
                              {&sequences, &sequences, scale, {.window = window, .causal = true}}, Kernels::reference);

  std::vector<LayerCache> caches;
  for (int64_t i = 0; i < sequences.count(); ++i) {
    const auto prompt = [&](const Tensor& x) { return x.narrow(0, sequences.offsets[i], lengths[i] - steps); };
    caches.emplace_back(kv_heads, window < 0 ? lengths[i] : window + 1, head_dim, q.options());
    caches.back().fill(prompt(k), prompt(v));
  }
  std::vector<Tensor> found;
  std::vector<Tensor> expected;
  for (int64_t left = steps; left > 0; --left) {
    const auto newest = [&](const Tensor& x) {
      return at::stack({x[sequences.offsets[1] - left], x[sequences.offsets[2] - left]});
    };
    const std::vector<CachePlace> places = {{&caches[0], lengths[0] - left}, {&caches[1], lengths[1] - left}};
    found.push_back(attend_to_cache(newest(q), newest(k), newest(v), places, scale, kernels).to(at::kFloat));
    expected.push_back(newest(whole));
  }
  return relative_error(found, expected);
}

double few_rows_error(at::Device device, bool narrow) {
  const FewRows few_rows(true);
  std::vector<Tensor> found;
  std::vector<Tensor> expected;
  for (const auto [rows, outputs, inputs] :
       {std::array<int64_t, 3>{1, 96, 576}, {5, 37, 50}, {9, 3, 7}, {22, 70, 160}}) {
    const Tensor x = at::randn({rows, inputs}).to(device);
    const Tensor matrix = at::randn({outputs, inputs}).to(device, narrow ? at::kBFloat16 : at::kFloat);
    const FlatTensors weights{.values = matrix.flatten(), .grads = {}, .is_narrow = narrow};
    const FlatTensors biases{.values = at::randn({outputs}).to(device), .grads = {}};
    found.push_back(linear(x, Projection{{&weights, 0, {outputs, inputs}}, {&biases, 0, {outputs}}}, Kernels::fast));
    expected.push_back(at::addmm(biases.values, x, matrix.to(at::kFloat).t()));
  }
  return relative_error(found, expected);
}

void check_generation(Report& report, ProcessGroup& alone) {
  const at::Device device = alone.device();
  for (const std::string& precision : precisions_of(device)) {
    if (precision == "tf32") continue;
    const at::ScalarType type = use_precision(precision, device);
    for (const auto& shape : {std::pair<int64_t, int64_t>{64, -1}, {26, -1}, {256, 7}}) {
      const std::string what = ", heads of " + std::to_string(shape.first) + (shape.second < 0 ? "" : ", window");
      report.check("cached attention, " + precision + what, tolerance_for(precision),
                   [&] { return cached_attention_error(shape.first, shape.second, Kernels::fast, device, type); });
    }
  }
  use_precision("fp32", device);
  report.check("product for few rows", tolerance_for("fp32"), [&] { return few_rows_error(device, false); });
  report.check("product for few rows, bf16 weights", tolerance_for("fp32"),
               [&] { return few_rows_error(device, true); });
  for (const char* family : {"mistral", "gpt2"}) check_decoding(report, family, alone);
}

}  // namespace fettle::engine
