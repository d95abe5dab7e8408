#include "core/preflight/preflight.h"

#include <numeric>

#include "core/base/findings.h"
#include "core/inspect/review.h"
#include "core/models/averaging_layer.h"
#include "core/preflight/findings.h"
#include "core/preflight/hyperparameter_defaults.h"
#include "core/preflight/recipe.h"
#include "core/preflight/run_planning.h"
#include "core/tasks/registry.h"
#include "core/templates/chosen_template.h"

namespace fettle {
namespace {

/// Also when errors are known already, so that the model's are reported with them; but those do not wait for a
/// download.
std::optional<LoadedModel> try_load_model(const Config& request, TokenizerRules rules, ModelParts parts,
                                          const OnProgress& on_progress, Findings& found) {
  const OnProgress unless_pointless = [&](const Progress& progress) {
    if (progress.total > 0 && has_errors(found)) throw Failure({});
    on_progress(progress);
  };
  std::optional<LoadedModel> model;
  Findings own;
  collect(own, [&] {
    model.emplace(
        LoadedModel::open(request[options::model_name], request[options::revision], unless_pointless, rules, parts));
    model->tokenizer = with_chosen_template(model->tokenizer, request);
    own = model->review(request);
  });
  for (Finding& finding : own) {
    if (finding.code == findings::cancelled.code) fail(finding);
    if (finding.option.empty()) finding.option = options::model_name.key;
    found.push_back(std::move(finding));
  }
  return model;
}

Job make_job(const Config& request, const LoadedModel& model, const Dataset& dataset, Findings& found) {
  Job job = outline_job(request, model.folder, dataset, found);
  if (!model.commit.empty()) job.spec.model.revision = model.commit;
  collect(found, [&] { model.check_length(job.spec.model.max_length, !job.spec.data.text_pair.is_null()); });
  return job;
}

/// Tokenizes, and then settles what depends on the number of examples. What is known to be wrong does not wait for
/// that.
fs::path tokenize_for(Job& job, const Config& request, const LoadedModel& model, const Dataset& dataset,
                      const OnProgress& on_progress, Findings& found) {
  const Task& task = *dataset.task;
  const int64_t max_length = job.spec.model.max_length;
  // Until then, each row stands for one example.
  std::vector<int64_t> rows(dataset.train.size() + dataset.validation.size());
  std::iota(rows.begin(), rows.end(), 0);
  Job outline = job;
  split_examples(outline, dataset, rows);
  Findings early = found;
  resolve_training(outline, request, task, model.folder.spec, early);
  throw_if_errors(early);

  fs::path file;
  const Truncation truncation{max_length, keep_named(job.spec.model.truncation)};
  if (!collect(found, [&] { file = task.tokenize(dataset, model.tokenizer, truncation, on_progress); }))
    throw Failure(found);
  task.add_examples(job, dataset, file);
  resolve_training(job, request, task, model.folder.spec, found);
  append(found, task.review_steps(job));
  append(found, review_recipe(job, request, task, model));
  append(found, task.review_tokens(dataset, file, model.tokenizer, model.folder.spec, max_length));
  throw_if_errors(found);
  return file;
}

/// The tokens stay in the cache until the test file is scored.
void review_test_tokens(const RunSpec& spec, const LoadedModel& model, const Dataset& test,
                        const OnProgress& on_progress, Findings& found) {
  Findings own;
  collect(own, [&] {
    const Truncation truncation{spec.model.max_length, keep_named(spec.model.truncation)};
    const fs::path file = test.task->tokenize(test, model.tokenizer, truncation, on_progress);
    own = test.task->review_tokens(test, file, model.tokenizer, model.folder.spec, truncation.max_length);
    std::erase_if(own, [](const Finding& about_model) { return about_model.file.empty(); });
  });
  append(found, own);
  throw_if_errors(found);
}

/// The labels of a fine-tuned model, if they are the data's in another order.
std::optional<std::vector<std::string>> reordered_labels(const ModelFolder& model, const Dataset& dataset) {
  const TaskPointer stored = task_of_model(model);
  const std::vector<std::string>& own = dataset.task->labels();
  if (!stored || stored->labels() == own || !std::ranges::is_permutation(stored->labels(), own)) return std::nullopt;
  return stored->labels();
}

void fit_task_to(const ModelFolder& model, Dataset& dataset) {
  const TaskPointer fitted = dataset.task->fitted_to(model);
  if (!fitted) return;
  dataset.task = fitted;
  if (!dataset.test) return;
  Dataset test = *dataset.test;
  test.task = test.task->fitted_to(model);  // It may hold data of its own, such as passages.
  dataset.test = std::make_shared<const Dataset>(std::move(test));
}

Workload workload_of(Job& job, const LoadedModel& model, const Task& task, const TokenTable& tokens) {
  const BackboneSpec& backbone = model.folder.spec;
  const BlockParameters head = task.head(model.folder);
  if (predicts_tokens(head)) {
    for (Finding& finding : model.folder.weights.check(list_parameters(backbone, {}, head)))
      fail(std::move(finding).about(options::model_name.key));
  } else if (const auto padding = backbone.is_decoder() ? model.padding_token() : std::nullopt) {
    job.padding_id = padding->id;
  }
  return Workload::of(job, job.spec.fits_head_first() ? with_averaging_layer(model.folder) : backbone, head, tokens);
}

Json describe_choices(const std::vector<DeviceChoice>& choices, int64_t steps) {
  Json list = Json::array();
  for (const DeviceChoice& choice : choices) {
    list.push_back({{"devices", choice.options.devices},
                    {"sharding", choice.options.sharding},
                    {"precision", choice.options.precision},
                    {"fits", choice.fits()},
                    {"chosen", choice.chosen},
                    {"step_seconds", choice.step.seconds},
                    {"exchange_seconds", choice.step.exchange_seconds},
                    {"training_seconds", choice.step.seconds * static_cast<double>(steps)}});
  }
  return list;
}

}  // namespace

PreflightResult preflight(const Config& request, const std::function<Hardware()>& get_hardware,
                          const OnProgress& on_progress, const std::function<void(const Dataset&)>& check_data,
                          TokenizerRules rules, ModelParts parts) {
  Findings found = request.missing_options();
  throw_if_errors(found);

  Hardware hardware;
  Dataset dataset;
  collect(found, [&] { hardware = get_hardware(); });
  const auto load = [&](const std::vector<std::string>& known_order, Findings& into) {
    if (!collect(into, [&] { dataset = load_dataset(request, known_order, into, on_progress); })) return;
    if (check_data) check_data(dataset);
    append(into, review_dataset(dataset, request));
  };
  load({}, found);
  std::optional<LoadedModel> model = try_load_model(request, rules, parts, on_progress, found);
  if (!model || has_errors(found)) throw Failure(found);

  if (const auto order = reordered_labels(model->folder, dataset)) {
    Findings repeated;
    load(*order, repeated);
  }
  fit_task_to(model->folder, dataset);
  Job job = make_job(request, *model, dataset, found);
  fs::path token_file = tokenize_for(job, request, *model, dataset, on_progress, found);
  if (dataset.test) review_test_tokens(job.spec, *model, *dataset.test, on_progress, found);
  const Workload workload = workload_of(job, *model, *dataset.task, TokenTable(token_file));
  RunPlan run{std::move(job), {}, std::move(dataset), std::move(hardware), {}, {}, std::move(found)};
  plan_run(run, request, workload);
  run.dataset.task->record_choices(model->tokenizer, run.resolved);
  return {std::move(run), std::move(*model), std::move(token_file)};
}

Json RunPlan::describe() const {
  const MemoryEstimate& memory = plan.memory;
  return {{"steps", job.total_steps()},
          {"steps_per_epoch", job.steps_per_epoch()},
          {"train_rows", dataset.train.size()},
          {"validation_rows", dataset.validation.size()},
          {"test_rows", dataset.test ? dataset.test->validation.size() : 0},
          {"train_examples", job.train.size()},
          {"task", job.spec.data.task},
          {"labels", dataset.task->labels()},
          {"recipe", job.spec.training.recipe},
          {"tuning", job.spec.model.tuning},
          {"lora_rank", field_to_json(job.spec.model.lora_rank)},
          {"quantization", job.spec.model.quantization},
          {"parameters", plan.parameters},
          {"trained_parameters", plan.trained_parameters},
          {"devices", job.spec.hardware.devices},
          {"device_choices", describe_choices(device_choices, job.total_steps())},
          {"sharding", job.spec.hardware.sharding},
          {"precision", job.spec.hardware.precision},
          {"activation_checkpointing", job.spec.placement().recompute_activations},
          {"offload_optimizer", job.spec.placement().offload_optimizer},
          {"micro_batch_tokens", job.spec.hardware.micro_batch_tokens},
          {"cuda_graphs", job.spec.hardware.cuda_graphs == true},
          {"memory_bytes_per_device", memory.total()},
          {"memory_bytes_available", plan.room_bytes},
          {"host_memory_bytes", plan.offloaded_bytes},
          {"fits", plan.fits()},
          {"memory",
           {{"parameters", memory.parameters},
            {"gradients", memory.gradients},
            {"optimizer", memory.optimizer},
            {"activations", memory.activations},
            {"buffers", memory.buffers}}}};
}

}  // namespace fettle
