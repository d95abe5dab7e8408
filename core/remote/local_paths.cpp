#include "core/remote/local_paths.h"

#include <algorithm>
#include <array>

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/remote/frames.h"

namespace fettle::remote {
namespace {

void localise(Json& value, const Json& paths) {
  if (value.is_string()) value = local_path(value, paths);
}

/// For a path that starts from the reader's own folder if it is relative.
std::string unanchored_path(const std::string& path, const Json& paths) {
  return local_path(path.empty() || path.starts_with('/') || path.starts_with("hf://") ? path : "/../" + path, paths);
}

/// A study reads its settings from the root, so a relative path there could name any file.
void localise_from_root(Json& value, const Json& paths) {
  if (value.is_structured()) {
    for (Json& inner : value) localise_from_root(inner, paths);
  } else if (value.is_string()) {
    const std::string text = value;
    value = path_exists('/' + text) ? unanchored_path(text, paths) : local_path(text, paths);
  }
}

using Localiser = void (*)(Json& value, const Json& paths);

/// A config may nest its keys, join them with dots, or mix the two.
void localise_config(Json& section, const std::string& prefix, const Json& paths, Localiser how = localise) {
  if (!section.is_object()) return;
  for (const auto& item : section.items()) {
    const std::string key = prefix + item.key();
    const OptionSpec* option = find_option(key);
    if ((option != nullptr && names_file(*option)) || key == "fettle.reference.name") how(item.value(), paths);
    if (option == nullptr) localise_config(item.value(), key + '.', paths, how);
  }
}

/// The window applies a finding's change to the user's config.
void localise_findings(Json& findings, const Json& paths) {
  if (!findings.is_array()) return;
  for (Json& finding : findings) {
    if (finding.contains("change")) localise_config(finding["change"], "", paths);
    if (!finding.contains("alternatives") || !finding["alternatives"].is_array()) continue;
    for (Json& change : finding["alternatives"]) localise_config(change, "", paths);
  }
}

/// For summaries, and the records of a run's start and of a study.
void localise_record(Json& record, const Json& paths) {
  static constexpr std::array path_keys = {"file", "run", "folder", "config", "data", "edits"};
  if (!record.is_object()) return;
  for (const auto& item : record.items()) {
    Json& value = item.value();
    if (item.key() == "model" || item.key() == "base_model_name_or_path") localise(value, paths);
    if (std::ranges::count(path_keys, item.key()) > 0 && value.is_string()) value = unanchored_path(value, paths);
    if (item.key() == "config" || item.key() == "request") localise_config(value, "", paths);
    if (item.key() == "settings") localise_config(value, "", paths, localise_from_root);
    if (item.key() == "plan") localise_from_root(value, paths);  // Later trials are drawn from it.
    if (item.key() == "findings") {
      localise_findings(value, paths);
      value = in_local_terms(value, paths);
    }
    if (item.key() != "best" && item.key() != "trials") continue;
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

}  // namespace

bool names_file(const OptionSpec& option) {
  using enum OptionType;
  return option.type == path || option.type == path_or_fraction || option.type == model;
}

std::string local_path(const std::string& path, const Json& paths) {
  if (paths.contains(path)) return paths[path];
  for (const auto& item : paths.items()) {
    if (!path.starts_with(item.key() + '/')) continue;
    const std::string rest = path.substr(item.key().size());
    // Hidden files were not sent.
    if (stays_inside(rest.substr(1)) && rest.find("/.") == rest.npos) return item.value().get<std::string>() + rest;
  }
  // A name on the Hub, or a file beside the one that names it.
  constexpr std::string_view hub = "hf://";
  if (path.empty() || (!path.starts_with('~') && stays_inside(path.substr(path.starts_with(hub) ? hub.size() : 0))))
    return path;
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
  const bool is_json = trim(line).find_first_of("{[\"") == 0;
  std::string text(line);
  for (const auto& item : paths.items()) {
    const std::string there = is_json ? escaped_for_json(item.key()) : item.key();
    if (there.empty() || text.find(there) == text.npos) continue;
    text = replace_all(text, there, is_json ? escaped_for_json(item.value()) : item.value().get<std::string>());
  }
  return text;
}

Json in_local_terms(Json value, const Json& paths) {
  if (value.contains("config")) localise_config(value["config"], "", paths);
  if (value.contains("findings")) localise_findings(value["findings"], paths);
  Json local = try_parse_json(line_in_local_terms(to_text(value), paths));
  return local.is_discarded() ? std::move(value) : std::move(local);
}

}  // namespace fettle::remote
