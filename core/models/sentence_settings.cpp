#include "core/models/sentence_settings.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/models/findings.h"
#include "core/models/settings.h"

namespace fettle {
namespace {

constexpr const char* transformer_settings_file = "sentence_bert_config.json";
constexpr const char* prompts_file = "config_sentence_transformers.json";

/// Each mode with its flag in older files, in the order in which those join them.
constexpr std::array<std::pair<const char*, const char*>, 6> pooling_flags = {
    {{"cls", "pooling_mode_cls_token"},
     {"max", "pooling_mode_max_tokens"},
     {"mean", "pooling_mode_mean_tokens"},
     {"mean_sqrt_len_tokens", "pooling_mode_mean_sqrt_len_tokens"},
     {"weightedmean", "pooling_mode_weightedmean_tokens"},
     {"lasttoken", "pooling_mode_lasttoken"}}};

struct SentenceModule {
  std::string kind;  ///< Its class, without the package.
  std::string path;
};

std::vector<SentenceModule> sentence_modules(const fs::path& folder) {
  std::vector<SentenceModule> modules;
  const fs::path file = folder / sentence_modules_file;
  settings::read_from(file, [&] {
    for (const Json& entry : read_json(file)) {
      const std::string type = entry.at("type");
      const bool is_stock = type.starts_with("sentence_transformers.");
      modules.push_back({is_stock ? type.substr(type.rfind('.') + 1) : type, value_or<std::string>(entry, "path", "")});
      const std::string& path = modules.back().path;
      if (path.find('/') != std::string::npos || path.starts_with('.')) settings::unsupported("path", path);
    }
  });
  return modules;
}

void read_if_there(const fs::path& file, const std::function<void(const Json&)>& read) {
  if (path_exists(file)) settings::read_from(file, [&] { read(read_json(file)); });
}

std::vector<std::string> flagged_modes(const Json& config) {
  std::vector<std::string> modes;
  for (const auto& [mode, flag] : pooling_flags) {
    if (settings::setting(config, flag, false)) modes.emplace_back(mode);
  }
  return modes;
}

void read_pooling(const fs::path& file, SentenceSettings& into) {
  if (!path_exists(file)) {
    const fs::path folder = file.parent_path();
    fail(findings::model_file_missing(
        {{"folder", folder.parent_path().string()}, {"wanted", (folder.filename() / file.filename()).string()}}));
  }
  read_if_there(file, [&](const Json& config) {
    std::vector<std::string> modes;
    for (const Json& mode : value_or(config, "pooling_mode", Json())) {
      if (std::ranges::none_of(pooling_flags, [&](const auto& known) { return mode == known.first; }))
        settings::unsupported("pooling_mode", mode);
      modes.push_back(mode);
    }
    if (modes.size() > pooling_flags.size()) settings::unsupported("pooling_mode", modes);
    if (modes.empty()) modes = flagged_modes(config);
    into.pooling.modes = modes.empty() ? std::vector<std::string>{"mean"} : modes;
    into.pools_prompt = settings::setting(config, "include_prompt", true);
  });
}

void read_prompts(const Json& config, SentenceSettings& into) {
  into.similarity = settings::setting<std::string>(config, "similarity_fn_name", "cosine");
  if (into.similarity == "dot_product") into.similarity = "dot";
  if (into.similarity != "cosine" && into.similarity != "dot")
    settings::unsupported("similarity_fn_name", into.similarity);
  settings::require(config, "truncate_dim", nullptr, nullptr);
  into.prompts = settings::setting(config, "prompts", Json::object());
  if (!into.prompts.is_object()) settings::wrong_kind("prompts", into.prompts);
  into.default_prompt_name = settings::setting<std::string>(config, "default_prompt_name", "");
  const auto first_of = [&](std::initializer_list<const char*> names) {
    for (const char* name : names) {
      if (auto prompt = settings::setting<std::string>(into.prompts, name, ""); !prompt.empty()) return prompt;
    }
    return std::string();
  };
  first_of({into.default_prompt_name.c_str()});  // Refuses one that is no text.
  into.query_prompt = first_of({"query"});
  into.passage_prompt = first_of({"document", "passage", "corpus"});
}

}  // namespace

bool SentenceSettings::are_in(const fs::path& folder) {
  if (!path_exists(folder / sentence_modules_file)) return false;
  std::vector<SentenceModule> modules;
  Findings unreadable;
  // A damaged list counts, so that `of` gets to say what is wrong with it.
  return !collect(unreadable, [&] { modules = sentence_modules(folder); }) ||
         std::ranges::count(modules, "Pooling", &SentenceModule::kind) > 0;
}

SentenceSettings SentenceSettings::of(const ModelFolder& model) {
  SentenceSettings own;
  if (model.spec.is_decoder()) own.pooling.modes = {"lasttoken"};
  double length = 1e9;  // A tokenizer without a limit has one of 1e30.
  read_if_there(model.path / "tokenizer_config.json",
                [&](const Json& config) { length = settings::setting(config, "model_max_length", length); });
  if (are_in(model.path)) {
    const std::vector<SentenceModule> modules = sentence_modules(model.path);
    constexpr std::array computed = {"Transformer", "Pooling", "Normalize"};
    for (size_t i = 0; i < modules.size(); ++i) {
      if (i >= computed.size() || modules[i].kind != computed[i] || (i == 0 && !modules[i].path.empty())) {
        fail(findings::sentence_module_unsupported({{"module", excerpt(modules[i].kind)}})
                 .in(model.path / sentence_modules_file));
      }
    }
    read_pooling(model.path / modules.at(1).path / "config.json", own);
    own.pooling.normalizes = modules.size() == computed.size();
    read_if_there(model.path / transformer_settings_file, [&](const Json& config) {
      length = settings::setting(config, "max_seq_length", length);
      own.lower_case = settings::setting(config, "do_lower_case", false);
    });
    read_if_there(model.path / prompts_file, [&](const Json& config) { read_prompts(config, own); });
  }
  own.max_length = static_cast<int64_t>(std::min(std::max(length, 1.0), static_cast<double>(model.spec.max_length())));
  return own;
}

std::string SentenceSettings::default_prompt() const {
  return value_or<std::string>(prompts, default_prompt_name.c_str(), "");
}

void SentenceSettings::write(const fs::path& folder, int64_t hidden) const {
  Json modules = Json::array();
  const auto add_module = [&](const std::string& kind) {
    const std::string number = std::to_string(modules.size());
    const std::string path = modules.empty() ? "" : number + '_' + kind;
    modules.push_back(
        {{"idx", modules.size()}, {"name", number}, {"path", path}, {"type", "sentence_transformers.models." + kind}});
    make_folder(folder / path);
    return folder / path;
  };
  add_module("Transformer");
  Json pooled = {{"word_embedding_dimension", hidden}};
  for (const auto& [mode, flag] : pooling_flags) pooled[flag] = std::ranges::count(pooling.modes, mode) > 0;
  if (flagged_modes(pooled) != pooling.modes) pooled["pooling_mode"] = pooling.modes;  // Flags have no order.
  pooled["include_prompt"] = pools_prompt;
  write_json(add_module("Pooling") / "config.json", pooled);
  if (pooling.normalizes) add_module("Normalize");
  write_json(folder / sentence_modules_file, modules);
  write_json(folder / transformer_settings_file, {{"max_seq_length", max_length}, {"do_lower_case", lower_case}});

  Json named = prompts;
  named.update({{"query", query_prompt}, {"document", passage_prompt}});
  for (const char* other_name : {"passage", "corpus"}) {
    if (named.contains(other_name)) named[other_name] = passage_prompt;
  }
  write_json(folder / prompts_file,
             {{"prompts", named},
              {"default_prompt_name", default_prompt_name.empty() ? Json() : Json(default_prompt_name)},
              {"similarity_fn_name", similarity}});
}

std::vector<std::string> sentence_files_in(const fs::path& folder) {
  std::vector<std::string> files = {transformer_settings_file, prompts_file};
  Findings left_to_the_reader;
  collect(left_to_the_reader, [&] {
    for (const SentenceModule& module : sentence_modules(folder)) {
      if (module.kind == "Pooling") files.push_back((fs::path(module.path) / "config.json").string());
    }
  });
  return files;
}

}  // namespace fettle
