#include "core/learner/head_first.h"

#include <numeric>

#include "core/base/random.h"
#include "core/learner/name_vectors.h"
#include "core/learner/regression.h"
#include "core/models/averaging_layer.h"

namespace fettle {
namespace {

/// More rows than this hardly improve a head that is fine-tuned afterwards.
constexpr int64_t most_fitted_rows = 20000;
/// A head that is sure of every training row leaves fine-tuning nothing to learn from.
constexpr float starting_sharpness = 0.3F;
/// For a class that has no training row. It may still rise, and label smoothing can bear it.
constexpr float lowest_bias = -20;

int32_t class_of_example(const Task& task, Example target) {
  int32_t found = 0;
  task.for_each_label(target, [&](size_t label) { found = static_cast<int32_t>(label); });
  return found;
}

/// All of a rare class's rows, and a seeded sample of a common one's.
std::vector<int64_t> rows_to_fit(const Job& job, const Task& task) {
  if (std::ssize(job.train) <= most_fitted_rows) return job.train;
  std::vector<int64_t> rows = job.train;
  seeded_shuffle(rows, stream_seed(job.spec.training.seed, Stream::sample));
  std::vector<int64_t> seen(task.labels().size());
  std::vector<int64_t> kept;
  for (const int64_t row : rows) {
    if (++seen[class_of_example(task, job.targets[row])] <= 4 || std::ssize(kept) < most_fitted_rows)
      kept.push_back(row);
  }
  return kept;
}

/// What the averaging layer's norm does to a vector.
void standardize(Vectors& vectors) {
  for (int64_t row = 0; row < vectors.rows(); ++row) {
    const std::span<float> own = std::span(vectors.values).subspan(row * vectors.width, vectors.width);
    const float mean = std::accumulate(own.begin(), own.end(), 0.0F) / static_cast<float>(own.size());
    for (float& value : own) value -= mean;
    normalize(own);
  }
}

}  // namespace

std::optional<FittedStart> FittedStart::of(const PreflightResult& checked, const Job& job,
                                           const OnProgress& on_progress) {
  if (!job.spec.fits_head_first() || job.resume_step > 0) return std::nullopt;
  const Task& task = *checked.dataset.task;
  const ModelFolder& model = checked.model.folder;
  const TokenTable tokens(checked.tokens);
  LabelledVectors labelled{.class_count = std::ssize(task.labels())};
  TokenRows rows;
  for (const int64_t row : rows_to_fit(job, task)) {
    rows.add(tokens.ids(row), tokens.types(row), false);
    labelled.classes.push_back(class_of_example(task, job.targets[row]));
  }
  const bool adds_average = can_average(model.spec) && !has_averaging_layer(model);
  VectorCache cache(checked, on_progress,
                    adds_average ? VectorCache::Pooling::mean : VectorCache::Pooling::first_token);
  // A name is no example of a pair.
  const std::vector<std::string> names = job.spec.data.text_pair.is_null() ? task.labels() : std::vector<std::string>();
  std::tie(labelled.vectors, labelled.names) = vectors_with_names(cache, std::move(rows), names);
  standardize(labelled.vectors);
  standardize(labelled.names);

  LinearHead head = fit_head(labelled);
  for (float& weight : head.weights.values) weight *= starting_sharpness;
  for (int64_t label = 0; label < head.class_count(); ++label) {
    const bool is_known = dot(head.weights[label], head.weights[label]) > 0;
    head.bias[label] = is_known ? head.bias[label] * starting_sharpness : std::max(head.bias[label], lowest_bias);
  }
  FittedStart start;
  start.head_ = std::move(head);
  start.centre_ = centre_of(labelled.vectors);
  return start;
}

void FittedStart::save(const RunFolder& run, const PreflightResult& checked) const {
  const ModelFolder& model = checked.model.folder;
  save_averaging_head(Job::start_file(run), model, checked.dataset.task->head(model),
                      {head_.weights.values, head_.bias, centre_});
}

}  // namespace fettle
