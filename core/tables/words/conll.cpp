// CoNLL has a word on each line, with tabs or spaces between its cells and no quotes, and an empty line after each
// sentence.

#include <algorithm>
#include <set>

#include "core/base/text.h"
#include "core/tables/column_names.h"
#include "core/tables/words/sentences.h"
#include "core/tables/words/tags.h"
#include "core/tables/words/word_layout.h"

namespace fettle {
namespace {

using LineCells = std::vector<std::string_view>;

bool divides_sentences(std::string_view line) { return trim(line).empty() || trim(line).starts_with("-DOCSTART-"); }

/// What pandas and spreadsheets make of a word with a quote in it.
std::string unquoted_word(std::string_view cell) {
  const bool is_quoted = cell.size() > 3 && cell.starts_with('"') && cell.ends_with('"') &&
                         cell.substr(1, cell.size() - 2).find("\"\"") != std::string_view::npos;
  return is_quoted ? replace_all(cell.substr(1, cell.size() - 2), "\"\"", "\"") : std::string(cell);
}

/// CoNLL-U has no column for entities, so they stand among the notes in its last one: `SpaceAfter=No|name=B-PER`.
std::string_view tag_among_notes(std::string_view notes) {
  for (const std::string_view note : split(notes, '|')) {
    const size_t equals = note.find('=');
    if (equals == std::string_view::npos) continue;
    const std::string key = ascii_lower(note.substr(0, equals));
    if (key == "ner" || key == "ne" || key == "name") return trim(note.substr(equals + 1));
  }
  return "O";
}

class ConllLines {
 public:
  /// Nothing if the lines at the start do not agree on their number of cells.
  static std::optional<ConllLines> of(std::string_view start, const ReadOptions& options) {
    LineCells lines = split(start, '\n');
    std::erase_if(lines, [](std::string_view line) { return divides_sentences(line) || line.starts_with('#'); });
    const auto has_tab = [](std::string_view line) { return line.find('\t') != std::string_view::npos; };
    ConllLines form;
    form.has_tabs_ = 2 * std::ranges::count_if(lines, has_tab) > std::ssize(lines);
    if (!options.separator.empty() && options.separator != (form.has_tabs_ ? "\t" : " ")) return std::nullopt;
    std::map<size_t, size_t> widths;
    size_t delimited = 0;
    for (const std::string_view line : lines) {
      const LineCells cells = form.cells_of(line);
      ++widths[cells.size()];
      form.last_cells_.emplace(cells.back());
      delimited += cells[0].size() > 1 && cells[0].find_first_of(",;|") != std::string_view::npos ? 1 : 0;
    }
    const auto usual = std::ranges::max_element(widths, {}, [](const auto& entry) { return entry.second; });
    if (lines.empty() || 4 * usual->second < 3 * lines.size() || 2 * delimited > lines.size()) return std::nullopt;
    form.width_ = usual->first;
    constexpr size_t conllu_width = 10;
    const auto notes_tag = [](const std::string& notes) { return marked_tag(tag_among_notes(notes)).has_value(); };
    form.has_tags_in_notes_ = form.width_ == conllu_width && std::ranges::any_of(form.last_cells_, notes_tag);
    return form;
  }

  /// With a row for each word.
  Table read(const Table& blank, std::string_view text, const ReadOptions& options, std::vector<bool>& starts) const {
    Table table = blank.without_rows();
    table.typed.reset();
    for (size_t column = 0; column < width_; ++column) table.columns.push_back(std::to_string(column));
    if (has_tags_in_notes_) table.columns.push_back(std::to_string(width_));
    starts.clear();
    bool is_first = true;
    for (int64_t number = 0; const std::string_view line : split(text, '\n')) {
      ++number;
      is_first = is_first || divides_sentences(line);
      if (divides_sentences(line) || is_comment(line, is_first)) continue;
      const std::vector<std::string> cells = fitted(cells_of(line));
      if (table.rows() == 0 && !table.has_header && options.header.value_or(is_header(cells))) {
        table.has_header = true;
        std::ranges::copy(cells, table.columns.begin());
      } else if (!table.has_header || cells != table.columns) {
        table.add_row(cells, number);
        starts.push_back(std::exchange(is_first, false));
      }
    }
    return table;
  }

 private:
  LineCells cells_of(std::string_view line) const {
    if (has_tabs_ && line.find('\t') != std::string_view::npos) return split(line, '\t');
    LineCells cells;
    for (size_t at = 0; (at = line.find_first_not_of(" \t", at)) < line.size(); at += cells.back().size())
      cells.push_back(line.substr(at, line.find_first_of(" \t", at) - at));
    return cells;
  }

  /// Surplus cells are the parts of a word with spaces in it.
  std::vector<std::string> fitted(LineCells cells) const {
    while (cells.size() > width_ && trim(cells.back()).empty()) cells.pop_back();
    if (cells.size() > width_) std::erase(cells, std::string_view());
    const size_t surplus = cells.size() - std::min(cells.size(), width_);
    std::vector<std::string> row;
    for (size_t i = 0; i < cells.size(); ++i) {
      if (i > 0 && i <= surplus) {
        row[0] += ' ' + std::string(cells[i]);
      } else {
        row.push_back(unquoted_word(trim(cells[i])));
      }
    }
    if (has_tags_in_notes_) {
      row.resize(width_);
      row.push_back(std::string(tag_among_notes(row.back())));
    }
    return row;
  }

  /// A hashtag is a word, and so is # by itself.
  bool is_comment(std::string_view line, bool before_sentence) const {
    if (!line.starts_with('#')) return false;
    const LineCells cells = cells_of(trim(line));
    if (cells.size() > width_ || cells[0].find(' ') != std::string_view::npos) return true;
    if (!before_sentence) return cells[0] == "#" && has_tabs_ && line.find('\t') == std::string_view::npos;
    const std::string_view tag = cells.size() > 1 ? cells.back() : "";
    if (cells_of(line).size() < width_) return true;
    return !(tag == "O" || marked_tag(tag) || last_cells_.contains(tag) || (width_ == 1 && cells[0] != "#"));
  }

  static bool is_header(const std::vector<std::string>& cells) {
    const auto is_tag = [](const std::string& cell) { return cell == "O" || cell == "B" || marked_tag(cell); };
    const auto is_name = [](const std::string& cell) { return names_words(cell) || stem_of_name(cell) == "text"; };
    const auto names_tags = [](const std::string& cell) { return role_of_name(cell) == ColumnRole::label; };
    const bool has_name = std::ranges::any_of(cells, is_name) || names_tags(cells.back());
    return cells.size() > 1 && has_name && std::ranges::none_of(cells, is_tag) && !parse_integer(cells.back());
  }

  bool has_tabs_ = false;
  bool has_tags_in_notes_ = false;
  size_t width_ = 0;
  std::set<std::string, std::less<>> last_cells_;
};

}  // namespace

bool read_conll(Table& table, std::string_view text, const ReadOptions& options) {
  constexpr size_t judged_bytes = 64 << 10;
  if (options.quoting.value_or(Dialect::Quoting::none) != Dialect::Quoting::none) return false;
  std::string start = with_line_feeds(text.substr(0, judged_bytes));
  if (text.size() > judged_bytes) start.resize(start.rfind('\n') + 1);
  const std::optional<ConllLines> lines = ConllLines::of(start, options);
  if (!lines) return false;
  std::vector<bool> starts;
  Table words;
  // A table that is too wide for anything is for the next reader to report.
  if (Findings ignored; !collect(ignored, [&] { words = lines->read(table, start, options, starts); })) return false;
  if (!WordLayout::of(words, options, &starts)) return false;
  if (text.size() > judged_bytes) words = lines->read(table, with_line_feeds(text), options, starts);
  if (!fold_word_rows(words, options, &starts)) return false;
  table = std::move(words);
  return true;
}

}  // namespace fettle
