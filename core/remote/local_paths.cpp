#include "core/remote/local_paths.h"

#include <algorithm>
#include <array>

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/config/options.h"
#include "core/hub/catalogue.h"
#include "core/remote/frames.h"

namespace fettle::remote {
namespace {

/// Gives the value of an option, or of `fettle.reference.name` if that is null, as it is to read here.
using Localiser = std::string (*)(const std::string& value, const OptionSpec* option, const Json& paths);

/// The only relative path that Fettle writes into a config names a copy beside it.
std::string as_setting(const std::string& value, const OptionSpec* option, const Json& paths) {
  const bool lies_beside = option == &options::split_edits && !value.starts_with('~') &&
                           value.find('/') == value.npos && stays_inside(value);
  return lies_beside ? value : local_path(value, paths);
}

/// For a change or a trial, where a relative path would start from another folder than the run's.
std::string as_sent(const std::string& value, const OptionSpec* /*option*/, const Json& paths) {
  return local_path(value, paths);
}

/// A fix may also name one of the models that Fettle recommends.
std::string as_fix(const std::string& value, const OptionSpec* option, const Json& paths) {
  const bool is_recommended =
      option == &options::model_name && std::ranges::count(model_catalogue(), value, &CatalogueEntry::name) > 0;
  return is_recommended ? value : local_path(value, paths);
}

/// Later trials are drawn from a plan, whose values are of any kind. A study reads them from the root.
void localise_plan(Json& value, const Json& paths) {
  if (value.is_structured()) {
    for (Json& inner : value) localise_plan(inner, paths);
  } else if (value.is_string()) {
    const std::string text = value;
    if (text.find('/') != text.npos || text.starts_with('.') || path_exists('/' + text))
      value = local_path(text, paths);
  }
}

/// A config may nest its keys, join them with dots, or mix the two.
void localise_config(Json& section, const std::string& prefix, const Json& paths, Localiser how = as_setting) {
  if (!section.is_object()) return;
  for (const auto& item : section.items()) {
    const std::string key = prefix + item.key();
    const OptionSpec* option = find_option(key);
    const bool is_path = option != nullptr ? names_file(*option) : key == "fettle.reference.name";
    if (is_path && item.value().is_string()) item.value() = how(item.value(), option, paths);
    if (option == nullptr) localise_config(item.value(), key + '.', paths, how);
  }
}

/// For summaries, and the records of a run's start and of a study.
void localise_record(Json& record, const Json& paths) {
  static constexpr std::array path_keys = {"file", "run",   "folder", "config",
                                           "data", "edits", "model",  "base_model_name_or_path"};
  if (!record.is_object()) return;
  for (const auto& item : record.items()) {
    Json& value = item.value();
    if (std::ranges::count(path_keys, item.key()) > 0 && value.is_string()) value = local_path(value, paths);
    if (item.key() == "config" || item.key() == "request") localise_config(value, "", paths);
    if (item.key() == "settings") localise_config(value, "", paths, as_sent);
    if (item.key() == "plan") localise_plan(value, paths);
    if (item.key() == "findings") value = in_local_terms(value, paths);
    if (item.key() != "best" && item.key() != "default" && item.key() != "trials") continue;
    const auto localise_trial = [&](Json& trial) {
      localise_record(trial, paths);
      if (trial.contains("name") && !stays_inside(as_cell(trial["name"]))) throw ProtocolError(to_text(trial["name"]));
    };
    value.is_array() ? void(std::ranges::for_each(value, localise_trial)) : localise_trial(value);
  }
}

bool is_config_name(const std::string& name) { return name == "config.json" || name == "request.json"; }

/// A clone loads the file in `config`, which must be one that was sent or that gets local paths itself. It looks for
/// a missing input by the way there from `folder`, so a deeper folder would lead out of the run.
void distrust_origin(Json& origin, const Json& paths) {
  if (!paths.contains(as_cell(value_or(origin, "folder", Json())))) origin.erase("folder");
  const Json config = value_or(origin, "config", Json());
  if (!config.is_string() || as_cell(config).empty() || paths.contains(as_cell(config))) return;
  if (!is_config_name(fs::path(as_cell(config)).filename())) origin["config"] = "/../" + as_cell(config);
}

std::string escaped_for_json(const std::string& text) {
  const std::string quoted = to_text(text);
  return quoted.substr(1, quoted.size() - 2);
}

std::string with_local_words(std::string text, const Json& paths, bool is_json) {
  for (const auto& item : paths.items()) {
    const std::string there = is_json ? escaped_for_json(item.key()) : item.key();
    if (there.empty() || text.find(there) == text.npos) continue;
    text = replace_all(text, there, is_json ? escaped_for_json(item.value()) : item.value().get<std::string>());
  }
  return text;
}

}  // namespace

bool names_file(const OptionSpec& option) {
  using enum OptionType;
  return option.type == path || option.type == path_or_fraction || option.type == model;
}

std::string local_path(const std::string& path, const Json& paths) {
  if (path.empty()) return path;
  if (paths.contains(path)) return paths[path];
  for (const auto& item : paths.items()) {
    if (!item.key().starts_with('/') || !path.starts_with(item.key() + '/')) continue;
    const std::string rest = path.substr(item.key().size());
    // Hidden files were not sent.
    if (stays_inside(rest.substr(1)) && rest.find("/.") == rest.npos) return item.value().get<std::string>() + rest;
  }
  const std::string name = path.substr(path.rfind('/') + 1);
  return "./on-host/" + (stays_inside(name) ? name : "unnamed");
}

bool holds_paths(const fs::path& file) {
  const std::string name = ascii_lower(file.filename().string());
  return is_config_name(name) || name == "origin.json" || name == "summary.json" || name == "study.json" ||
         name == "asked.json" || name == "adapter_config.json";
}

std::string with_local_paths(const fs::path& file, std::string_view contents, const Json& paths) {
  Json json = try_parse_json(contents);
  if (!json.is_object()) throw ProtocolError(file.filename().string() + ": " + excerpt(contents));
  const std::string name = ascii_lower(file.filename().string());
  if (name == "origin.json") distrust_origin(json, paths);
  is_config_name(name) ? localise_config(json, "", paths) : localise_record(json, paths);
  return to_text(json, 2) + '\n';
}

std::string line_in_local_terms(std::string_view line, const Json& paths) {
  return with_local_words(std::string(line), paths, trim(line).find_first_of("{[\"") == 0);
}

Json in_local_terms(Json value, const Json& paths) {
  if (value.is_string()) return with_local_words(value, paths, false);
  if (!value.is_structured()) return value;
  for (const auto& item : value.items()) {
    Json& inner = item.value();
    if (item.key() == "config" && inner.is_object()) {
      localise_config(inner, "", paths);
    } else if (item.key() == "change") {  // The window applies it to the user's config.
      localise_config(inner, "", paths, as_fix);
    } else if (item.key() == "alternatives") {
      for (Json& change : inner) localise_config(change, "", paths, as_fix);
    } else {
      inner = in_local_terms(std::move(inner), paths);
    }
  }
  return value;
}

}  // namespace fettle::remote
