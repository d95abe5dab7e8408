#include "core/engine/checkpoint/checkpoint.h"

#include "core/engine/checkpoint/sources.h"
#include "core/examples/logits_file.h"
#include "core/runs/checksums.h"

namespace fettle::engine {
namespace {

/// A folder under a temporary name, so that it appears whole or not at all.
struct UnfinishedFolder {
  explicit UnfinishedFolder(const fs::path& folder) : path(folder.string() + ".partial") {
    fs::remove_all(path);
    make_folder(path);
  }
  UnfinishedFolder(const UnfinishedFolder&) = delete;
  UnfinishedFolder& operator=(const UnfinishedFolder&) = delete;
  ~UnfinishedFolder() {
    std::error_code ignored;
    fs::remove_all(path, ignored);  // On a full disk, this makes the room to say so.
  }

  fs::path path;
  std::list<SafetensorsWriter> files;
};

/// Null on all ranks but 0.
using Destination = std::shared_ptr<UnfinishedFolder>;

Destination open_folder(const ProcessGroup& group, const fs::path& folder) {
  return group.rank() == 0 ? std::make_shared<UnfinishedFolder>(folder) : nullptr;
}

Commit commit_of(const Destination& unfinished, const fs::path& folder) {
  if (!unfinished) return {};
  return [unfinished, folder] {
    for (SafetensorsWriter& file : unfinished->files) file.commit();
    write_checksums(unfinished->path);
    publish_folder(unfinished->path, folder);
  };
}

void save_tensors(ShardedModel& model, Tensor Shard::*what, const Destination& into, const char* name) {
  std::vector<TensorLayout> layout;
  for (const auto& trained : model.trained()) {
    for (const ParameterSpec& parameter : trained.buffer->parameters())
      layout.push_back({parameter.name(), "F32", parameter.shape});
  }
  SafetensorsWriter* writer = into ? &into->files.emplace_back(into->path / name, layout) : nullptr;
  for (const auto& trained : model.trained()) {
    trained.buffer->await();
    trained.buffer->collect(what, [&](const Segment& segment, const float* values) {
      writer->write(segment.parameter->name(), std::span(values, segment.size), segment.in_parameter);
    });
  }
}

}  // namespace

Commit save_checkpoint(ShardedModel& model, const TrainState& state, const fs::path& folder) {
  const Destination into = open_folder(model.group, folder);
  if (into) state.save(into->path);
  save_tensors(model, &Shard::master, into, checkpoint_files::weights);
  save_tensors(model, &Shard::first_moment, into, checkpoint_files::first_moments);
  save_tensors(model, &Shard::second_moment, into, checkpoint_files::second_moments);
  return commit_of(into, folder);
}

TrainState load_checkpoint(ShardedModel& model, const fs::path& folder, const ParameterSource& frozen) {
  model.load(saved(folder / checkpoint_files::weights, frozen));
  const ParameterSource first = saved(folder / checkpoint_files::first_moments);
  const ParameterSource second = saved(folder / checkpoint_files::second_moments);
  for (const auto& trained : model.trained()) {
    trained.buffer->load(&Shard::first_moment, first);
    trained.buffer->load(&Shard::second_moment, second);
  }
  return TrainState::load(folder);
}

Commit save_best(ShardedModel& model, const Ragged<float>& logits, const fs::path& folder) {
  const Destination into = open_folder(model.group, folder);
  if (into) save_logits(into->path / checkpoint_files::logits, logits, model.head.width());
  save_tensors(model, &Shard::master, into, checkpoint_files::weights);
  return commit_of(into, folder);
}

}  // namespace fettle::engine
