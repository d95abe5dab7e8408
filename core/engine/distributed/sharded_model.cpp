#include "core/engine/distributed/sharded_model.h"

namespace fettle::engine {

ShardedModel::ShardedModel(BackboneSpec spec, const Head& head, const Tuning& tuning, const Placement& placement,
                           at::ScalarType type, ProcessGroup& group)
    : spec(std::move(spec)),
      head(head),
      tuning(tuning),
      placement(placement),
      type(type),
      group(group),
      blocks_(this->spec.layer_count() + 2) {
  const std::vector<BlockParameters> parameters = list_parameters(this->spec, tuning, head.parameters());
  for (int64_t index = 0; index < block_count(); ++index) {
    for (const bool trainable : {false, true}) {
      BlockParameters chosen = parameters[index];
      std::erase_if(chosen, [&](const ParameterSpec& parameter) { return parameter.trainable != trainable; });
      if (chosen.empty()) continue;
      FlatParameters& buffer = blocks_[index].buffers.emplace_back(std::move(chosen), placement, type, group);
      buffer.add_to(blocks_[index].weights);
      if (trainable) trained_.push_back({index, &buffer});
    }
    group.heartbeat().tick("loading");
  }
  if (borrows_embeddings(this->spec, head.parameters())) {
    blocks_.back().borrowed = &blocks_.front().buffers.front();
    blocks_.back().weights.tie(Part::lm_head, blocks_.front().weights[Part::word_embeddings]);
  }
}

void ShardedModel::load(const ParameterSource& source) {
  for (ShardedBlock& block : blocks_) {
    for (FlatParameters& buffer : block.buffers) {
      buffer.load(&Shard::master, source);
      buffer.publish();
      buffer.await();
    }
  }
}

}  // namespace fettle::engine
