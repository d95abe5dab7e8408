#include "core/data/label_names.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/config/options.h"
#include "core/data/findings.h"
#include "core/tables/decoding.h"

namespace fettle {
namespace {

[[noreturn]] void refuse_names(const fs::path& file, const char* detail) {
  fail(findings::label_names_invalid({{"detail", detail}}).in(file));
}

bool are_distinct(const LabelNames& names) {
  std::set<std::string_view> seen;
  return std::ranges::all_of(names, [&](const auto& entry) { return seen.insert(entry.second).second; });
}

bool covers(const LabelNames& names, const std::set<int64_t>& used) {
  return std::ranges::all_of(used, [&](int64_t number) { return names.contains(number); });
}

/// Each pair has a number on one side, the same for all, and a name on the other.
std::optional<LabelNames> from_pairs(const std::vector<std::pair<std::string, std::string>>& pairs) {
  for (const bool number_first : {true, false}) {
    LabelNames names;
    for (const auto& [left, right] : pairs) {
      const std::string& name = number_first ? right : left;
      if (const auto number = parse_integer(number_first ? left : right); number && !name.empty())
        names[*number] = name;
    }
    if (names.size() == pairs.size()) return names;
  }
  return std::nullopt;
}

LabelNames from_object(const Json& json, const fs::path& file) {
  std::vector<std::pair<std::string, std::string>> pairs;
  const char* key = json.contains("id2label") ? "id2label" : "label2id";
  for (const auto& item : (json.contains(key) ? json[key] : json).items())
    pairs.emplace_back(item.key(), as_cell(item.value()));
  const std::optional<LabelNames> names = from_pairs(pairs);
  if (!names) refuse_names(file, TR("the object does not give each name a number of its own"));
  return *names;
}

std::string unquoted_field(std::string_view field) {
  field = trim(field);
  return std::string(
      field.size() > 1 && field.starts_with('"') && field.ends_with('"') ? field.substr(1, field.size() - 2) : field);
}

/// Lines such as `0<tab>billing`, `0: billing` or `billing,0`, with or without a header.
std::optional<LabelNames> from_numbered_lines(const std::vector<std::string>& lines) {
  for (const char mark : {'\t', ',', ';', ':', '=', '|', ' '}) {
    std::vector<std::pair<std::string, std::string>> pairs;
    for (const std::string_view line : lines) {
      const size_t at = std::min(line.find(mark), line.size());
      pairs.emplace_back(unquoted_field(line.substr(0, at)),
                         unquoted_field(line.substr(std::min(at + 1, line.size()))));
    }
    const bool has_header = mark != ' ' && pairs.size() > 2 && !pairs[0].second.empty() &&
                            !parse_integer(pairs[0].first) && !parse_integer(pairs[0].second);
    if (has_header) pairs.erase(pairs.begin());
    // "1 star", "2 stars" and "3 stars" are names, and so are "Level 1" and "Level 2".
    if (auto names = from_pairs(pairs); names && names->size() > 1 && are_distinct(*names)) return names;
  }
  return std::nullopt;
}

LabelNames counted_from(int64_t number, const std::vector<std::string>& list) {
  LabelNames names;
  for (const std::string& name : list) names[number++] = name;
  return names;
}

LabelNames from_list(const std::vector<std::string>& list, const std::set<int64_t>& used, const fs::path& file,
                     Findings& found) {
  const bool lacks_zero = !used.empty() && *used.begin() > 0 && !list.empty();
  if (lacks_zero && *used.rbegin() == std::ssize(list)) return counted_from(1, list);
  if (lacks_zero && *used.rbegin() < std::ssize(list))
    found.push_back(
        findings::label_names_unsure({{"name", excerpt(list[0])}}).in(file).about(options::label_names.key));
  return counted_from(0, list);
}

LabelNames parse_names(std::string_view text, const std::set<int64_t>& used, const fs::path& file, Findings& found) {
  if (trim(text).starts_with('{')) return from_object(parse_json(text, file), file);
  std::vector<std::string> list;
  if (trim(text).starts_with('[')) {
    for (const Json& name : parse_json(text, file)) list.push_back(as_cell(name));
    return from_list(list, used, file, found);
  }
  for (const std::string_view line : split(text, '\n')) {
    if (!trim(line).empty()) list.emplace_back(trim(line));
  }
  // Where the numbers are not the data's, they are part of the names.
  const std::optional<LabelNames> numbered = from_numbered_lines(list);
  if (numbered && (covers(*numbered, used) || !covers(counted_from(0, list), used))) return *numbered;
  return from_list(list, used, file, found);
}

}  // namespace

LabelNames read_label_names(const fs::path& file, const std::set<int64_t>& used, Findings& found) {
  LabelNames names = parse_names(with_line_feeds(read_text(file, "", found)), used, file, found);
  if (names.empty()) refuse_names(file, TR("there are none"));
  if (!are_distinct(names)) refuse_names(file, TR("one occurs twice"));
  return names;
}

}  // namespace fettle
