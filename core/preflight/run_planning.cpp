#include "core/preflight/run_planning.h"

#include "core/base/text.h"
#include "core/data/other_tasks.h"
#include "core/preflight/findings.h"
#include "core/preflight/hyperparameter_defaults.h"
#include "core/preflight/tuning.h"
#include "core/tasks/abilities.h"
#include "core/tasks/holdout.h"
#include "core/tasks/precision_review.h"

namespace fettle {
namespace {

void resolve_data(RunSpec::Data& data, const Config& request, const Dataset& dataset) {
  Config columns;
  record_columns(dataset.sources[0].table, dataset.sources[0].columns, columns);
  data.task = dataset.task->traits().name;
  data.text = columns.value(options::text_column);
  data.text_pair = columns.value(options::pair_column);
  data.label = columns.value(options::label_columns);
  data.split_seed = split_seed_of(request);
}

/// The automatic learning rate follows the tuning.
void switch_to_lora(RunPlan& run, Config request, const BackboneSpec& backbone, const Finding& reason) {
  const auto is_about_rate = [](const Finding& finding) {
    return finding.code == findings::learning_rate_unusual.code;
  };
  std::erase_if(run.findings, is_about_rate);
  run.findings.push_back(reason);
  request.set(options::tuning, "lora");
  Findings again;
  resolve_training(run.job, request, *run.dataset.task, backbone, again);
  std::ranges::copy_if(again, std::back_inserter(run.findings), is_about_rate);
}

/// Sharding and nf4 can train a model that no one card can run whole. Generation leaves bf16 matrices as they are,
/// and all else widens them to fp32.
void review_saved_size(RunPlan& run) {
  const bool only_writes = run.dataset.task->traits().generates() && !run.dataset.test;
  const uint64_t bytes = (only_writes && run.job.spec.model.save_precision == "bf16" ? 2 : 4) * run.plan.parameters;
  if (!run.hardware.on_gpu() || !run.plan.fits() || bytes <= run.plan.room_bytes) return;
  run.findings.push_back(
      findings::saved_model_too_large({{"bytes", format_bytes(bytes)}, {"free", format_bytes(run.plan.room_bytes)}})
          .about(options::worker_devices.key));
}

/// Such a model's weights lie close to the levels of nf4, and would return to them.
bool was_trained_over_nf4(const ModelFolder& model) {
  const Json stages = noted_in(model.config, "lineage");
  return std::any_of(stages.begin(), stages.end(),
                     [](const Json& stage) { return value_or(stage, "quantization", Json()) == "nf4"; });
}

}  // namespace

Job outline_job(const Config& request, const ModelFolder& model, const Dataset& dataset, Findings& found) {
  Job job{.spec = RunSpec::given_in(request),
          .objective = dataset.task->plan_objective(dataset, request, model, found),
          .model_folder = model.path,
          .targets = {},
          .train = {},
          .validation = {}};
  resolve_data(job.spec.data, request, dataset);
  if (model.spec.is_decoder() && dataset.task->traits().writes == Writes::nothing)
    append(found, review_labels_for_decoder(dataset.sources[0].table, dataset.sources[0].columns, request));
  if (job.spec.model.quantization == "nf4" && was_trained_over_nf4(model))
    found.push_back(findings::quantized_again().mended_by(options::quantization.key, "none"));
  job.spec.model.max_length =
      request.find(options::max_length).value_or(dataset.task->traits().automatic_length(model.spec));
  job.spec.model.save_precision =
      request.find(options::save_precision).value_or(model.spec.is_decoder() ? model.precision() : "fp32");
  return job;
}

void plan_run(RunPlan& run, const Config& request, Workload workload) {
  RunSpec& spec = run.job.spec;
  if (const auto reason = reason_for_lora(request, spec, workload, run.hardware)) {
    switch_to_lora(run, request, workload.spec, *reason);
    workload.tune(spec.tuning());
  }
  require_trained_parameters(workload);

  const RunSpec open = spec;
  const Hardware offered = run.hardware;
  run.device_choices = choose_devices(run.hardware, spec, workload, run.findings);
  run.plan = plan_hardware(spec, workload, run.hardware, run.findings);
  for (Finding& finding : run.findings) {
    if (finding.code == findings::memory_too_small.code || finding.code == findings::memory_tight.code)
      offer_smaller_tuning(finding, open, workload, offered);
  }
  review_saved_size(run);
  if (const auto* task = ability<ReviewsPrecision>(*run.dataset.task))
    append(run.findings, task->review_precision(run.dataset, spec.hardware.precision));
  run.resolved = spec.resolved(request);
}

}  // namespace fettle
