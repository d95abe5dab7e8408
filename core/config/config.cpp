#include "core/config/config.h"

#include "core/base/environment.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/config/findings.h"

namespace fettle {
namespace {

constexpr uint64_t max_config_bytes = 1 << 20;
constexpr int default_lora_rank = 8;

bool is_in_section(const OptionSpec& option, const std::string& section) {
  return std::string_view(option.key).starts_with(section + ".");
}

bool is_section(const std::string& key) {
  return std::any_of(all_options().begin(), all_options().end(),
                     [&](const OptionSpec* option) { return is_in_section(*option, key); });
}

/// The key that was probably meant: a misspelling, or the right name in the wrong section.
std::string nearest_key(const std::string& key) {
  std::vector<std::string> keys;
  for (const OptionSpec* option : all_options()) {
    const std::string known = option->key;
    if (known.ends_with("." + key.substr(key.rfind('.') + 1))) return option->key;
    keys.push_back(known);
    keys.push_back(known.substr(0, known.rfind('.')));
  }
  return nearest(key, keys);
}

/// Makes a path absolute. A model's name is a path only if it looks like one or names a folder.
Json anchored(const OptionSpec& option, const Json& value, const fs::path& base) {
  if (!value.is_string() || value.get_ref<const std::string&>().empty()) return value;
  const std::string text = value;
  if (text.starts_with("hf://")) return value;
  const bool in_home = text.starts_with("~/");
  const fs::path path = fs::absolute(in_home ? home_folder() / text.substr(2) : base / text);
  const bool is_path = option.type == OptionType::path || option.type == OptionType::path_or_fraction ||
                       (option.type == OptionType::model && (in_home || text.starts_with('.') || path_exists(path)));
  if (!is_path) return value;
  // ".." is resolved through the file system, where a symbolic link changes its meaning.
  std::error_code error;
  const fs::path folder = fs::weakly_canonical(path.parent_path(), error);
  return (error ? path : (folder / path.filename()).lexically_normal()).string();
}

Json::json_pointer pointer_to(const OptionSpec& option) {
  return Json::json_pointer("/" + replace_all(option.key, ".", "/"));
}

}  // namespace

Config Config::from_json(const Json& json, const fs::path& base) {
  if (!json.is_object()) fail(findings::config_not_object({{"key", TR("The config")}}));
  if (const Json version = json.value("version", Json(config_version)); version != config_version) {
    fail(findings::config_version({{"version", excerpt(to_text(version))}, {"supported", config_version}}));
  }
  Config config;
  Findings found;
  for (const auto& item : json.items()) {
    if (item.key() == "version" || item.key() == "$schema") continue;
    collect(found, [&] { config.set(item.key(), item.value(), base); });
  }
  throw_if_errors(found);
  return config;
}

fs::path Config::edits_beside(const fs::path& file) { return fs::absolute(file).replace_extension(".edits.json"); }

void Config::save_with_edits(const fs::path& file, bool with_defaults) const {
  if (has(options::edits)) write_file(edits_beside(file), read_file((*this)[options::edits]));
  if (std::error_code absent; !has(options::edits)) fs::remove(edits_beside(file), absent);
  Config bare = *this;
  bare.set(options::edits, nullptr);
  if (has(options::split_edits)) {
    const fs::path copy = fs::path(file).replace_extension(".split.json");
    write_file(copy, read_file((*this)[options::split_edits]));
    bare.set(options::split_edits, copy.filename().string());
  }
  write_json(file, with_defaults ? bare.to_full_json() : bare.to_json());
}

bool Config::is_config_file(const fs::path& file) {
  std::string text;
  Findings unreadable;
  if (file.extension() != ".json" || !collect(unreadable, [&] { text = read_file(file, max_config_bytes); }))
    return false;
  const Json json = try_parse_json(text);
  // One that is not valid JSON is reported as a config if it starts as one.
  if (json.is_discarded())
    return trim(text).starts_with('{') && text.find("}\n{") == std::string::npos &&
           text.find("\"model") != std::string::npos;
  if (!json.is_object()) return false;
  for (const auto& item : json.items()) {
    const std::string section = item.key().substr(0, item.key().find('.'));
    const bool ours = section == "model" || section == "data" || section == "training" || section == "hardware";
    if (ours && (item.value().is_object() || section != item.key()) && !item.value().contains("0")) return true;
  }
  return false;
}

Config Config::load(const fs::path& file) {
  const Json json = parse_json(read_file(file, max_config_bytes), file);
  Config config;
  Findings found;
  collect(found, [&] { config = from_json(json, fs::absolute(file).parent_path()); });
  if (path_exists(edits_beside(file))) config.set_default(options::edits, edits_beside(file).string());
  for (Finding& finding : found) finding.file = file.string();
  throw_if_errors(found);
  return config;
}

Json Config::value(const OptionSpec& option) const {
  const auto found = values_.find(option.key);
  return found != values_.end() ? found->second : option.default_value();
}

bool Config::has(const OptionSpec& option) const {
  const Json held = value(option);
  return !held.is_null() && !(held == "auto" && option.accepts_auto());
}

void Config::set(const OptionSpec& option, const Json& value) {
  if (value.is_null() || (value == "auto" && option.accepts_auto())) {
    values_.erase(option.key);
  } else if (const auto accepted = option.accept(value)) {
    values_[option.key] = *accepted;
  } else {
    fail(findings::option_invalid(
             {{"key", option.key}, {"value", excerpt(to_text(value))}, {"expected", option.expectation()}})
             .about(option.key));
  }
  // LoRA is on or off as a whole.
  if (&option == &options::lora_alpha && has(option)) set_default(options::lora_rank, default_lora_rank);
  if (!has(options::lora_rank)) values_.erase(options::lora_alpha.key);
}

void Config::set(const std::string& key, const Json& value, const fs::path& base) {
  if (const OptionSpec* option = find_option(key)) return set(*option, anchored(*option, value, base));
  if (!is_section(key)) fail(findings::unknown_option({{"key", excerpt(key)}, {"nearest", nearest_key(key)}}));
  set_section(key, value, base);
}

void Config::set_section(const std::string& key, const Json& section, const fs::path& base) {
  if (section.is_null()) {
    for (const OptionSpec* option : all_options()) {
      if (is_in_section(*option, key)) values_.erase(option->key);
    }
    return;
  }
  if (!section.is_object()) fail(findings::config_not_object({{"key", key}}));
  Findings found;
  for (const auto& item : section.items()) collect(found, [&] { set(key + "." + item.key(), item.value(), base); });
  throw_if_errors(found);
  // The section alone turns LoRA on. Targets do that by themselves.
  if (key == "model.lora" && !has(options::lora_targets)) set_default(options::lora_rank, default_lora_rank);
}

void Config::apply_overrides(const std::vector<std::string>& overrides, const fs::path& base) {
  Findings found;
  for (const std::string& text : overrides) {
    collect(found, [&] {
      const size_t equals = text.find('=');
      if (equals == std::string::npos) fail(findings::override_invalid({{"text", excerpt(text)}}));
      const std::string key = text.substr(0, equals);
      const Json bare = text.substr(equals + 1);
      const Json parsed = try_parse_json(text.substr(equals + 1));
      // A revision or a file may be called 1234.
      const OptionSpec* option = find_option(key);
      const bool only_text_fits = option != nullptr && parsed.is_number() &&
                                  (option->type == OptionType::text || option->type == OptionType::path);
      set(key, parsed.is_discarded() || only_text_fits ? bare : parsed, base);
    });
  }
  throw_if_errors(found);
}

void Config::set_default(const OptionSpec& option, const Json& value) {
  if (!has(option)) set(option, value);
}

Findings Config::missing_options() const {
  Findings found;
  for (const OptionSpec* option : all_options()) {
    if (!option->required || has(*option)) continue;
    found.push_back(
        findings::option_missing({{"key", option->key}, {"expected", option->expectation()}}).about(option->key));
  }
  return found;
}

Json Config::to_json() const {
  Json json = {{"version", config_version}};
  for (const OptionSpec* option : all_options()) {
    if (values_.contains(option->key)) json[pointer_to(*option)] = value(*option);
  }
  return json;
}

Json Config::to_full_json() const {
  Config full = *this;
  for (const OptionSpec* option : all_options()) {
    if (has(*option)) full.set(*option, value(*option));
  }
  return full.to_json();
}

}  // namespace fettle
