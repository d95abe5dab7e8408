#include "core/upload/model_files.h"

#include <fnmatch.h>

#include <algorithm>

#include "core/models/file_names.h"
#include "core/models/folder_kinds.h"
#include "core/models/weights.h"
#include "core/upload/findings.h"
#include "core/upload/local_paths.h"

namespace fettle {
namespace {

using Patterns = std::vector<const char*>;

const Patterns weights_patterns = {"model.safetensors",
                                   "model-*-of-*.safetensors",
                                   "adapter_model.safetensors",
                                   "pytorch_model.bin",
                                   "pytorch_model-*-of-*.bin",
                                   "adapter_model.bin",
                                   "*.onnx",
                                   "*.gguf"};
/// Those of `sentence-transformers` are numbered, such as `1_Pooling`.
const Patterns folder_patterns = {"additional_chat_templates", "[0-9]_Pooling", "[0-9]_Dense", "[0-9]_Normalize"};

/// A conversion's report is not among them, since it may quote a row that failed the check.
Patterns companion_patterns() {
  Patterns patterns = {"README.md",
                       "LICENSE",
                       "LICENSE.*",
                       "NOTICE",
                       "NOTICE.*",
                       "Modelfile",
                       "config.json",
                       "model_config.json",
                       generation_config_file,
                       adapter_settings_file,
                       "*.onnx_data",
                       "*.onnx.data",
                       "tokenizer.json",
                       "tokenizer.model",
                       "vocab.txt",
                       "vocab.json",
                       "merges.txt",
                       chat_template_file,
                       "additional_chat_templates/*.jinja",
                       "modules.json",
                       "sentence_bert_config.json",
                       "config_sentence_transformers.json",
                       "*/config.json",
                       "*/model.safetensors"};
  patterns.insert(patterns.end(), weight_files.begin(), weight_files.end());
  patterns.insert(patterns.end(), sentencepiece_files.begin(), sentencepiece_files.end());
  patterns.insert(patterns.end(), tokenizer_settings_files.begin(), tokenizer_settings_files.end());
  return patterns;
}

bool matches_any(const std::string& path, const Patterns& patterns) {
  return std::ranges::any_of(
      patterns, [&](const char* pattern) { return ::fnmatch(pattern, path.c_str(), FNM_PATHNAME | FNM_PERIOD) == 0; });
}

void add_files_of(const std::string& prefix, ModelFiles& model) {
  static const Patterns companions = companion_patterns();
  std::vector<fs::path> entries(fs::directory_iterator(model.folder / prefix), {});
  std::ranges::sort(entries);
  for (const fs::path& entry : entries) {
    const std::string path = prefix + entry.filename().string();
    if (std::error_code unreadable; fs::is_directory(entry, unreadable)) {
      matches_any(path, folder_patterns) ? add_files_of(path + '/', model) : model.left_out.push_back(path + '/');
    } else if (matches_any(path, weights_patterns) || matches_any(path, companions)) {
      refuse_lfs_pointer(entry);
      const auto mapped = std::make_shared<const MappedFile>(entry);
      model.files.push_back({path, mapped, without_local_paths(model.folder, path, mapped->bytes())});
    } else {
      model.left_out.push_back(path);
    }
  }
}

}  // namespace

uint64_t ModelFiles::bytes() const {
  uint64_t sum = 0;
  for (const UploadFile& file : files) sum += file.bytes().size();
  return sum;
}

ModelFiles choose_model_files(const fs::path& model_or_run, Findings& found) {
  const auto refuse = [&] { fail(findings::upload_no_model({{"path", model_or_run.string()}})); };
  if (std::error_code unreadable; !fs::is_directory(model_or_run, unreadable)) refuse();
  const bool is_adapter = path_exists(model_or_run / adapter_settings_file);
  ModelFiles model{fs::canonical(is_adapter ? model_or_run : model_meant_by(run_meant_by(model_or_run))), {}, {}};
  add_files_of("", model);
  if (std::ranges::none_of(model.files,
                           [](const UploadFile& file) { return matches_any(file.path, weights_patterns); }))
    refuse();
  for (const UploadFile& file : model.files) {
    // A model that is cut short or lacks a shard would be found out only by whoever downloads it.
    if (file.path.ends_with(".safetensors")) read_safetensors(model.folder / file.path);
    if (file.path.ends_with(".index.json")) {
      for (const std::string& shard : shards_named_by(model.folder / file.path)) open_to_read(model.folder / shard);
    }
    if (file.cleaned) found.push_back(findings::upload_paths_removed({{"name", file.path}}));
  }
  return model;
}

}  // namespace fettle
