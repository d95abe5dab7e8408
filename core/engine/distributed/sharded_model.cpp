#include "core/engine/distributed/sharded_model.h"

namespace fettle::engine {

ShardedModel::ShardedModel(BackboneSpec spec, const Head& head, const Tuning& tuning, const Placement& placement,
                           at::ScalarType type, ProcessGroup& group, bool narrow_matrices)
    : spec(std::move(spec)),
      head(head),
      tuning(tuning),
      placement(placement),
      type(type),
      group(group),
      blocks_(this->spec.layer_count() + 2) {
  const std::vector<BlockParameters> parameters = list_parameters(this->spec, tuning, head.parameters());
  const bool table_on_host = group.device().is_cuda() && keeps_table_on_host(this->spec, tuning, head.parameters());
  enum class Kind { on_host, narrow, quantized, frozen, trained };
  const auto kind_of = [&](const ParameterSpec& parameter) {
    if (parameter.trainable) return Kind::trained;
    if (parameter.quantized) return Kind::quantized;
    if (table_on_host && parameter.part == Part::word_embeddings) return Kind::on_host;
    return narrow_matrices && parameter.shape.size() > 1 ? Kind::narrow : Kind::frozen;
  };
  for (int64_t index = 0; index < block_count(); ++index) {
    for (const Kind kind : {Kind::on_host, Kind::narrow, Kind::quantized, Kind::frozen, Kind::trained}) {
      BlockParameters chosen = parameters[index];
      std::erase_if(chosen, [&](const ParameterSpec& parameter) { return kind_of(parameter) != kind; });
      if (chosen.empty()) continue;
      FlatParameters& buffer = blocks_[index].buffers.emplace_back(
          std::move(chosen), placement, kind == Kind::narrow ? at::kBFloat16 : type, group, kind == Kind::on_host);
      if (kind == Kind::narrow) buffer.mark_narrow();
      buffer.add_to(blocks_[index].weights);
      if (kind == Kind::trained) trained_.push_back({index, &buffer});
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
