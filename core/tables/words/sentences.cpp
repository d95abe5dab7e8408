#include "core/tables/words/sentences.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/tables/column_names.h"
#include "core/tables/findings.h"
#include "core/tables/words/tags.h"
#include "core/tables/words/word_layout.h"

namespace fettle {
namespace {

/// CoNLL-U's 1-2 and 1.1, which stand beside the words that are tagged.
bool numbers_no_word(std::string_view number) {
  const size_t mark = number.find_first_of("-.");
  return mark != std::string_view::npos && parse_integer(number.substr(0, mark)) &&
         parse_integer(number.substr(mark + 1));
}

class SentenceRows {
 public:
  SentenceRows(const Table& words, const WordLayout& layout)
      : layout_(layout), table_(words.without_rows()), cells_(words.columns.size()) {}

  void add_word(const std::function<std::string_view(size_t)>& cell_at, int64_t line) {
    const std::string word = as_one_word(cell_at(layout_.words));
    for (const size_t column : layout_.groups) {
      if (const std::string_view name = trim(cell_at(column)); !name.empty()) cells_[column] = name;
    }
    if (word.empty() || word == "-DOCSTART-" || (layout_.counter == 0 && numbers_no_word(cell_at(0)))) return;
    for (size_t column = 0; column < cells_.size(); ++column) {
      if (is_group(column)) continue;
      if (column == layout_.words) {
        cells_[column] += lines_.empty() ? word : ' ' + word;
      } else {
        cells_[column] += (lines_.empty() ? '[' : ',') + to_text(trim(cell_at(column)));
      }
    }
    lines_.push_back(line);
  }

  void end_sentence() {
    if (lines_.empty()) return;
    for (size_t column = 0; column < cells_.size(); ++column) {
      if (column != layout_.words && !is_group(column)) cells_[column] += ']';
    }
    table_.add_row(cells_, lines_[0]);
    for (size_t word = 0; word < lines_.size(); ++word) {
      if (word == 0 || lines_[word] != lines_[word - 1] + 1) table_.set_word_line(word, lines_[word]);
    }
    for (size_t column = 0; column < cells_.size(); ++column) {
      if (!is_group(column)) cells_[column].clear();
    }
    lines_.clear();
  }

  Table take() && {
    end_sentence();
    return std::move(table_);
  }

 private:
  bool is_group(size_t column) const { return std::ranges::count(layout_.groups, column) > 0; }

  const WordLayout& layout_;
  Table table_;
  std::vector<std::string> cells_;
  std::vector<int64_t> lines_;
};

/// A grid's first word is easily taken for its header.
bool header_is_a_word(const Table& table, const WordLayout& layout, const ReadOptions& options) {
  if (options.header || !layout.tags || *layout.tags >= table.headings.size()) return false;
  const std::string_view tag = trim(table.headings[*layout.tags]);
  return tag == "O" || tag == "B" || (marked_tag(tag) && tag[1] == '-');
}

/// False if that gives only one.
bool start_after_full_stops(const Table& table, size_t words, std::vector<bool>& first) {
  bool has_any = false;
  for (size_t row = 1; row < table.rows(); ++row) {
    const std::string_view before = trim(table.cell(row - 1, words));
    first[row] = before.empty() || before == "." || before == "!" || before == "?" || before == "。";
    has_any = has_any || first[row];
  }
  return has_any;
}

}  // namespace

std::string as_one_word(std::string_view word) {
  std::string one;
  for (const char c : trim(word)) {
    if (c == ' ' || (c >= '\t' && c <= '\r')) {
      one += "\u00A0";
    } else {
      one += c;
    }
  }
  return one;
}

bool names_words(std::string_view column) {
  const std::string stem = stem_of_name(column);
  return stem == "word" || stem == "words" || stem == "token" || stem == "tokens" || stem == "form";
}

bool has_word_per_row(const Table& table, const ReadOptions& options) {
  return WordLayout::of(table, options, nullptr).has_value();
}

bool fold_word_rows(Table& table, const ReadOptions& options, const std::vector<bool>* starts) {
  const std::optional<WordLayout> layout =
      table.roles.task.empty() ? WordLayout::of(table, options, starts) : std::nullopt;
  if (!layout) return false;
  std::vector<bool> first = layout->sentence_starts(table, starts, table.rows());
  const bool is_undivided = std::ranges::count(first, true) == 1 && starts == nullptr && layout->groups.empty();
  constexpr size_t longest_undivided = 200;
  const bool is_guessed =
      (is_undivided || (std::ranges::count(first, true) == 1 && table.rows() > longest_undivided)) &&
      start_after_full_stops(table, layout->words, first);
  SentenceRows rows(table, *layout);
  const bool lacks_header = !table.has_header || header_is_a_word(table, *layout, options);
  if (table.has_header && lacks_header) {
    const auto heading = [&](size_t i) { return i < table.headings.size() ? table.headings[i] : std::string_view(); };
    rows.add_word(heading, table.line(0) - 1);
    first[0] = false;
  }
  for (size_t row = 0; row < table.rows(); ++row) {
    if (first[row]) rows.end_sentence();
    rows.add_word([&](size_t column) { return table.cell(row, column); }, table.line(row));
  }
  Table folded = std::move(rows).take();
  for (size_t column = 0; lacks_header && column < folded.columns.size(); ++column)
    folded.columns[column] =
        column == layout->words ? "text" : (column == layout->tags ? "tags" : std::to_string(column));
  std::erase_if(folded.findings, [](const Finding& x) { return x.code == findings::header_unsure.code; });
  for (Finding& finding : folded.findings) finding.rows.reset();
  if (!table.long_rows.empty()) {
    folded.findings.push_back(table.finding(findings::word_rows_too_long, table.long_rows));
    folded.findings.back().rows.reset();
  }
  if (is_guessed) folded.findings.push_back(findings::sentences_guessed().in(table.file));
  folded.has_header = true;
  folded.headings.clear();
  folded.typed.reset();
  folded.roles = {.text = layout->words, .pair = {}, .labels = {}, .bookkeeping = layout->groups, .task = tagging_task};
  if (layout->tags) folded.roles.labels = {*layout->tags};
  if (layout->counter) folded.roles.bookkeeping.push_back(*layout->counter);
  folded.reading["format"] = starts != nullptr ? "CoNLL" : table.reading.value("format", "") + " with a word per row";
  table = std::move(folded);
  return true;
}

}  // namespace fettle
