// The training loop.

#include <future>

#include "core/base/disk.h"
#include "core/base/environment.h"
#include "core/base/process.h"
#include "core/base/text.h"
#include "core/engine/checkpoint/checkpoint.h"
#include "core/engine/checkpoint/model_export.h"
#include "core/engine/checkpoint/sources.h"
#include "core/engine/device.h"
#include "core/engine/generation/samples.h"
#include "core/engine/selftest/start_up.h"
#include "core/engine/train/inference.h"
#include "core/engine/train/starting_outputs.h"
#include "core/engine/train/train_step.h"
#include "core/engine/worker.h"
#include "core/examples/logits_file.h"
#include "core/metrics/metrics.h"
#include "core/models/averaging_layer.h"
#include "core/plan/batching.h"
#include "core/plan/schedule.h"
#include "core/workers/protocol/findings.h"

namespace fettle::engine {
namespace {

BackboneSpec backbone_for(const ModelFolder& base, const Job& job) {
  BackboneSpec backbone = job.spec.fits_head_first() ? with_averaging_layer(base) : base.spec;
  if (job.spec.model.dropout) backbone.dropout.set_all(*job.spec.model.dropout);
  backbone.padding_id = job.padding_id.value_or(backbone.padding_id);
  return backbone;
}

/// The model's own weights, and a new head with the bias that the task asks for, if any.
ParameterSource starting_weights(const ModelFolder& model, const ObjectiveSpec& objective, int64_t seed) {
  return [rest = pretrained(model, objective.keeps_head, seed),
          bias = value_or(objective.settings, "starting_bias", std::vector<float>())](const ParameterSpec& parameter) {
    const bool is_given = !bias.empty() && parameter.part == Part::head_output && parameter.role == Role::bias;
    return is_given ? upload(bias, at::kCPU) : rest(parameter);
  };
}

GraphUse graph_use(const Job& job, at::Device device, Reporter& reporter) {
  return {job.spec.hardware.cuda_graphs == true ? capture_on(device) : Capture(),
          [&reporter](const Finding& finding) { reporter.send_event("finding", finding); }};
}

class Trainer {
 public:
  Trainer(const RunFolder& run, ProcessGroup& group, Reporter& reporter)
      : run_(run),
        group_(group),
        reporter_(reporter),
        job_(Job::load(run)),
        training_(job_.spec.training),
        tokens_(Job::tokens_file(run)),
        validation_targets_(job_.targets.select(job_.validation)),
        base_(job_.model_folder),
        backbone_(backbone_for(base_, job_)),
        objective_(make_objective({job_.objective, base_.config, backbone_, job_.spec.model.dropout, group.device()})),
        model_(backbone_, objective_->head(), job_.spec.tuning(), job_.spec.placement(),
               use_precision(job_.spec.hardware.precision, group.device()), group),
        kernels_(trusted_kernels(backbone_, group.device(), model_.type, reporter)),
        train_step_(model_, *objective_, job_, tokens_, kernels_, graph_use(job_, group.device(), reporter)) {}

  void train() {
    reporter_.expect_supervisor(job_.spec.hardware.stall_seconds);
    if (!load()) {
      checkpoint();
      return finish(/*stopped=*/true);
    }
    const Schedule schedule(training_, job_.total_steps());
    BatchSampler sampler = job_.sampler();
    if (state_.step == 0) answer_samples();
    bool stopping = at_stop_step() && !finished();
    while (!finished() && !stopping) {
      const ControlFlags flags = step(sampler.examples_of(state_.step + 1), schedule.rate_at(state_.step + 1));
      if (saving_.valid() && saving_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) await_saving();
      const bool owes_score = at_stop_step() || (flags.stop && job_.stop_step > 0 && state_.best_step == 0);
      if (due(training_.eval_every) || finished() || owes_score) {
        evaluate();
        answer_samples();
      }
      stopping = (flags.stop || at_stop_step()) && !finished();
      if (due(training_.checkpoint_every) || flags.checkpoint || stopping) checkpoint();
    }
    finish(stopping);
  }

 private:
  bool out_of_patience() const { return state_.evaluations_since_best >= training_.patience.value_or(INT64_MAX); }
  bool finished() const { return state_.step >= job_.total_steps() || out_of_patience(); }
  bool at_stop_step() const { return job_.stop_step > 0 && state_.step >= job_.stop_step; }
  bool due(std::optional<int64_t> every) const { return every && state_.step % *every == 0; }

  /// Every worker knows the same, and one of them tells.
  void emit_on_rank0(const char* type, const Json& fields) {
    if (group_.rank() == 0) reporter_.send_event(type, fields);
  }

  /// False if the run was stopped before it had all that the first step needs.
  bool load() {
    const ModelFolder source(job_.model_folder);  // Mapped again, so that the pages which loading reads are given back.
    const ParameterSource start = starting_weights(source, job_.objective, training_.seed);
    if (job_.resume_step == 0)
      model_.load(job_.spec.fits_head_first() ? overlaid(Job::start_file(run_), start) : start);
    if (objective_->needs_starting_outputs() && !add_starting_outputs(start)) return false;
    if (job_.resume_step > 0) state_ = load_checkpoint(model_, run_.checkpoint(job_.resume_step), start);
    trim_memory();
    return true;
  }

  bool add_starting_outputs(const ParameterSource& start) {
    StartingOutputs starting(run_, job_, group_);
    if (!starting.is_complete()) {
      if (job_.resume_step > 0) model_.load(start);
      double told_at = 0;
      const auto poll = [&](int64_t done) {
        if (steady_seconds() - told_at >= 1) {
          emit_on_rank0("referencing", {{"done", done}, {"total", job_.targets.size()}});
          told_at = steady_seconds();
        }
        // A run that has made steps must be able to score them when it stops.
        return job_.resume_step == 0 && pending_stop_signal() != 0;
      };
      starting.compute([&](std::span<const int64_t> rows) { return finite_outputs(rows); }, poll);
    }
    if (starting.is_complete()) job_.targets.add(starting_outputs_array, starting.outputs());
    return starting.is_complete();
  }

  ControlFlags step(std::span<const int64_t> examples, double rate) {
    const double started = steady_seconds();
    const int64_t budget = train_step_.budget(state_);
    std::vector<int64_t> rows;
    for (const int64_t example : examples) rows.push_back(job_.train[example]);
    const StepResult result = train_step_.step(state_, rows, rate, [&] {
      const double minutes = training_.checkpoint_minutes;
      return ControlFlags{pending_stop_signal() != 0,
                          minutes > 0 && steady_seconds() - last_checkpoint_ >= 60 * minutes};
    });
    if (train_step_.budget(state_) < budget) {
      emit_on_rank0("finding",
                    findings::micro_batches_lowered({{"step", state_.step}, {"tokens", train_step_.budget(state_)}}));
    }
    Json event = {{"step", state_.step},
                  {"epoch", static_cast<double>(state_.step) / static_cast<double>(job_.steps_per_epoch())},
                  {"loss", result.loss},
                  {"learning_rate", rate},
                  {"grad_norm", result.grad_norm},
                  {"tokens", result.tokens},
                  {"seconds", steady_seconds() - started}};
    if (model_.type == at::kHalf) event.update({{"loss_scale", state_.loss_scale}, {"skipped", result.skipped}});
    if (!result.metrics.empty()) event["metrics"] = result.metrics;
    emit_on_rank0("step", event);
    return result.flags;
  }

  Ragged<float> outputs_of(std::span<const int64_t> rows) {
    try {
      return infer(model_, kernels_, tokens_, rows, train_step_.budget(state_));
    } catch (const Failure& failure) {  // Every worker hears at once that memory ran out.
      if (job_.spec.hardware.cuda_graphs != true) throw;
      train_step_.drop_graphs(failure.what());
    }
    return infer(model_, kernels_, tokens_, rows, train_step_.budget(state_));
  }

  Ragged<float> finite_outputs(std::span<const int64_t> rows) {
    Ragged<float> logits = outputs_of(rows);
    if (!std::ranges::all_of(logits.values, [](float logit) { return std::isfinite(logit); }))
      fail(findings::loss_not_finite({{"step", state_.step}}));
    return job_.targets.has(starting_outputs_array) ? with_starting_outputs(logits, job_.targets, rows) : logits;
  }

  void evaluate() {
    if (job_.validation.empty()) return;
    const Ragged<float> logits = finite_outputs(job_.validation);
    const Evaluation evaluation = objective_->evaluate(validation_targets_, logits, state_.step, job_.total_steps());
    const Json& metrics = evaluation.fields.at("metrics");
    const bool is_best = state_.best_step == 0 || is_better(metrics, state_.best_metrics, training_.best_metric);
    Json event = {{"step", state_.step}, {"metrics", metrics}, {"best", is_best}};
    event.update(evaluation.fields);
    emit_on_rank0("eval", event);
    if (evaluation.warning && !std::exchange(warned_of_collapse_, true)) emit_on_rank0("finding", *evaluation.warning);
    state_.evaluations_since_best = is_best ? 0 : state_.evaluations_since_best + 1;
    if (is_best) keep_as_best(logits, metrics);
  }

  void answer_samples() {
    if (job_.samples.empty()) return;
    const auto answers = complete_together(model_, kernels_, job_.samples, train_step_.budget(state_));
    emit_on_rank0("samples", {{"step", state_.step}, {"samples", answers}});
  }

  void keep_as_best(const Ragged<float>& logits, const Json& metrics) {
    await_saving();
    state_.best_step = state_.step;
    state_.best_metrics = metrics;
    commit_in_background(save_best(model_, logits, run_.best(state_.step)), {});
  }

  void checkpoint() {
    await_saving();
    const fs::path folder = run_.checkpoint(state_.step);
    commit_in_background(save_checkpoint(model_, state_, folder),
                         {{"step", state_.step}, {"path", folder.lexically_relative(run_.path()).string()}});
    last_checkpoint_ = steady_seconds();
  }

  void commit_in_background(Commit commit, const Json& event) {
    if (!commit) return;
    saving_ =
        std::async(std::launch::async, [this, pending = std::move(commit), event, best = state_.best_step]() mutable {
          std::exchange(pending, {})();
          if (!event.is_null()) emit_on_rank0("checkpoint", event);
          prune_checkpoints(run_, training_.keep_checkpoints, best);
        });
  }

  /// Throws what saving threw.
  void await_saving() {
    if (!saving_.valid()) return;
    group_.heartbeat().tick("saving");
    saving_.get();
  }

  /// Others may have filled the disk since pre-flight. Adapters are small, so they are saved for a resume to merge.
  void require_room_for(const ModelExport& result) {
    const uint64_t free = group_.rank() == 0 ? free_disk_bytes(run_.path()) : UINT64_MAX;
    const std::vector<float> lacks = {free < static_cast<uint64_t>(result.bytes()) ? 1.0F : 0.0F};
    if (group_.sum(upload(lacks, group_.device()))().item<float>() == 0) return;
    if (model_.tuning.lora_rank > 0) checkpoint();
    await_saving();
    group_.barrier();
    fail(findings::no_room_to_save({{"path", run_.path().string()},
                                    {"free", format_bytes(free_disk_bytes(run_.path()))},
                                    {"needed", format_bytes(result.bytes())}}));
  }

  /// The scores that a run reports are those of the model that it saves, so the rounded weights are validated again.
  void score_saved_model() {
    group_.barrier();
    const Weights rounded(run_.unfinished_model(), backbone_);
    model_.load(pretrained(rounded, backbone_.initializer_range, true, 0));  // Fresh adapters change nothing.
    const Ragged<float> logits = finite_outputs(job_.validation);
    if (group_.rank() != 0) return;
    save_logits(run_.unfinished_model() / checkpoint_files::logits, logits, model_.head.width());
    const Evaluation saved = objective_->evaluate(validation_targets_, logits, state_.step, job_.total_steps());
    const double before = value_or(state_.best_metrics, "loss", HUGE_VAL);
    if (const double after = value_or(saved.fields.at("metrics"), "loss", 0.0); after > 1.02 * before + 0.005) {
      const Finding hurts = findings::rounding_hurts({{"precision", job_.spec.model.save_precision},
                                                      {"before", format_fixed(before, 3)},
                                                      {"after", format_fixed(after, 3)}});
      emit_on_rank0("finding", Finding(hurts).mended_by(options::save_precision.key, "fp32"));
    }
  }

  /// Leaves the best weights for the supervisor, or the latest if nothing was evaluated.
  void finish(bool stopped) {
    // Nothing has looked at the last update yet, and a model that gives no numbers is no result.
    if (state_.best_step == 0) finite_outputs(std::span(job_.train).first(std::min<size_t>(job_.train.size(), 4)));
    if (state_.best_step == 0 && !stopped) keep_as_best({}, Json::object());
    await_saving();
    const fs::path kept = state_.best_step > 0 ? run_.best(state_.best_step) : run_.checkpoint(state_.step);
    const ModelExport result(model_, job_.spec.model);
    require_room_for(result);
    if (group_.rank() == 0)
      result.write(kept / checkpoint_files::weights, pretrained(base_, true, 0), run_.unfinished_model());
    if (result.needs_scoring() && !stopped && !job_.validation.empty()) score_saved_model();
    reporter_.send(TrainResult{.stopped = stopped,
                               .stop_signal = pending_stop_signal(),
                               .stopped_early = out_of_patience() && state_.step < job_.total_steps(),
                               .best_step = state_.best_step,
                               .kept = kept.string(),
                               .peak_memory_bytes = peak_memory_bytes(group_.device())});
    group_.close();
  }

  const RunFolder& run_;
  ProcessGroup& group_;
  Reporter& reporter_;
  Job job_;
  const RunSpec::Training& training_;
  const TokenTable tokens_;
  const ExampleStore validation_targets_;
  /// For the frozen weights of the saved model. It is not read until then, and its files last while they are mapped.
  const ModelFolder base_;
  const BackboneSpec backbone_;
  const std::unique_ptr<Objective> objective_;
  ShardedModel model_;
  const Kernels kernels_;
  TrainStep train_step_;
  TrainState state_;
  double last_checkpoint_ = steady_seconds();
  bool warned_of_collapse_ = false;
  std::future<void> saving_;
};

}  // namespace

void run(const TrainCommand& command) {
  Reporter reporter;
  // Declared outside the try block, so that an error is reported before anything is torn down.
  std::optional<ProcessGroup> group;
  try {
    const at::Device device = open_device(command.device);
    if (command.workers == 1) {
      group.emplace(device, reporter.heartbeat());
    } else {
      group.emplace(device, reporter.heartbeat(), command.rank, command.workers, command.rendezvous);
    }
    const RunFolder folder(command.run);
    reporter.heartbeat().tick("loading");
    Trainer(folder, *group, reporter).train();
  } catch (const std::exception& error) {
    reporter.die_of(error);
  }
}

}  // namespace fettle::engine
