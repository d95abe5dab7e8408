#include "core/plan/job.h"

#include <cmath>

#include "core/examples/shared_texts.h"

namespace fettle {
namespace {

fs::path description_file(const RunFolder& run) { return run.job() / "job.json"; }
fs::path targets_file(const RunFolder& run) { return run.job() / "targets.safetensors"; }
fs::path split_file(const RunFolder& run) { return run.job() / "split.safetensors"; }

}  // namespace

Job Job::load(const RunFolder& run) {
  const Json json = read_json(description_file(run));
  const StoredTensors split = read_safetensors(split_file(run));
  const auto rows_of = [&](const char* name) {
    const auto rows = split.at(name).values<int64_t>();
    return std::vector<int64_t>(rows.begin(), rows.end());
  };
  return {.spec = json.at("spec").get<RunSpec>(),
          .objective = json.at("objective").get<ObjectiveSpec>(),
          .model_folder = json.at("model_folder").get<std::string>(),
          .padding_id = json.value("padding_id", Json()).is_null() ? std::nullopt
                                                                   : std::optional(json["padding_id"].get<int64_t>()),
          .resume_step = json.at("resume_step"),
          .targets = ExampleStore::load(targets_file(run)),
          .train = rows_of("train"),
          .validation = rows_of("validation"),
          .samples = value_or(json, "samples", std::vector<GenerationRequest>()),
          .stop_step = json.value("stop_step", int64_t{0}),
          .epoch_steps = json.value("epoch_steps", int64_t{0})};
}

void Job::save(const RunFolder& run) const {
  targets.save(targets_file(run));
  SafetensorsWriter split(split_file(run),
                          {{"train", "I64", {std::ssize(train)}}, {"validation", "I64", {std::ssize(validation)}}});
  split.write<int64_t>("train", train);
  split.write<int64_t>("validation", validation);
  split.commit();
  write_json(description_file(run), {{"spec", spec},
                                     {"objective", objective},
                                     {"model_folder", model_folder.string()},
                                     {"padding_id", field_to_json(padding_id)},
                                     {"resume_step", resume_step},
                                     {"stop_step", stop_step},
                                     {"epoch_steps", epoch_steps},
                                     {"samples", samples}});
}

int64_t step_at_share(double share, int64_t total_steps) {
  return share > 0 ? std::max<int64_t>(std::llround(share * static_cast<double>(total_steps)), 1) : 0;
}

BatchSampler Job::sampler() const {
  Ragged<int32_t> texts;
  if (targets.has(text_numbers_array)) {
    const RaggedView<int32_t> all = targets.array<int32_t>(text_numbers_array);
    for (const int64_t row : train) texts.add(all[row]);
  }
  return {std::ssize(train), spec.training.batch_size, spec.training.shuffle, spec.training.seed, std::move(texts)};
}

int64_t Job::steps_per_epoch() const {
  if (epoch_steps > 0) return epoch_steps;
  return (std::ssize(train) + spec.training.batch_size - 1) / spec.training.batch_size;
}

int64_t Job::total_steps() const {
  return spec.training.max_steps.value_or(
      static_cast<int64_t>(std::ceil(spec.training.epochs * static_cast<double>(steps_per_epoch()))));
}

}  // namespace fettle
