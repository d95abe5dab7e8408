#include "core/tasks/token_classification/tag_lists.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <unordered_map>

#include "core/base/text.h"
#include "core/tables/column_names.h"
#include "core/tasks/token_classification/word_cells.h"

namespace fettle::token_classification {
namespace {

/// What people call the words outside entities. Beside an O, some of these are types.
bool says_no_entity(std::string_view tag) {
  static const std::set<std::string> words = {"none",  "null",   "nan", "na",  "n/a",    "no",
                                              "other", "others", "oth", "out", "outside"};
  return words.contains(ascii_lower(tag));
}

/// What stands before one number.
struct NumberContext {
  size_t after_outside = 0;
  std::map<int32_t, size_t> after = {};  ///< Any other number.

  /// The one that it continues, if it hardly ever starts an entity.
  std::optional<int32_t> continued() const {
    size_t inside = 0;
    for (const auto& entry : after) inside += entry.second;
    if (inside <= 10 * after_outside) return std::nullopt;
    return std::ranges::max_element(after, {}, [](const auto& entry) { return entry.second; })->first;
  }
};

}  // namespace

bool continues_entity(const Tag& before, const Tag& now) {
  const bool is_open = before.mark == Tag::Mark::begin || before.mark == Tag::Mark::inside;
  return is_open && (now.mark == Tag::Mark::inside || now.mark == Tag::Mark::end) && before.type == now.type;
}

std::string type_of_column(std::string_view name) {
  constexpr std::string_view general =
      " tag tags label labels ner bio iob biluo bioes span spans entity entities ents ";
  const std::string stem = stem_of_name(name);
  std::vector<std::string> own;
  for (const std::string_view word : split(stem, '_')) {
    if (!word.empty() && general.find(' ' + std::string(word) + ' ') == std::string_view::npos) own.emplace_back(word);
  }
  return own.empty() ? "entity" : join(own, "_");
}

TagLists::TagLists(const Table& table, size_t column) : bare_type_(type_of_column(table.columns[column])) {
  std::unordered_map<std::string, int32_t> known;
  for (size_t row = 0; row < table.rows(); ++row) {
    const auto tags = tags_in(table.cell(row, column));
    readable_.push_back(tags.has_value());
    for (size_t word = 0; tags && word < tags->size(); ++word) {
      const auto [entry, is_new] =
          known.try_emplace(std::string(trim((*tags)[word])), static_cast<int32_t>(names_.size()));
      if (is_new) names_.push_back(entry->first);
      counts_.resize(names_.size());
      ++counts_[entry->second];
      ids_.values.push_back(entry->second);
    }
    ids_.end_row();
  }
  find_scheme();
}

std::set<int64_t> TagLists::numbers() const {
  std::set<int64_t> all;
  for (const std::string& name : names_) {
    if (const auto number = parse_integer(name)) all.insert(*number);
  }
  return all;
}

LabelNames TagLists::guess_names() const {
  const auto commonest = static_cast<int32_t>(std::ranges::max_element(counts_) - counts_.begin());
  const bool has_outside = 10 * counts_[commonest] >= 3 * ids_.values.size();
  std::vector<NumberContext> contexts(names_.size());
  for (int64_t row = 0; row < ids_.rows(); ++row) {
    for (int32_t before = commonest; const int32_t id : ids_[row]) {
      if (id != before) ++(before == commonest ? contexts[id].after_outside : contexts[id].after[before]);
      before = id;
    }
  }
  // The end of an entity follows its inside, which follows its start.
  const auto start_of = [&](int32_t id) {
    for (int step = 0; step < 2 && id != commonest; ++step) id = contexts[id].continued().value_or(id);
    return id;
  };
  bool has_insides = false;
  for (int32_t id = 0; id < std::ssize(names_); ++id) has_insides = has_insides || start_of(id) != id;
  LabelNames names;
  for (int32_t id = 0; id < std::ssize(names_); ++id) {
    const std::optional<int64_t> number = parse_integer(names_[id]);
    if (!number) continue;
    const char* mark = !has_outside ? "S-" : (has_insides && start_of(id) == id ? "B-" : "I-");
    const bool is_outside = (has_outside && id == commonest) || *number < 0;
    names[*number] = is_outside ? "O" : mark + names_[has_outside ? start_of(id) : id];
  }
  return names;
}

void TagLists::name_numbers(const LabelNames& names) {
  for (std::string& name : names_) {
    if (const auto number = parse_integer(name); number && names.contains(*number)) name = names.at(*number);
  }
  find_scheme();
}

Tag TagLists::meaning_of(std::string_view name) const {
  const TagStyle style = survey_.style();
  if (is_outside_tag(name)) return {};
  if (const auto tag = style == TagStyle::marked ? marked_tag(name) : std::nullopt)
    return {tag->mark, tag->type.empty() ? bare_type_ : tag->type};
  if (const auto mark = style >= TagStyle::marks ? bare_mark(name) : std::nullopt) return {*mark, bare_type_};
  return {style == TagStyle::plain ? Tag::Mark::single : Tag::Mark::inside, name};
}

void TagLists::respell_outside() {
  if (names_.empty() || std::ranges::count(names_, "O") > 0) return;
  std::string& commonest = names_[std::ranges::max_element(counts_) - counts_.begin()];
  if (says_no_entity(commonest)) commonest = "O";
}

void TagLists::find_scheme() {
  respell_outside();
  survey_ = {};
  for (size_t id = 0; id < names_.size(); ++id) survey_.add(names_[id], counts_[id]);
  // IOB1 has a B only between two entities of one type. Allow it a few more.
  size_t starts = 0;
  size_t marked = 0;
  for (int64_t row = 0; survey_.style() >= TagStyle::marks && row < ids_.rows(); ++row) {
    for (Tag before; const int32_t id : ids_[row]) {
      const Tag tag = meaning_of(names_[id]);
      const bool is_start = tag.mark != Tag::Mark::outside && tag.type != before.type;
      starts += is_start ? 1 : 0;
      marked += is_start && (tag.mark == Tag::Mark::begin || tag.mark == Tag::Mark::single) ? 1 : 0;
      before = tag;
    }
  }
  marks_starts_ = 50 * marked > starts;
}

std::vector<WordRun> TagLists::entities(size_t row) const {
  std::vector<WordRun> runs;
  Tag before;
  for (size_t word = 0; word < count(row); ++word) {
    const Tag now = meaning_of(tag(row, word));
    const bool continues = now.mark == Tag::Mark::inside || now.mark == Tag::Mark::end;
    if (continues_entity(before, now)) {
      runs.back().last = word;
    } else if (now.mark != Tag::Mark::outside) {
      runs.push_back({word, word, now.type, continues && marks_starts_});
    }
    before = now;
  }
  return runs;
}

}  // namespace fettle::token_classification
