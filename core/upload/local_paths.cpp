#include "core/upload/local_paths.h"

#include <algorithm>

#include "core/base/environment.h"
#include "core/base/json.h"
#include "core/models/model_folder.h"

namespace fettle {
namespace {

std::string last_part(const fs::path& path) { return (path.has_filename() ? path : path.parent_path()).filename(); }

bool is_absolute_path(const Json& value) { return value.is_string() && value.get<std::string>().starts_with('/'); }

/// It goes by the keys, since a label or a token may look like a path too.
std::string settings_without_paths(std::string_view text) {
  Json settings = try_parse_json(text);
  if (!settings.is_object()) return std::string(text);
  bool changed = false;
  for (const auto& item : settings.items()) {
    if (!(item.key().ends_with("name_or_path") || item.key().ends_with("_file")) || !is_absolute_path(item.value()))
      continue;
    item.value() = last_part(item.value().get<std::string>());
    changed = true;
  }
  // Without its folder, the name of a reference model could stand for another model.
  if (is_absolute_path(value_or(noted_in(settings, "reference"), "name", Json()))) {
    settings["fettle"].erase("reference");
    changed = true;
  }
  return changed ? to_text(settings, 2) + '\n' : std::string(text);
}

/// A path is taken for local if it starts as a home folder's or as the model's does.
std::string card_without_paths(std::string text, const fs::path& folder) {
  constexpr std::string_view borders = " \t\r\n\"'`()[]<>|,=";
  const std::vector<std::string> starts = {"/home/", "/Users/", home_folder().string() + '/',
                                           '/' + folder.relative_path().begin()->string() + '/'};
  for (size_t at = 0; (at = text.find('/', at)) != std::string::npos;) {
    const size_t end = std::min(text.find_first_of(borders, at), text.size());
    std::string word = text.substr(at, end - at);
    const bool opens_word = at == 0 || borders.find(text[at - 1]) != std::string_view::npos;
    if (opens_word && std::ranges::any_of(starts, [&](const std::string& start) { return word.starts_with(start); })) {
      word = last_part(word);
      text.replace(at, end - at, word);
    }
    at += word.size();
  }
  return text;
}

}  // namespace

std::optional<std::string> without_local_paths(const fs::path& folder, const std::string& name,
                                               std::string_view bytes) {
  if (name != "README.md" && !name.ends_with("config.json")) return std::nullopt;
  std::string cleaned =
      name == "README.md" ? card_without_paths(std::string(bytes), folder) : settings_without_paths(bytes);
  return cleaned == bytes ? std::nullopt : std::optional(std::move(cleaned));
}

}  // namespace fettle
