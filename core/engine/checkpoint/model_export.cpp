#include "core/engine/checkpoint/model_export.h"

#include <fstream>

#include "core/base/random.h"
#include "core/engine/checkpoint/rounding.h"
#include "core/engine/checkpoint/sources.h"
#include "core/engine/kernels/nf4.h"
#include "core/models/file_names.h"
#include "core/runs/checksums.h"
#include "core/runs/findings.h"

namespace fettle::engine {
namespace {

at::ScalarType saved_type_named(const std::string& precision) {
  if (precision == "bf16") return at::kBFloat16;
  return precision == "fp16" ? at::kHalf : at::kFloat;
}

const char* stored_name_of(at::ScalarType type) {
  if (type == at::kBFloat16) return "BF16";
  return type == at::kHalf ? "F16" : "F32";
}

std::string shard_name(size_t index, size_t count) {
  const auto padded = [](size_t number) { return std::to_string(100000 + number).substr(1); };
  return count == 1 ? single_weights_file : "model-" + padded(index + 1) + "-of-" + padded(count) + ".safetensors";
}

void write_copy(const fs::path& from, const fs::path& to, Heartbeat& heartbeat) {
  std::ifstream in(from, std::ios::binary);
  AtomicFile out(to);
  for (std::string piece(4 << 20, '\0'); in.read(piece.data(), std::ssize(piece)).gcount() > 0;) {
    heartbeat.tick("saving");
    out.append(std::string_view(piece).substr(0, in.gcount()));
  }
  if (!in.eof()) fail(findings::checkpoint_altered().in(from));
  out.commit();
}

}  // namespace

ModelExport::ModelExport(const ShardedModel& model, const RunSpec::Model& options)
    : model_(model), type_(saved_type_named(options.save_precision)) {
  const int64_t most = model.spec.is_decoder() ? std::llround(options.shard_megabytes * 1e6) : INT64_MAX;
  int64_t filled = 0;
  for (const BlockParameters& block : list_parameters(model.spec, model.tuning, model.head.parameters())) {
    for (const ParameterSpec& parameter : block) {
      if (parameter.is_adapter()) {
        adapters_[parameter.module].push_back(parameter);
        continue;
      }
      const auto size = static_cast<int64_t>(parameter.size() * c10::elementSize(type_));
      if (shards_.empty() || filled + size > most) {
        shards_.emplace_back();
        filled = 0;
      }
      shards_.back().push_back(parameter);
      filled += size;
      bytes_ += size;
    }
  }
}

bool ModelExport::needs_scoring() const {
  return type_ != at::kFloat && !model_.tuning.quantizes && (type_ != model_.type || !adapters_.empty());
}

void ModelExport::write(const fs::path& trained, const ParameterSource& frozen, const fs::path& folder) const {
  verify_checksums(trained.parent_path());
  fs::remove_all(folder);
  make_folder(folder);
  const auto is_as_trained = [](const ParameterSpec& each) { return each.trainable && !each.stored_transposed; };
  // A copy and not a link, so that damage to the one file leaves the other whole.
  if (type_ == at::kFloat && shards_.size() == 1 && std::ranges::all_of(shards_[0], is_as_trained))
    return write_copy(trained, folder / single_weights_file, model_.group.heartbeat());

  const ParameterSource source = saved(trained, frozen);
  Json files = Json::object();
  for (size_t i = 0; i < shards_.size(); ++i) {
    const std::string name = shard_name(i, shards_.size());
    write_shard(shards_[i], source, folder / name);
    for (const ParameterSpec& parameter : shards_[i]) files[parameter.name()] = name;
  }
  if (shards_.size() > 1)
    write_json(folder / weights_index_file, {{"metadata", {{"total_size", bytes_}}}, {"weight_map", files}});
}

void ModelExport::write_shard(const BlockParameters& shard, const ParameterSource& source, const fs::path& file) const {
  std::vector<TensorLayout> layout;
  for (const ParameterSpec& parameter : shard)
    layout.push_back({parameter.name(), stored_name_of(type_), parameter.stored_shape()});
  SafetensorsWriter writer(file, layout);
  for (const ParameterSpec& parameter : shard) {
    const int64_t rows = parameter.shape[0];
    const int64_t columns = parameter.size() / rows;
    // Whole blocks of nf4. A transposed matrix has no rows that lie together in the file.
    const int64_t some = (transfer_elements / columns / nf4::block_values + 1) * nf4::block_values;
    const int64_t piece = parameter.stored_transposed ? rows : some;
    for (int64_t first = 0; first < rows; first += piece) {
      model_.group.heartbeat().tick("saving");
      Tensor values = saved_rows(parameter, source, first, std::min(piece, rows - first));
      values = (parameter.stored_transposed ? values.t() : values).contiguous();
      writer.write(parameter.name(), std::span(static_cast<const char*>(values.const_data_ptr()), values.nbytes()),
                   first * columns * values.element_size());
    }
  }
  writer.commit();
}

Tensor ModelExport::saved_rows(const ParameterSpec& parameter, const ParameterSource& source, int64_t first,
                               int64_t count) const {
  Tensor values = source(parameter).narrow(0, first, count);
  if (parameter.quantized) values = expand_nf4(quantize_nf4(values), at::kFloat).view(values.sizes());
  const auto found = parameter.role == Role::weight ? adapters_.find(parameter.module) : adapters_.end();
  const bool is_adapted = found != adapters_.end();
  if (is_adapted) {
    const Tensor b = source(found->second[1]).narrow(0, first, count);
    values = values.to(at::kFloat).addmm(b, source(found->second[0]), 1, model_.tuning.lora_scale());
  }
  // Expanded nf4 lies on no grid, and a run in the saved type has computed with the nearest values all along.
  const bool left_the_grid = is_adapted ? !parameter.quantized : parameter.trainable && model_.type != type_;
  if (!left_the_grid) return values.to(type_);
  uint64_t key = 0;
  for (const char c : parameter.name()) key = mix(key, c);
  return round_without_bias(values.to(at::kFloat).contiguous(), type_, key, first * (values.numel() / count));
}

}  // namespace fettle::engine
