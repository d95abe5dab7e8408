#include "core/preflight/hyperparameter_defaults.h"

#include <cmath>

#include "core/examples/shared_texts.h"
#include "core/plan/schedule.h"
#include "core/preflight/findings.h"
#include "core/preflight/recipe.h"
#include "core/preflight/tuning.h"
#include "core/tasks/option_checks.h"
#include "core/tasks/usual_training.h"

namespace fettle {
namespace {

void check_combinations(const Job& job, const Config& request, const Task& task, const BackboneSpec& encoder,
                        Findings& found) {
  if (std::ranges::count(task.traits().metrics, job.spec.training.best_metric) == 0)
    found.push_back(not_for_task(options::best_metric, request, task));
  if (job.spec.training.patience && job.validation.empty()) {
    found.push_back(
        findings::option_needs_another({{"key", options::patience.key}, {"needed", options::validation.key}})
            .mended_by(options::patience.key, nullptr));
  }
  if (const int64_t frozen = job.spec.model.frozen_layers; frozen > encoder.layer_count()) {
    found.push_back(findings::too_many_frozen_layers({{"frozen", frozen}, {"layers", encoder.layer_count()}})
                        .mended_by(options::frozen_layers.key, encoder.layer_count()));
  }
}

/// The head is right from the start, so little data needs far fewer passes.
double head_first_epochs(int64_t steps_per_epoch) {
  return std::clamp(std::ceil(100 / static_cast<double>(steps_per_epoch)), 3.0, 8.0);
}

}  // namespace

void resolve_training(Job& job, const Config& request, const Task& task, const BackboneSpec& encoder, Findings& found) {
  RunSpec::Model& model = job.spec.model;
  RunSpec::Training& training = job.spec.training;
  resolve_tuning(model, request, encoder, found);
  if (model.lora_rank) model.lora_alpha = model.lora_alpha.value_or(usual_lora_alpha(*model.lora_rank));
  UsualTraining automatic = task.usual_training();
  if (!model.dropout) model.dropout = automatic.dropout;
  training.recipe = choose_recipe(job, request, task, encoder, found);
  if (job.spec.fits_head_first()) automatic.epochs = head_first_epochs;
  training.batch_size = request.find(options::batch_size).value_or(automatic.batch_size);
  if (job.targets.has(text_numbers_array)) job.epoch_steps = job.sampler().steps_of_first_epoch();
  // Steps that all see the same few rows push the same way, and would soon undo the fitted head.
  const double caution = job.spec.fits_head_first() && job.steps_per_epoch() <= 2 ? 0.5 : 1;
  const double usual = caution * automatic.rate(encoder, model.lora_rank.has_value());
  training.learning_rate = request.find(options::learning_rate).value_or(usual);
  training.epochs = request.find(options::epochs).value_or(automatic.epochs(job.steps_per_epoch()));
  training.eval_every = request.find(options::eval_every).value_or(automatic.eval_every(job));
  training.best_metric = request.find(options::best_metric).value_or(task.traits().best_metric);
  check_combinations(job, request, task, encoder, found);

  if (const double rate = training.learning_rate; rate > 50 * usual || rate < usual / 200) {
    found.push_back(findings::learning_rate_unusual({{"rate", rate}, {"usual", usual}})
                        .mended_by(options::learning_rate.key, usual));
  }
  if (const int64_t warmup = Schedule(training, job.total_steps()).warmup_steps(); warmup >= job.total_steps()) {
    found.push_back(findings::warmup_too_long({{"warmup", warmup}, {"steps", job.total_steps()}})
                        .mended_by(options::warmup.key, job.total_steps() > 1 ? 0.1 : 0));
  }
}

}  // namespace fettle
