#include "core/preflight/hyperparameter_defaults.h"

#include <cmath>

#include "core/examples/shared_texts.h"
#include "core/plan/schedule.h"
#include "core/preflight/findings.h"
#include "core/preflight/recipe.h"
#include "core/preflight/tuning.h"
#include "core/tasks/option_checks.h"
#include "core/tasks/searching.h"
#include "core/tasks/token_abilities.h"
#include "core/tasks/windows.h"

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

/// What a run gets where the request leaves it open.
struct UsualTraining {
  int64_t batch_size;
  double (*rate)(const BackboneSpec& backbone, bool lora);
  double (*epochs)(int64_t steps_per_epoch);
  int64_t (*eval_every)(const Job& job);
};

double usual_writing_rate(const BackboneSpec& decoder, bool lora) {
  if (decoder.hidden <= 768) return lora ? 1e-3 : 1e-4;
  if (decoder.hidden <= 1536) return lora ? 5e-4 : 5e-5;
  if (decoder.hidden <= 3072) return lora ? 3e-4 : 3e-5;
  if (decoder.hidden <= 5120) return lora ? 2e-4 : 2e-5;
  return lora ? 1e-4 : 1e-5;
}

/// A decoder has no new head to learn, and it soon knows repeated rows by heart.
double usual_writing_epochs(int64_t steps_per_epoch) {
  return std::clamp(std::round(100 / static_cast<double>(steps_per_epoch)), 1.0, 20.0);
}

/// Such a run is often a single epoch, whose end alone would show nothing of how the model changes.
int64_t usual_writing_interval(const Job& job) {
  return std::min(job.steps_per_epoch(), std::max<int64_t>((job.total_steps() + 3) / 4, 25));
}

/// Such a model can usually search already, and forgets that at a classifier's rate.
double usual_search_rate(const BackboneSpec& backbone, bool lora) {
  if (backbone.hidden <= 512) return lora ? 5e-4 : 5e-5;
  if (backbone.hidden <= 768) return lora ? 2e-4 : 2e-5;
  return lora ? 1e-4 : 1e-5;
}

double usual_search_epochs(int64_t steps_per_epoch) {
  return std::clamp(std::round(60 / static_cast<double>(steps_per_epoch)), 1.0, 10.0);
}

/// Larger steps soon make both answers of a pair unlikely, and the model stops writing sense.
double usual_preference_rate(const BackboneSpec& decoder, bool lora) {
  return usual_writing_rate(decoder, lora) / (lora ? 10 : 20);
}

/// The head is right from the start, so little data needs far fewer passes.
double head_first_epochs(int64_t steps_per_epoch) {
  return std::clamp(std::ceil(100 / static_cast<double>(steps_per_epoch)), 3.0, 8.0);
}

UsualTraining usual_training(const Task& task, const RunSpec& spec) {
  if (ability<Searches>(task) != nullptr)
    return {32, usual_search_rate, usual_search_epochs, [](const Job& job) { return job.steps_per_epoch(); }};
  if (ability<HasReferenceModel>(task) != nullptr)
    return {8, usual_preference_rate, usual_writing_epochs, usual_writing_interval};
  if (task.traits().generates()) return {8, usual_writing_rate, usual_writing_epochs, usual_writing_interval};
  // Entities are rare among words, and a model finds the rarer types only after many steps.
  if (ability<HasWindows>(task) != nullptr)
    return {16, usual_rate, usual_epochs, [](const Job& job) { return job.steps_per_epoch(); }};
  return {options::classifier_batch_size, usual_rate, spec.fits_head_first() ? head_first_epochs : usual_epochs,
          [](const Job& job) { return job.steps_per_epoch(); }};
}

}  // namespace

double usual_rate(const BackboneSpec& encoder, bool lora) {
  if (encoder.is_decoder()) return decoder_classifier_rate(encoder, lora);
  if (encoder.hidden <= 512) return lora ? 2e-3 : 2e-4;
  if (encoder.hidden <= 768) return lora ? 1e-3 : 5e-5;
  return lora ? 3e-4 : 1.5e-5;
}

double usual_epochs(int64_t steps_per_epoch) {
  return std::clamp(std::ceil(200 / static_cast<double>(steps_per_epoch)), 3.0, 20.0);
}

void resolve_training(Job& job, const Config& request, const Task& task, const BackboneSpec& encoder, Findings& found) {
  RunSpec::Model& model = job.spec.model;
  RunSpec::Training& training = job.spec.training;
  resolve_tuning(model, request, encoder, found);
  if (model.lora_rank) model.lora_alpha = model.lora_alpha.value_or(usual_lora_alpha(*model.lora_rank));
  // The reference model has no dropout, so the model's own would pass for a change.
  if (ability<HasReferenceModel>(task) != nullptr) model.dropout = model.dropout.value_or(0);
  training.recipe = choose_recipe(job, request, task, encoder, found);
  const UsualTraining automatic = usual_training(task, job.spec);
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
