#include "core/engine/train/starting_outputs.h"

#include <numeric>

#include "core/base/checksum.h"
#include "core/base/environment.h"
#include "core/engine/objectives/objective.h"
#include "core/runs/origin.h"

namespace fettle::engine {
namespace {

constexpr std::string_view starting_file_prefix = "starting-outputs-";

/// Named by the format's version and by all that decides the values, so a changed run never meets stale ones.
fs::path starting_outputs_file(const RunFolder& run, const Job& job) {
  const Json inputs = {Origin::load(run).fingerprints, job.spec.model.quantization, job.spec.hardware.precision};
  const std::string key = Checksum().add(to_text(inputs)).hex().substr(0, 16);
  return run.checkpoints() / (std::string(starting_file_prefix) + "1-" + key + ".safetensors");
}

Ragged<float> stored_outputs(const fs::path& file) {
  Ragged<float> outputs;
  Findings absent_or_damaged;
  collect(absent_or_damaged, [&] {
    const ExampleStore store = ExampleStore::load(file);
    const RaggedView<float> stored = store.array<float>(starting_outputs_array);
    outputs = {{stored.offsets.begin(), stored.offsets.end()}, {stored.values.begin(), stored.values.end()}};
  });
  return outputs;
}

}  // namespace

StartingOutputs::StartingOutputs(const RunFolder& run, const Job& job, ProcessGroup& group)
    : group_(group),
      file_(starting_outputs_file(run, job)),
      rows_(job.targets.size()),
      outputs_(stored_outputs(file_)) {
  // Over a network file system the workers may see different files, and they must run the same passes.
  std::vector<double> known(group.size());
  known[group.rank()] = static_cast<double>(outputs_.rows());
  const Tensor all = group.sum(upload(known, group.device()))();
  if (!all.eq(known[group.rank()]).all().item<bool>() || outputs_.rows() > rows_) outputs_ = {};
}

void StartingOutputs::compute(const Infer& infer, const Poll& poll) {
  constexpr double seconds_between_saves = 60;
  const int64_t rows_per_round = int64_t{32} * group_.size();
  double saved_at = steady_seconds();
  while (!is_complete()) {
    const std::vector<float> wants_stop = {poll(outputs_.rows()) ? 1.0F : 0.0F};
    if (group_.sum(upload(wants_stop, group_.device()))().item<float>() > 0) break;
    std::vector<int64_t> rows(std::min(rows_per_round, rows_ - outputs_.rows()));
    std::iota(rows.begin(), rows.end(), outputs_.rows());
    const Ragged<float> round = infer(rows);
    for (int64_t i = 0; i < round.rows(); ++i) outputs_.add(round[i]);
    if (steady_seconds() - saved_at < seconds_between_saves) continue;
    save();
    saved_at = steady_seconds();
  }
  save();
}

void StartingOutputs::save() const {
  if (group_.rank() != 0) return;
  ExampleStore store;
  store.add(starting_outputs_array, outputs_);
  store.save(file_);
  for (const fs::path& other : std::vector<fs::path>(fs::directory_iterator(file_.parent_path()), {})) {
    if (other != file_ && other.filename().string().starts_with(starting_file_prefix)) fs::remove(other);
  }
}

Ragged<float> with_starting_outputs(const Ragged<float>& outputs, const ExampleStore& targets,
                                    std::span<const int64_t> rows) {
  const RaggedView<float> starting = targets.array<float>(starting_outputs_array);
  Ragged<float> joined;
  for (int64_t i = 0; i < outputs.rows(); ++i) {
    joined.values.insert(joined.values.end(), outputs[i].begin(), outputs[i].end());
    joined.add(starting[rows[i]]);
  }
  return joined;
}

}  // namespace fettle::engine
