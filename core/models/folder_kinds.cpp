#include "core/models/folder_kinds.h"

#include <algorithm>
#include <vector>

#include "core/base/text.h"
#include "core/models/file_names.h"
#include "core/models/findings.h"
#include "core/models/quantized.h"
#include "core/runs/run_folder.h"

namespace fettle {
namespace findings {

FETTLE_FINDING(model_is_converted, "model-is-converted", error,
               TR("{folder} holds a conversion to {format}, which is for other programs to run."),
               TR("Give the run or the model that it was converted from."));

}  // namespace findings

namespace {

/// Empty where the file or the text is absent or damaged, since it only adds to a message.
std::string text_in(const fs::path& file, const char* key) {
  Json json;
  Findings ignored;
  collect(ignored, [&] { json = read_json(file); });
  const Json value = value_or(json, key, Json());
  return value.is_string() ? value.get<std::string>() : "";
}

/// Numbered names are in the order of their numbers.
std::vector<fs::path> entries_of(const fs::path& folder) {
  std::error_code ignored;
  std::vector<fs::path> entries(fs::directory_iterator(folder, ignored), {});
  std::ranges::sort(entries, {}, [](const fs::path& path) { return std::pair(path.native().size(), path); });
  return entries;
}

std::vector<fs::path> models_below(const fs::path& folder) {
  std::vector<fs::path> models = entries_of(folder);
  std::ranges::copy(entries_of(folder / "snapshots"), std::back_inserter(models));  // As in the Hub's cache.
  std::erase_if(models, [](const fs::path& path) {
    return text_in(path / "config.json", "model_type").empty() && !path_exists(path / adapter_settings_file);
  });
  return models;
}

void refuse_folder_of_models(const fs::path& folder) {
  const std::vector<fs::path> models = models_below(folder);
  if (models.empty()) return;
  fs::path chosen = models.back();
  const fs::path best = fs::path(text_in(chosen / "trainer_state.json", "best_model_checkpoint")).filename();
  if (std::ranges::count(models, folder / best) > 0) chosen = folder / best;
  const FindingKind& kind =
      chosen.filename().string().starts_with("checkpoint-") ? findings::trainer_output : findings::model_in_subfolder;
  fail(kind({{"folder", folder.string()}, {"model", chosen.string()}}).mended_by("model.name", chosen.string()));
}

/// The folder of a search stands for no model, but its summary names the winner's run.
void refuse_search(const fs::path& folder) {
  const std::string run = run_meant_by(folder);
  if (run == folder.string()) return;
  fail(findings::model_in_subfolder({{"folder", folder.string()}, {"model", run}}).mended_by("model.name", run));
}

void refuse_other_weights(const fs::path& folder) {
  static constexpr std::array endings = {".h5", ".msgpack", ".onnx", ".pt", ".pth", ".ckpt", ".safetensors"};
  for (const fs::path& file : entries_of(folder)) {
    if (std::ranges::count(endings, file.extension().string()) > 0)
      fail(findings::weights_file_unknown({{"name", file.filename().string()}}).in(folder));
  }
}

}  // namespace

fs::path model_meant_by(const fs::path& folder) {
  std::error_code ignored;
  const fs::path plain = fs::weakly_canonical(folder, ignored);
  const RunFolder above(plain.parent_path());
  const RunFolder run = above.is_run() && plain == above.adapter() ? above : RunFolder(folder);
  if (!run.is_run() || !text_in(run.config(), "model_type").empty()) return folder;
  if (!path_exists(run.model())) fail(findings::run_without_model({{"folder", run.path().string()}}));
  return run.model();
}

fs::path run_meant_by(const fs::path& folder) {
  Json winner;
  Findings absent;
  collect(absent,
          [&] { winner = value_or(value_or(read_json(folder / "summary.json"), "best", Json()), "name", Json()); });
  return winner.is_string() ? folder / winner.get<std::string>() : folder;
}

void refuse_folder(const fs::path& folder, const std::string& wanted) {
  if (path_exists(folder / adapter_settings_file)) {
    const std::string base = text_in(folder / adapter_settings_file, "base_model_name_or_path");
    fail(findings::model_is_adapter({{"base", base.empty() ? TR("a base model") : excerpt(base, 200)}}).in(folder));
  }
  if (const std::string format = text_in(folder / "conversion.json", "format"); !format.empty())
    fail(findings::model_is_converted({{"folder", folder.string()}, {"format", excerpt(format)}}));
  refuse_search(folder);
  refuse_folder_of_models(folder);
  for (const fs::path& file : entries_of(folder)) refuse_gguf(file);
  if (path_exists(folder / "config.json")) refuse_other_weights(folder);
  fail(findings::model_file_missing({{"folder", folder.string()}, {"wanted", wanted}}));
}

}  // namespace fettle
