// What each worker of `selftest --pair` checks. It is the same on CPUs and on GPUs.

#include <future>

#include "core/base/environment.h"
#include "core/base/runtime.h"
#include "core/engine/selftest/attention_check.h"
#include "core/engine/selftest/deferred_check.h"
#include "core/engine/selftest/report.h"
#include "core/engine/selftest/trial.h"
#include "core/engine/worker.h"

namespace fettle::engine {
namespace {

constexpr int steps_before_stop = 2;
constexpr int steps_after_stop = 2;

/// What training gave.
struct Outcome {
  std::vector<StepResult> steps;
  std::vector<float> outputs;
};

Outcome train_alone(const Trial& trial, const Setting& setting, ProcessGroup& alone) {
  TrialRun run(trial, setting, alone);
  Outcome outcome;
  for (int step = 0; step < steps_before_stop + steps_after_stop; ++step) outcome.steps.push_back(run.step());
  outcome.outputs = run.outputs();
  return outcome;
}

/// Rank 1 alone asks to stop. Both save, and go on with a new model from the checkpoint.
Outcome train_stop_and_resume(const Trial& trial, const Setting& setting, ProcessGroup& pair, const fs::path& folder) {
  Outcome outcome;
  std::optional<TrialRun> run(std::in_place, trial, setting, pair);
  for (int step = 1; step <= steps_before_stop + steps_after_stop; ++step) {
    // They take turns to be late, so that the other's collectives are still under way when it goes on.
    if (step % 2 == pair.rank()) sleep_seconds(0.01);
    outcome.steps.push_back(run->step({.stop = step == steps_before_stop && pair.rank() == 1}));
    TORCH_CHECK(outcome.steps.back().flags.stop == (step == steps_before_stop), "The workers disagree about stopping");
    if (!outcome.steps.back().flags.stop) continue;
    run->save(folder / "checkpoint");
    run.emplace(trial, setting, pair);
    run->resume(folder / "checkpoint");
  }
  outcome.outputs = run->outputs();
  return outcome;
}

double outcome_error(const Outcome& found, const Outcome& expected) {
  double error = relative_error({upload(found.outputs, at::kCPU)}, {upload(expected.outputs, at::kCPU)});
  for (size_t i = 0; i < expected.steps.size(); ++i) error += step_error(found.steps[i], expected.steps[i]);
  return error / static_cast<double>(expected.steps.size() + 1);
}

void check_pair_training(Report& report, ProcessGroup& pair, const fs::path& folder) {
  ProcessGroup alone(pair.device(), pair.heartbeat());
  const auto check = [&](const std::string& what, const Trial& trial, Setting setting,
                         const std::vector<std::string>& stages) {
    const Outcome expected =
        train_alone(trial, {.precision = setting.precision, .lora_rank = setting.lora_rank}, alone);
    for (const std::string& stage : stages) {
      setting.placement.zero_stage = zero_stage_named(stage);
      // An exception ends this worker, since the two would be out of step.
      const double error = outcome_error(train_stop_and_resume(trial, setting, pair, folder), expected);
      report.check(stage + ", " + setting.precision + what, tolerance_for(setting.precision), [&] { return error; });
    }
  };

  const std::vector<std::string> stages = {"none", "zero1", "zero2", "zero3"};
  const std::vector<int64_t> lengths = {3, 9, 17, 18, 22, 31, 40, 130};
  const Trial trial(tiny_model("bert"), lengths);
  const Placement offloaded{.offload_optimizer = true};
  for (const std::string& precision : precisions_of(pair.device())) {
    if (precision == "tf32") continue;
    check("", trial, {.precision = precision}, stages);
    check(", offloaded, micro-batches", trial, {.precision = precision, .placement = offloaded, .budget = 40}, stages);
  }
  check(", LoRA, recomputed", trial, {.placement = {.recompute_activations = true}, .lora_rank = 4}, stages);

  const Trial tied(tiny_model("gemma3_text"), lengths);
  check(", tied embeddings", tied, {.budget = 40}, stages);
  check(", a decoder with LoRA", tied, {.precision = precisions_of(pair.device()).back(), .lora_rank = 4}, {"zero3"});

  check(", graphs", trial, {.precision = precisions_of(pair.device()).back(), .budget = 40, .graphs = capture_on},
        {"none", "zero1"});

  Json large = tiny_model("bert");
  large["vocab_size"] = bucket_elements / large["hidden_size"].get<int64_t>() + 1001;
  check(", offloaded, a table of two buckets", Trial(large, lengths), {.placement = offloaded}, {"zero1", "zero3"});
}

/// Rank 1 joins a collective only when rank 0's heartbeat shows the wait for it, or after a long time. Returns 0 if it
/// did show.
double waiting_error(ProcessGroup& pair, const fs::path& folder) {
  const auto holds_soon = [](double seconds, const std::function<bool()>& condition) {
    for (const double until = steady_seconds() + seconds; steady_seconds() < until; sleep_seconds(0.01)) {
      if (condition()) return true;
    }
    return false;
  };
  const fs::path sign = folder / "waiting";
  const Heartbeat& heartbeat = pair.heartbeat();
  pair.barrier();      // Its first pinned allocation could block the thread that times the wait.
  sleep_seconds(0.2);  // For the earlier waits to be counted.
  const double before = heartbeat.waited_seconds();
  std::future<bool> shown = std::async(std::launch::async, [&] {
    const auto shows_wait = [&] {
      return std::string_view(heartbeat.phase()) == "communicating" && heartbeat.waited_seconds() > before + 0.3;
    };
    if (pair.rank() == 0 && holds_soon(30, shows_wait)) write_file(sign, "");
    return holds_soon(30, [&] { return path_exists(sign); });
  });
  if (pair.rank() == 1) shown.wait();
  pair.barrier();
  return shown.get() ? 0 : 1;
}

}  // namespace

bool run(const PairCommand& command) {
  const at::Device device = open_device(command.device);
  const fs::path folder = command.folder;
  std::cout << library_versions() << ", rank " << command.rank << " of 2 on " << device << std::endl;
  Report report;
  Heartbeat heartbeat;
  ProcessGroup pair(device, heartbeat, command.rank, 2, folder / "store");
  try {
    report.check("waiting is timed", 0, [&] { return waiting_error(pair, folder); });
    check_pair_training(report, pair, folder);
    pair.close();
    check_deferral(report, device, {command.rank, 2}, folder / "deferred-store");
  } catch (const std::exception& error) {
    std::cout << "FAIL  " << error.what() << std::endl;
    std::_Exit(static_cast<int>(ExitStatus::failed));  // Unwinding could wait for ever on the other worker.
  }
  return report.conclude();
}

}  // namespace fettle::engine
