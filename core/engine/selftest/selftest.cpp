#include <iostream>

#include "core/base/runtime.h"
#include "core/engine/device.h"
#include "core/engine/kernels/launch.h"
#include "core/engine/selftest/attention_check.h"
#include "core/engine/selftest/decoder_check.h"
#include "core/engine/selftest/faulty_captures.h"
#include "core/engine/selftest/fused_check.h"
#include "core/engine/selftest/generation_check.h"
#include "core/engine/selftest/nf4_check.h"
#include "core/engine/selftest/report.h"
#include "core/engine/selftest/trial.h"
#include "core/engine/worker.h"

namespace fettle::engine {
namespace {

void check_attention(Report& report, at::Device device) {
  const std::vector<std::pair<std::string, AttentionCase>> cases = {
      {"full", {64, {}, false}},
      {"odd head size", {26, {}, false}},
      {"first token", {32, {}, true}},
      {"window", {32, {.window = 20}, false}},
      {"window, first token", {32, {.window = 20}, true}},
      {"window and global token", {32, {20, true}, false}},
      {"causal", {32, {.causal = true}, false}},
      {"causal, grouped keys", {26, {.causal = true}, false, 2}},
      {"causal, wide heads", {256, {.causal = true}, false}},
      {"sliding, grouped keys", {32, {.window = 20, .causal = true}, false, 3}}};
  for (const std::string& precision : precisions_of(device)) {
    if (precision == "tf32") continue;
    for (const Kernels kernels : {Kernels::fast, Kernels::plain}) {
      const std::string path = (kernels == Kernels::fast ? "fast attention, " : "dense attention, ") + precision + ", ";
      const at::ScalarType type = use_precision(precision, device);
      for (const auto& entry : cases) {
        report.check(path + entry.first, tolerance_for(precision),
                     [&] { return attention_error(entry.second, kernels, device, type); });
      }
      report.check(path + "dropout", tolerance_for(precision),
                   [&] { return attention_dropout_error(kernels, device, type); });
      report.check(path + "causal dropout", tolerance_for(precision),
                   [&] { return attention_dropout_error(kernels, device, type, {.causal = true}); });
    }
  }
}

void check_fused(Report& report, at::Device device) {
  for (const std::string& precision : precisions_of(device)) {
    const double tolerance = tolerance_for(precision);
    const at::ScalarType type = use_precision(precision, device);
    report.check("fused block, " + precision, tolerance, [&] { return block_error(device, type, 0); });
    report.check("fused block with dropout, " + precision, tolerance, [&] { return block_error(device, type, 0.25); });
    report.check("AdamW, " + precision, tolerance, [&] { return optimizer_error(device, type); });
    report.check("nf4, " + precision, 0, [&] { return nf4_error(Kernels::fast, device, type); });
    report.check("stock nf4, " + precision, 0, [&] { return nf4_error(Kernels::plain, device, type); });
    for (const KernelCase& kernel : decoder_kernel_cases()) {
      report.check("fused " + kernel.name + ", " + precision, tolerance,
                   [&] { return kernel_error(kernel, Kernels::fast, device, type); });
      report.check("stock " + kernel.name + ", " + precision, tolerance,
                   [&] { return kernel_error(kernel, Kernels::plain, device, type); });
    }
  }
}

/// One for each way in which attention learns of positions.
constexpr std::array families = {"bert", "mpnet", "longformer", "deberta-v2", "modernbert"};

/// The mean relative difference between two settings' losses and gradient norms over a few steps.
double training_error(const Trial& trial, const Setting& setting, ProcessGroup& group, const Setting& baseline,
                      ProcessGroup& alone) {
  constexpr int steps = 4;
  std::vector<StepResult> expected;
  trial.run(baseline, alone, steps, [&](const StepResult& result) { expected.push_back(result); });
  TORCH_CHECK(baseline.dropout > 0 || expected.back().loss < expected.front().loss, "The baseline does not learn");
  double error = 0;
  size_t step = 0;
  trial.run(setting, group, steps, [&](const StepResult& result) { error += step_error(result, expected[step++]); });
  return error / steps;
}

void check_training(Report& report, ProcessGroup& alone, ProcessGroup& connected) {
  const std::vector<int64_t> lengths = {3, 9, 17, 18, 40, 130};
  const Setting reference{.kernels = Kernels::reference};
  std::vector<std::string> with_decoders(families.begin(), families.end());
  with_decoders.insert(with_decoders.end(), {"llama", "gemma3_text", "gpt2"});
  for (const std::string& family : with_decoders) {
    const Trial trial(tiny_model(family), lengths);
    for (const std::string& precision : precisions_of(alone.device())) {
      report.check(family + ", " + precision, tolerance_for(precision),
                   [&] { return training_error(trial, {.precision = precision}, alone, reference, alone); });
    }
    report.check(family + ", plain kernels", 1e-4,
                 [&] { return training_error(trial, {.kernels = Kernels::plain}, alone, reference, alone); });
    report.check(family + ", recomputed with dropout", 1e-4, [&] {
      return training_error(trial, {.placement = {.recompute_activations = true}, .dropout = 0.1}, alone,
                            {.dropout = 0.1}, alone);
    });
  }

  const Trial trial(tiny_model("bert"), lengths);
  const Trial tied(tiny_model("gemma3_text"), lengths);
  for (const std::string name : {"none", "zero1", "zero2", "zero3"}) {
    const ZeroStage zero_stage = zero_stage_named(name);
    const auto check = [&](const std::string& what, const Setting& setting) {
      report.check("sharding " + name + what, tolerance_for(setting.precision), [&] {
        return training_error(trial, setting, connected,
                              {.kernels = Kernels::reference, .lora_rank = setting.lora_rank}, alone);
      });
    };
    check(", micro-batches", {.placement = {zero_stage}, .budget = 40});
    check(", offloaded and recomputed", {.placement = {zero_stage, true, true}});
    check(", LoRA", {.placement = {zero_stage}, .lora_rank = 4});
    check(", fp16", {.precision = "fp16", .placement = {zero_stage}});
    for (const int64_t rank : {0, 4}) {
      report.check("sharding " + name + (rank > 0 ? ", a decoder with LoRA" : ", tied embeddings"), 1e-4, [&] {
        return training_error(tied, {.placement = {zero_stage}, .budget = 40, .lora_rank = rank}, connected,
                              {.kernels = Kernels::reference, .lora_rank = rank}, alone);
      });
    }
  }
}

/// The Llama's embeddings are not tied, so a GPU leaves them in main memory.
void check_quantized(Report& report, ProcessGroup& alone, ProcessGroup& connected) {
  for (const std::string family : {"llama", "gpt2", "deberta-v2"}) {
    const Trial trial(tiny_model(family), {3, 9, 17, 40});
    for (const std::string& precision : {std::string("fp32"), precisions_of(alone.device()).back()}) {
      const Placement least{ZeroStage::zero3, false, true};
      report.check(family + ", nf4 with zero3, " + precision, tolerance_for(precision), [&] {
        return training_error(trial, {.precision = precision, .placement = least, .lora_rank = 4, .quantizes = true},
                              connected, {.kernels = Kernels::reference, .lora_rank = 4, .quantizes = true}, alone);
      });
    }
  }
}

/// Small micro-batches put unlike examples through the same graphs.
void check_graphs(Report& report, ProcessGroup& alone, ProcessGroup& connected) {
  const std::vector<int64_t> lengths = {3, 9, 17, 18, 31, 40, 130};
  const auto never_replayed = [](at::Device) -> Capture { return std::identity(); };
  const std::string half = precisions_of(alone.device()).back();
  for (const char* family : families) {
    const Trial trial(tiny_model(family), lengths);
    for (const std::string& precision : {std::string("fp32"), half}) {
      report.check(family + (", graphs, " + precision), tolerance_for(precision), [&] {
        return training_error(trial, {.precision = precision, .budget = 45, .graphs = capture_on}, alone,
                              {.precision = precision}, alone);
      });
    }
    // Eager launches draw new masks in each step, so a replay that repeated its masks would differ from them.
    report.check(family + std::string(", graphs with dropout"), tolerance_for("fp16"), [&] {
      const Setting eager{.precision = half, .budget = 45, .dropout = 0.3, .graphs = never_replayed};
      Setting replayed = eager;
      replayed.graphs = capture_on;
      replayed.placement.recompute_activations = true;
      return training_error(trial, replayed, alone, eager, alone);
    });
  }

  const Trial trial(tiny_model("bert"), lengths);
  report.check("graphs with zero1 and LoRA", 1e-4, [&] {
    return training_error(trial, {.placement = {ZeroStage::zero1}, .budget = 45, .lora_rank = 4, .graphs = capture_on},
                          connected, {.lora_rank = 4}, alone);
  });
  const std::vector<std::pair<std::string, Capture (*)(at::Device)>> faults = {
      {"no memory in a capture", capture_out_of_memory},
      {"no memory in a later step", replay_out_of_memory},
      {"a wrong replay", capture_nothing},
      {"an illegal call in a capture", capture_with_illegal_call}};
  for (const auto& fault : faults) {
    report.check("falling back after " + fault.first, 1e-4, [&] {
      int warnings = 0;
      const Setting setting{.graphs = fault.second, .warn = [&](const Finding& finding) {
                              warnings += finding.code == "cuda-graphs-off" ? 1 : 0;
                            }};
      const double error = training_error(trial, setting, alone, {}, alone);
      TORCH_CHECK(warnings == 1, warnings, " warnings");
      // The generator must still work too.
      return std::max(error, attention_dropout_error(Kernels::fast, alone.device(), at::kFloat));
    });
  }
}

}  // namespace

bool selftest(const std::string& device_name) {
  const at::Device device = open_device(device_name);
  std::cout << library_versions() << " on " << device << '\n';
  Report report;
  if (!(device.is_cuda() ? cuda::available : simd::available))
    std::cout << "This build has no kernels of its own for this device, and uses LibTorch's stock operators.\n";
  check_attention(report, device);
  check_fused(report, device);

  Heartbeat heartbeat;
  ProcessGroup alone(device, heartbeat);
  const TemporaryFolder folder;
  std::optional<ProcessGroup> connected;
  try {
    connected.emplace(device, heartbeat, 0, 1, folder.path() / "store");
  } catch (const Failure& failure) {
    std::cout << failure.what() << " Sharding is checked without collectives.\n";
  }
  check_training(report, alone, connected ? *connected : alone);
  check_quantized(report, alone, connected ? *connected : alone);
  check_generation(report, alone);
  check_graphs(report, alone, connected ? *connected : alone);
  if (connected) connected->close();
  return report.conclude();
}

}  // namespace fettle::engine
