#include "core/preflight/recipe.h"

#include "core/hub/cache_files.h"
#include "core/models/averaging_layer.h"
#include "core/models/sentence_settings.h"
#include "core/preflight/recipe_findings.h"

namespace fettle {
namespace {

std::optional<Finding> obstacle_to_head_first(const Job& job, const Task& task, const BackboneSpec& encoder) {
  if (task.traits().name != "single_label") return findings::recipe_needs_classes({{"task", task.traits().name}});
  if (!takes_averaging_layer(encoder)) return findings::recipe_not_for_model({{"family", encoder.family}});
  if (job.spec.model.lora_rank) return findings::recipe_not_with_lora();
  return std::nullopt;
}

/// Each of these was chosen with a random head in mind, so a config that has one goes on training as it always has.
bool steers_training(const Config& request) {
  return request.has(options::learning_rate) || request.has(options::epochs) || request.has(options::max_steps) ||
         request.has(options::class_weights) || request[options::frozen_layers] > 0;
}

bool has_few_rows(const Job& job, const Task& task) {
  constexpr size_t few_rows = 2000;
  constexpr size_t few_of_a_class = 32;
  return job.train.size() <= std::max(few_rows, few_of_a_class * task.labels().size());
}

/// Whether a sentence model would get head_first.
bool suits_sentence_model(const Job& job, const Config& request, const Task& task, const BackboneSpec& encoder) {
  return !obstacle_to_head_first(job, task, encoder) && has_few_rows(job, task) && !steers_training(request) &&
         !job.objective.keeps_head && job.spec.data.text_pair.is_null();
}

}  // namespace

std::string choose_recipe(const Job& job, const Config& request, const Task& task, const BackboneSpec& encoder,
                          Findings& found) {
  if (const auto asked = request.find(options::recipe)) {
    std::optional<Finding> obstacle = obstacle_to_head_first(job, task, encoder);
    if (*asked == "plain" || !obstacle) return *asked;
    found.push_back(std::move(*obstacle).mended_by(options::recipe.key, "plain"));
    return "plain";
  }
  const bool suits = suits_sentence_model(job, request, task, encoder) && SentenceSettings::are_in(job.model_folder);
  return suits ? "head_first" : "plain";
}

Findings review_recipe(const Job& job, const Config& request, const Task& task, const LoadedModel& model) {
  const fs::path& folder = model.folder.path;
  const bool is_known = !model.from_cache_alone || path_exists(folder / sentence_modules_file) ||
                        path_exists(absence_note(folder, sentence_modules_file));
  if (is_known || request.find(options::recipe) || !suits_sentence_model(job, request, task, model.folder.spec))
    return {};
  return {findings::recipe_undecided().about(options::recipe.key)};
}

}  // namespace fettle
