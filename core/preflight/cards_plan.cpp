// A plan for cards that need not be here, and for a model of which there may be no more than its config.json.

#include "core/hub/locate.h"
#include "core/preflight/findings.h"
#include "core/preflight/hyperparameter_defaults.h"
#include "core/preflight/preflight.h"
#include "core/preflight/run_planning.h"
#include "core/tasks/next_token_task.h"
#include "core/tasks/registry.h"

namespace fettle {
namespace {

/// Nothing can be tokenized, so every example is taken to be as long as it may be.
RunPlan plan_from_config(const Config& request, const fs::path& folder, Hardware hardware,
                         const OnProgress& on_progress) {
  const ModelFolder model = ModelFolder::without_weights(folder);
  RunPlan run;
  run.hardware = std::move(hardware);
  Findings& found = run.findings;
  collect(found, [&] { run.dataset = load_dataset(request, {}, found, on_progress); });
  throw_if_errors(found);
  if (const auto* text = ability<NextTokenTask>(*run.dataset.task); text != nullptr && text->for_backbone(model.spec))
    run.dataset.task = text->for_backbone(model.spec);
  const Task& task = *run.dataset.task;
  run.job = outline_job(request, model, run.dataset, found);
  for (size_t i = 0; i < run.dataset.train.size() + run.dataset.validation.size(); ++i)
    (i < run.dataset.train.size() ? run.job.train : run.job.validation).push_back(static_cast<int64_t>(i));
  resolve_training(run.job, request, task, model.spec, found);
  const int64_t length = run.job.spec.model.max_length;
  if (const int64_t limit = model.spec.max_length(); length > limit) {
    found.push_back(findings::max_length_too_large({{"max_length", length}, {"limit", limit}})
                        .mended_by(options::max_length.key, limit));
  }
  throw_if_errors(found);

  found.push_back(findings::lengths_assumed({{"length", length}}).about(options::max_length.key));
  const int64_t sequences = task.traits().sequences_per_example;
  Workload workload = Workload::assumed(run.job.spec, model.spec, task.head(model), sequences * length);
  workload.batch_size = std::min(workload.batch_size, std::ssize(run.job.train));
  plan_run(run, request, workload);
  return run;
}

}  // namespace

RunPlan plan_for_cards(const Config& request, const std::string& cards, const OnProgress& on_progress) {
  throw_if_errors(request.missing_options());
  const auto imagined = [&] { return hypothetical_hardware(cards); };
  imagined();
  ModelLocation location;
  Findings found;
  collect(found, [&] {
    location =
        locate_model(request[options::model_name], request[options::revision], ModelParts::tokenizer, on_progress);
  });
  for (Finding& finding : found) {
    if (finding.option.empty()) finding.option = options::model_name.key;
  }
  throw_if_errors(found);
  if (!has_tokenizer(location.folder)) return plan_from_config(request, location.folder, imagined(), on_progress);
  PreflightResult checked =
      preflight(request, imagined, on_progress, {}, TokenizerRules::transformers, ModelParts::tokenizer);
  return std::move(static_cast<RunPlan&>(checked));
}

}  // namespace fettle
