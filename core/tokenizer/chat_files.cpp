#include "core/tokenizer/chat_files.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/models/file_names.h"
#include "core/models/weights.h"
#include "core/tokenizer/findings.h"

namespace fettle {
namespace {

constexpr uint64_t max_template_file_bytes = 1 << 20;

fs::path template_file(const fs::path& folder, const std::string& name) {
  return folder / (name == "default" ? chat_template_file : tool_template_file);
}

ChatFiles::Source read_template_file(const fs::path& file) {
  refuse_lfs_pointer(file);
  return {read_file(file, max_template_file_bytes), file};
}

/// A text, or a list of templates with their names.
void add_listed_templates(ChatFiles& files, const Json& listed, const fs::path& file) {
  if (listed.is_null()) return;
  for (const Json& entry : listed.is_array() ? listed : Json::array({{{"name", "default"}, {"template", listed}}})) {
    if (!value_or(entry, "name", Json()).is_string() || !value_or(entry, "template", Json()).is_string())
      fail(findings::tokenizer_invalid({{"detail", TR("its chat template is not a text")}}).in(file));
    files.templates[entry["name"].get<std::string>()] = {entry["template"].get<std::string>(), file};
  }
}

}  // namespace

ChatFiles ChatFiles::read(const fs::path& folder, const Json& settings, const Json& model_config) {
  ChatFiles files;
  collect(files.problems, [&] {
    for (const char* name : {"default", "tool_use"}) {
      if (const fs::path file = template_file(folder, name); path_exists(file))
        files.templates[name] = read_template_file(file);
    }
    if (files.templates.empty())
      add_listed_templates(files, value_or(settings, "chat_template", Json()), folder / "tokenizer_config.json");
  });
  Findings unread;  // `transformers` too does without a generation config that it cannot read.
  collect(unread, [&] {
    if (Json config = read_json(folder / generation_config_file); config.is_object())
      files.generation_config = std::move(config);
  });
  const Json ends = value_or(files.generation_config, "eos_token_id", value_or(model_config, "eos_token_id", Json()));
  for (const Json& id : ends) {
    if (id.is_number_integer() && id >= 0 && id <= INT32_MAX) files.end_ids.push_back(id);
  }
  return files;
}

void ChatFiles::replace_template(const fs::path& file) {
  Source source = read_template_file(file);
  if (source.text.starts_with("\uFEFF")) source.text.erase(0, 3);
  templates = {{"default", std::move(source)}};
  problems.clear();
}

void ChatFiles::write(const fs::path& folder) const {
  for (const char* name : {"default", "tool_use"}) {
    if (!templates.contains(name)) continue;
    make_folder(template_file(folder, name).parent_path());
    write_file(template_file(folder, name), templates.at(name).text);
  }
  Json config = generation_config;
  config.erase("_from_model_config");  // With it, `transformers` may go by `config.json` instead.
  if (!end_ids.empty()) config["eos_token_id"] = end_ids.size() == 1 ? Json(end_ids[0]) : Json(end_ids);
  write_json(folder / generation_config_file, config);
}

}  // namespace fettle
