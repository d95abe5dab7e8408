#include "core/tables/parts.h"

#include <algorithm>
#include <array>
#include <span>

#include "core/base/text.h"
#include "core/tables/findings.h"

namespace fettle {
namespace {

constexpr std::array training_words = {"train", "training"};
/// The best for validation first.
constexpr std::array held_out_words = {"validation", "valid", "val", "dev", "eval", "test", "testing"};

std::vector<std::string> words_in_name(std::string_view name) {
  std::string spaced = ascii_lower(name);
  std::ranges::replace_if(
      spaced, [](char c) { return c < 'a' || c > 'z'; }, ' ');
  std::vector<std::string> words;
  for (const std::string_view word : split(spaced, ' ')) words.emplace_back(word);
  return words;
}

}  // namespace

std::optional<size_t> find_split(const std::vector<std::string>& names, bool for_validation) {
  using Words = std::span<const char* const>;
  for (const char* word : for_validation ? Words(held_out_words) : Words(training_words)) {
    std::vector<size_t> found;
    for (size_t i = 0; i < names.size(); ++i) {
      if (ascii_lower(fs::path(names[i]).replace_extension().string()) == word) return i;
      if (std::ranges::count(words_in_name(names[i]), word) > 0) found.push_back(i);
    }
    if (!found.empty()) return found.size() == 1 ? std::optional(found[0]) : std::nullopt;
  }
  return std::nullopt;
}

bool names_a_split(std::string_view name) {
  return find_split({std::string(name)}, false) || find_split({std::string(name)}, true);
}

std::optional<size_t> choose_part(const std::vector<std::string>& names, const ReadOptions& options, Table& table) {
  std::optional<size_t> chosen = find_split(names, options.for_validation);
  for (size_t i = names.size(); options.for_test && i-- > 0;) {
    const std::vector<std::string> words = words_in_name(names[i]);
    if (std::ranges::count(words, "test") + std::ranges::count(words, "testing") > 0) chosen = i;
  }
  if (!options.sheet.empty() && !(options.for_validation && chosen)) {
    chosen = std::ranges::find(names, ascii_lower(options.sheet), ascii_lower) - names.begin();
    if (chosen == names.size()) {
      fail(findings::part_missing({{"name", options.sheet}, {"names", first_names(names)}})
               .in(table.file)
               .about("data.sheet"));
    }
  } else if (chosen) {
    table.findings.push_back(
        findings::part_chosen({{"name", names[*chosen]}, {"names", first_names(names)}}).in(table.file));
  }
  return chosen;
}

bool has_table_extension(const fs::path& name) {
  constexpr std::array extensions = {".csv", ".tsv", ".json", ".jsonl", ".ndjson", ".parquet", ".xlsx", ".gz", ".zip"};
  return std::ranges::count(extensions, ascii_lower(name.extension().string())) > 0;
}

bool is_litter(const fs::path& name) {
  return std::any_of(name.begin(), name.end(), [](const fs::path& part) {
    const std::string lower = ascii_lower(part.string());
    return (lower.starts_with('.') && lower != ".") || lower == "__macosx" || lower == "thumbs.db" ||
           lower == "desktop.ini";
  });
}

bool is_note(const fs::path& name) {
  const std::string lower = ascii_lower(name.filename().string());
  constexpr std::array starts = {"readme", "license", "licence", "copying", "citation"};
  return std::ranges::any_of(starts, [&](const char* start) { return lower.starts_with(start); });
}

std::vector<std::string> first_names(std::vector<std::string> names) {
  constexpr size_t most_names = 12;
  if (names.size() <= most_names) return names;
  names.resize(most_names);
  names.emplace_back("…");
  return names;
}

}  // namespace fettle
