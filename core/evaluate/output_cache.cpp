#include "core/evaluate/output_cache.h"

#include <numeric>
#include <unordered_map>

#include "core/base/bytes.h"
#include "core/base/checksum.h"
#include "core/base/environment.h"
#include "core/data/cache_folder.h"
#include "core/evaluate/weights_checksum.h"

namespace fettle {
namespace {

/// Raise it when the same input starts to give other outputs.
constexpr std::string_view output_cache_version = "1";

/// One for each model. It holds a file for each round of rows, with their keys.
fs::path folder_of_outputs(const Predictor& predictor) {
  const ModelFolder& model = predictor.model().folder;
  Json computing = predictor.task().objective();
  computing["settings"].erase("scale");
  Json config = model.config;
  config.erase("fettle");
  Checksum key;
  key.add(output_cache_version).add(weights_checksum(model, predictor.task()));
  key.add(to_text(config)).add(to_text(computing));
  return user_cache_folder() / "fettle" / "outputs" / key.hex();
}

/// By the key of each wanted row. Those that are still unknown are empty.
using KnownOutputs = std::unordered_map<std::string, std::vector<float>>;

void read_known_outputs(const fs::path& folder, KnownOutputs& known) {
  mark_as_used(folder);
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (entry.path().extension() != ".safetensors") continue;
    Findings damage;
    const bool is_whole = collect(damage, [&] {
      const ExampleStore round = ExampleStore::load(entry);
      const RaggedView<uint8_t> keys = round.array<uint8_t>("keys");
      const RaggedView<float> outputs = round.array<float>("outputs");
      for (int64_t row = 0; row < round.size(); ++row) {
        if (const auto wanted = known.find(std::string(raw_bytes(keys[row]))); wanted != known.end())
          wanted->second.assign(outputs[row].begin(), outputs[row].end());
      }
    });
    if (!is_whole) fs::remove(entry, error);
  }
}

/// A cache that cannot be written only costs time.
void keep_outputs(const fs::path& folder, Ragged<uint8_t> keys, Ragged<float> outputs) {
  const std::string name = Checksum().add(raw_bytes(keys.values)).hex() + ".safetensors";
  ExampleStore round;
  round.add("keys", std::move(keys));
  round.add("outputs", std::move(outputs));
  Findings unwritten;
  collect(unwritten, [&] {
    make_folder(folder);
    round.save(folder / name);
  });
}

}  // namespace

Ragged<float> cached_outputs(Predictor& predictor, const ExampleStore& tokens, std::span<const int64_t> rows) {
  const TokenTable table(tokens);
  std::vector<std::string> keys;
  KnownOutputs known;
  std::vector<size_t> missing;
  for (const int64_t row : rows) {
    keys.push_back(Checksum().add(raw_bytes(table.ids(row))).add(raw_bytes(table.types(row))).hex());
    if (known.try_emplace(keys.back()).second) missing.push_back(keys.size() - 1);
  }
  const fs::path folder = folder_of_outputs(predictor);
  read_known_outputs(folder, known);
  std::erase_if(missing, [&](size_t i) { return !known[keys[i]].empty(); });
  if (!missing.empty()) remove_unused(folder.parent_path());

  // A worker reports after every 512 rows, and a CPU needs many seconds for those.
  const size_t rows_per_round = predictor.device() == "cpu" ? 128 : 8192;
  for (size_t done = 0; done < missing.size(); done += rows_per_round) {
    const auto round = std::span(missing).subspan(done, std::min(rows_per_round, missing.size() - done));
    std::vector<int64_t> chosen;
    for (const size_t i : round) chosen.push_back(rows[i]);
    Ragged<float> outputs = predictor.outputs_of_part(tokens.select(chosen), done, missing.size());
    Ragged<uint8_t> round_keys;
    for (int64_t at = 0; const size_t i : round) {
      known[keys[i]].assign(outputs[at].begin(), outputs[at].end());
      round_keys.values.insert(round_keys.values.end(), keys[i].begin(), keys[i].end());
      round_keys.end_row();
      ++at;
    }
    keep_outputs(folder, std::move(round_keys), std::move(outputs));
  }
  Ragged<float> all;
  for (const std::string& key : keys) all.add(known[key]);
  return all;
}

Ragged<float> cached_outputs(Predictor& predictor, const ExampleStore& tokens) {
  std::vector<int64_t> rows(tokens.size());
  std::iota(rows.begin(), rows.end(), 0);
  return cached_outputs(predictor, tokens, rows);
}

}  // namespace fettle
