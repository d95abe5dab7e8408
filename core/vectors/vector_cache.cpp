#include "core/vectors/vector_cache.h"

#include <cmath>
#include <numeric>
#include <unordered_map>

#include "core/base/bytes.h"
#include "core/base/checksum.h"
#include "core/base/random.h"
#include "core/base/runtime.h"
#include "core/data/cache_folder.h"
#include "core/examples/logits_file.h"
#include "core/vectors/findings.h"
#include "core/workers/scratch_job.h"

namespace fettle {
namespace {

/// Raise it when the same input starts to give another file.
constexpr std::string_view vector_cache_version = "1";

std::string key_of_model(const ModelFolder& model, VectorCache::Pooling pooling) {
  Checksum key;
  key.add(vector_cache_version)
      .add(to_text(model.config))
      .add(pooling == VectorCache::Pooling::mean ? "mean" : "first");
  for (const BlockParameters& block : list_parameters(model.spec, {}, {})) {
    for (const ParameterSpec& parameter : block) {
      if (const StoredTensor* stored = model.weights.find(parameter)) key.add_mapped(stored->bytes);
    }
  }
  return key.hex();
}

uint64_t key_of_row(const TokenTable& tokens, int64_t row) {
  const std::span<const int32_t> ids = tokens.ids(row);
  const std::span<const uint8_t> types = tokens.types(row);
  uint64_t key = ids.size();
  for (size_t i = 0; i < ids.size(); ++i) key = mix(key, 256 * static_cast<uint64_t>(ids[i]) + types[i]);
  return key;
}

/// A file of the cache holds what one worker computed. It is named by its model and by the checksum of its content.
std::string name_of_part(const std::string& model_key, std::span<const uint64_t> keys, std::span<const float> values) {
  return model_key + '-' + Checksum().add(raw_bytes(keys)).add(raw_bytes(values)).hex() + ".safetensors";
}

void write_part(const fs::path& folder, const std::string& model_key, std::span<const uint64_t> keys,
                const Vectors& vectors) {
  remove_unused(folder);
  SafetensorsWriter part(folder / name_of_part(model_key, keys, vectors.values),
                         {{"keys", "I64", {std::ssize(keys)}}, {"vectors", "F32", {vectors.rows(), vectors.width}}});
  part.write<uint64_t>("keys", keys);
  part.write<float>("vectors", vectors.values);
  part.commit();
}

/// A row's key → the first place where its vector is wanted.
using WantedRows = std::unordered_map<uint64_t, int64_t>;

/// Moves the rows that the file has from `wanted` to `found`. False if the file is damaged.
bool read_part(const fs::path& file, const std::string& model_key, WantedRows& wanted, Vectors& found) {
  StoredTensors part;
  if (Findings damage; !collect(damage, [&] { part = read_safetensors(file); })) return false;
  if (!part.contains("keys") || !part.contains("vectors")) return false;
  const std::span<const uint64_t> keys = part["keys"].values<uint64_t>();
  const std::span<const float> values = part["vectors"].values<float>();
  if (std::ranges::none_of(keys, [&](uint64_t key) { return wanted.contains(key); })) return true;
  if (values.size() != keys.size() * found.width || file.filename() != name_of_part(model_key, keys, values))
    return false;
  for (int64_t row = 0; row < std::ssize(keys); ++row) {
    if (const auto place = wanted.extract(keys[row]))
      std::copy_n(&values[row * found.width], found.width, &found.values[place.mapped() * found.width]);
  }
  mark_as_used(file);
  return true;
}

Truncation truncation_for_vectors(const Config& config, const LoadedModel& model, bool reads_pairs) {
  const int64_t length = config.find(options::max_length).value_or(TaskTraits{}.automatic_length(model.folder.spec));
  model.check_length(length, reads_pairs);
  return {length, keep_named(config[options::truncation])};
}

}  // namespace

VectorCache::VectorCache(const LoadedModel& model, const Truncation& truncation, std::string device,
                         OnProgress on_progress, Pooling pooling)
    : model_(model),
      truncation_(truncation),
      device_(std::move(device)),
      on_progress_(std::move(on_progress)),
      pooling_(pooling),
      model_key_(key_of_model(model.folder, pooling)) {}

VectorCache::VectorCache(const PreflightResult& checked, OnProgress on_progress, Pooling pooling)
    : VectorCache(checked.model, {checked.job.spec.model.max_length, keep_named(checked.job.spec.model.truncation)},
                  checked.job.spec.hardware.devices.at(0), std::move(on_progress), pooling) {}

Vectors VectorCache::of_tokens(const TokenTable& tokens, std::span<const int64_t> rows) {
  const int64_t width = model_.folder.spec.hidden;
  Vectors all{width, std::vector<float>(rows.size() * width)};
  const auto fill = [&](int64_t place, std::span<const float> row) {
    std::ranges::copy(row, all.values.begin() + place * width);
  };
  WantedRows wanted;
  std::vector<int64_t> first_places;
  for (int64_t place = 0; place < std::ssize(rows); ++place)
    first_places.push_back(wanted.try_emplace(key_of_row(tokens, rows[place]), place).first->second);

  const fs::path folder = cache_folder("vectors");
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    const fs::path& file = entry.path();
    const bool may_help = file.filename().string().starts_with(model_key_) && file.extension() == ".safetensors";
    if (may_help && !wanted.empty() && !read_part(file, model_key_, wanted, all)) fs::remove(file, ignored);
  }

  std::vector<int64_t> places;
  for (const auto& [key, place] : wanted) places.push_back(place);
  std::ranges::sort(places);
  if (!places.empty()) {
    std::vector<int64_t> missing;
    std::vector<uint64_t> keys;
    for (const int64_t place : places) {
      missing.push_back(rows[place]);
      keys.push_back(key_of_row(tokens, rows[place]));
    }
    const Vectors fresh = compute(tokens, missing);
    for (int64_t i = 0; i < fresh.rows(); ++i) fill(places[i], fresh[i]);
    // A full cache costs the next command time, and need not stop this one.
    Findings unwritten;
    collect(unwritten, [&] { write_part(folder, model_key_, keys, fresh); });
  }
  for (int64_t place = 0; place < std::ssize(rows); ++place) {
    if (first_places[place] != place) fill(place, all[first_places[place]]);
  }
  return all;
}

Vectors VectorCache::of_rows(TokenRows tokens) {
  std::vector<int64_t> rows(tokens.ids.rows());
  if (rows.empty()) return {model_.folder.spec.hidden};
  std::iota(rows.begin(), rows.end(), 0);
  return of_tokens(TokenTable(std::move(tokens).finish()), rows);
}

TokenRows VectorCache::tokenize(const std::vector<TextPair>& texts) const {
  return tokenize_rows(model_.tokenizer, texts, truncation_, on_progress_);
}

Vectors VectorCache::compute(const TokenTable& tokens, const std::vector<int64_t>& rows) {
  require_runtime();
  ScratchJob scratch;
  const VectorsCommand command{model_.folder.path, device_, scratch.folder() / "tokens",
                               pooling_ == Pooling::first_token, scratch.folder() / "vectors"};
  TokenRows chosen;
  for (const int64_t row : rows) chosen.add(tokens.ids(row), tokens.types(row), false);
  std::move(chosen).finish().save(command.tokens);
  scratch.start(device_, to_arguments(command));

  double share = 0;
  const auto on_message = [&](int /*rank*/, const WorkerMessage& message) {
    if (const auto* progress = std::get_if<ProgressMessage>(&message)) share = progress->share;
  };
  const auto on_poll = [&] {
    const auto done = static_cast<uint64_t>(std::llround(share * static_cast<double>(rows.size())));
    on_progress_({Progress::Activity::embedding, "", done, rows.size()});
    return false;
  };
  scratch.watch({on_message, on_poll});

  Vectors vectors{model_.folder.spec.hidden, load_logits(command.vectors).values};
  if (!std::ranges::all_of(vectors.values, [](float value) { return std::isfinite(value); }))
    fail(findings::vectors_not_finite().about(options::model_name.key));
  computed_ += vectors.rows();
  return vectors;
}

FrozenEncoder::FrozenEncoder(const Config& config, bool reads_pairs, const OnProgress& on_progress)
    : model(LoadedModel::open(config[options::model_name], config[options::revision], on_progress)),
      cache(model, truncation_for_vectors(config, model, reads_pairs), find_hardware(config).devices.at(0),
            on_progress) {}

}  // namespace fettle
