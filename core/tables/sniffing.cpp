#include "core/tables/sniffing.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/base/text.h"
#include "core/tables/column_names.h"
#include "core/tables/dates.h"

namespace fettle {
namespace {

using Quoting = Dialect::Quoting;

constexpr size_t max_title_records = 20;
constexpr int is_also_a_value = -3;

/// How a way of reading turns out over a whole text.
struct Fit {
  int64_t records = 0;
  int64_t ragged = 0;
  int64_t stray_quotes = 0;
  int64_t quoted_cells = 0;
};

Fit fit_of(std::string_view text, Dialect dialect, size_t width) {
  Fit fit;
  RecordReader reader(text, dialect);
  for (Record record; reader.read(record); ++fit.records) fit.ragged += record.cells.size() != width ? 1 : 0;
  fit.stray_quotes = reader.stray_quotes();
  fit.quoted_cells = reader.quoted_cells();
  return fit;
}

/// Apostrophes are quotes if they are what keeps the rows equally wide, or if even the first row is all in them.
bool has_single_quotes(std::string_view text, char separator) {
  constexpr size_t judged_bytes = 256 << 10;
  if (text.size() > judged_bytes) text = text.substr(0, text.rfind('\n', judged_bytes) + 1);
  const auto holds = [&](const std::string& part) { return text.find(part) != std::string_view::npos; };
  if (separator == 0 || !(holds({separator, '\''}) || holds({separator, ' ', '\''}) || holds({'\'', separator})))
    return false;
  const size_t width = usual_width(sample_records(text, {separator, Quoting::single}));
  if (width < 2) return false;
  const Fit single = fit_of(text, {separator, Quoting::single}, width);
  if (single.quoted_cells <= 10 * single.stray_quotes) return false;
  // A table that uses double quotes and has no flaw that way needs no other reading.
  const Fit standard = fit_of(text, {separator}, usual_width(sample_records(text, {separator})));
  if (standard.quoted_cells > 0 && standard.stray_quotes == 0 && standard.ragged == 0) return false;
  const Fit doubled = fit_of(text, {separator, Quoting::doubled}, width);
  const bool all_quoted = single.quoted_cells + 1 >= single.records && single.quoted_cells > doubled.quoted_cells;
  const bool starts_quoted = std::ranges::all_of(sample_records(text, {separator, Quoting::none}).at(0).cells,
                                                 [](const std::string& cell) { return trim(cell).starts_with('\''); });
  if (all_quoted && starts_quoted) return single.ragged <= doubled.ragged;
  return all_quoted ? single.ragged < doubled.ragged : 2 * single.ragged < doubled.ragged;
}

/// In a list of sentences a space follows the commas, and what they divide is phrases that seldom repeat, where a table
/// would have a column of labels, numbers or ids.
bool commas_are_punctuation(std::string_view text, size_t width) {
  std::vector<Record> records = sample_records(text, {',', Quoting::none});
  if (records.empty() || names_a_column(records[0].cells)) return false;
  std::erase_if(records, [&](const Record& record) { return record.cells.size() != width; });
  for (size_t column = 0; column < width; ++column) {
    std::set<std::string_view> phrases;
    for (const Record& record : records) {
      const std::string& cell = record.cells[column];
      const std::string_view phrase = trim(cell);
      const bool is_spaced = column == 0 || cell.starts_with(' ');
      if (is_spaced && !phrase.starts_with('"') && phrase.find(' ') != std::string_view::npos &&
          !looks_like_date(phrase))
        phrases.insert(phrase);
    }
    // Many sentences open with "Hello" or "Sorry".
    if (column == 0 ? 2 * phrases.size() <= records.size() : 4 * phrases.size() <= 3 * records.size()) return false;
  }
  return true;
}

char sniff_separator(std::string_view text, bool may_quote_singly) {
  const std::vector<Record> lines = sample_records(text, {.separator = 0});
  if (lines.empty() || role_of_name(lines[0].cells[0]) == ColumnRole::text) return 0;
  char best = 0;
  double best_share = 0.4;
  // In order of how seldom each occurs inside a text, which settles a tie.
  for (const char separator : {'\t', ';', '|', ','}) {
    const bool is_single = may_quote_singly && has_single_quotes(text, separator);
    const std::vector<Record> records =
        sample_records(text, {separator, is_single ? Quoting::single : Quoting::doubled});
    const size_t width = usual_width(records);
    if (width < 2 || (separator == ',' && !is_single && commas_are_punctuation(text, width))) continue;
    const auto usual = std::count_if(records.begin(), records.end(),
                                     [&](const Record& record) { return record.cells.size() == width; });
    // A header that splits is strong evidence, however ragged the rows below it are.
    const double share = static_cast<double>(usual) / static_cast<double>(records.size()) +
                         (names_a_column(records[0].cells) && records[0].cells.size() > 1 ? 0.5 : 0);
    if (share > best_share) {
      best = separator;
      best_share = share;
    }
  }
  return best;
}

Quoting sniff_quoting(std::string_view text, char separator) {
  if (text.find('"') == std::string_view::npos) return Quoting::doubled;
  const size_t width = usual_width(sample_records(text, {separator}));
  const Fit doubled = fit_of(text, {separator, Quoting::doubled}, width);
  if (doubled.stray_quotes > 0 && text.find("\\\"") != std::string_view::npos &&
      fit_of(text, {separator, Quoting::backslash}, width).stray_quotes == 0) {
    return Quoting::backslash;
  }
  if (doubled.stray_quotes == 0 && separator != '\t') return Quoting::doubled;
  // Many TSV files have no quoting at all. There, two unrelated quotes would merge the rows between them.
  const Fit unquoted = fit_of(text, {separator, Quoting::none}, width);
  const bool quotes_mislead = doubled.stray_quotes > 0 || unquoted.records > doubled.records;
  return quotes_mislead && unquoted.ragged <= doubled.ragged ? Quoting::none : Quoting::doubled;
}

bool is_numeric(std::string_view cell) { return parse_number(replace_all(trim(cell), ",", ".")).has_value(); }

/// Positive if a column's first cell is unlike the rest in the way that a name would be, negative if it is like them.
int header_evidence(std::span<const Record> records, size_t column) {
  const std::string_view first = trim(records[0].cells[column]);
  std::map<std::string_view, size_t> counts;
  size_t filled = 0;
  size_t numeric = 0;
  size_t wordy = 0;
  for (const Record& record : records.subspan(1)) {
    const std::string_view cell = column < record.cells.size() ? trim(record.cells[column]) : "";
    if (cell.empty() || record.cells == records[0].cells) continue;  // Joined files repeat their header.
    ++counts[cell];
    ++filled;
    numeric += is_numeric(cell) ? 1 : 0;
    wordy += std::count(cell.begin(), cell.end(), ' ') >= 2 ? 1 : 0;
  }
  if (first.empty() || filled == 0) return 0;
  // A survey ticks a box by repeating its name.
  const bool could_be_ticks = counts.size() == 1 && filled + 1 < records.size() && first.size() > 1;
  if (counts.contains(first)) return could_be_ticks ? 0 : is_also_a_value;
  if (10 * numeric >= 9 * filled) return is_numeric(first) ? -2 : 3;
  if (looks_like_date(counts.begin()->first) && looks_like_date(counts.rbegin()->first))
    return looks_like_date(first) ? -2 : 3;
  const bool first_is_wordy = std::count(first.begin(), first.end(), ' ') >= 2;
  if (2 * wordy > filled) return first_is_wordy ? -2 : 1;
  return 2 * counts.size() <= filled ? 1 : 0;
}

bool is_one_word(std::string_view cell) { return cell.find_first_of(" .,!?") == std::string_view::npos; }

/// pandas calls columns 0, 1 and so on where they have no names, and its index nothing.
bool numbers_the_columns(const std::vector<std::string>& cells) {
  const size_t first = cells[0].empty() ? 1 : 0;
  for (size_t column = first; column < cells.size(); ++column) {
    if (cells[column] != std::to_string(column - first)) return false;
  }
  return cells.size() > first + 1;
}

}  // namespace

std::vector<Record> sample_records(std::string_view text, Dialect dialect) {
  std::vector<Record> records;
  RecordReader reader(text, dialect);
  for (Record record; records.size() < sampled_records && reader.read(record);) records.push_back(record);
  return records;
}

Dialect sniff_dialect(std::string_view text, std::optional<char> separator, bool may_quote_singly) {
  Dialect dialect{separator ? *separator : sniff_separator(text, may_quote_singly)};
  const bool is_single = may_quote_singly && has_single_quotes(text, dialect.separator);
  dialect.quoting = is_single ? Quoting::single : sniff_quoting(text, dialect.separator);
  const std::vector<Record> records = sample_records(text, {dialect.separator, Quoting::none});
  dialect.space_after_separator =
      dialect.separator != 0 && std::all_of(records.begin(), records.end(), [](const Record& record) {
        return record.cells.size() < 2 || record.cells[1].starts_with(' ');
      });
  return dialect;
}

size_t usual_width(std::span<const Record> records) {
  std::map<size_t, size_t> counts;
  for (const Record& record : records) ++counts[record.cells.size()];
  size_t usual = 0;
  for (const auto& [width, count] : counts) {
    if (usual == 0 || count >= counts[usual]) usual = width;
  }
  return usual;
}

size_t count_title_records(std::span<const Record> records) {
  const size_t width = usual_width(records);
  if (width < 2) return 0;
  // Whatever stands above a full row of well-known names is a title.
  for (size_t i = 0; i < std::min(records.size(), max_title_records); ++i) {
    if (records[i].used() > 1 && names_a_column(records[i].cells) && (i == 0 || starts_with_header(records.subspan(i))))
      return i;
  }
  size_t count = 0;
  const auto is_title = [&](const Record& record) {
    return record.used() == 1 || (record.cells[0].starts_with('#') && record.cells.size() != width);
  };
  while (count < std::min(records.size() - 1, max_title_records) && is_title(records[count])) ++count;
  // With no header below them, such lines may as well be rows that lack their label.
  return starts_with_header(records.subspan(count)) || records[0].cells[0].starts_with('#') ? count : 0;
}

int weigh_header(std::span<const Record> records, bool knows_pandas) {
  constexpr int certain = 5;
  const std::vector<std::string>& first = records[0].cells;
  const auto is_list = [&](size_t i) { return records.size() > i && records[i].cells[0].starts_with("[{"); };
  if (first.size() == 1) {
    if (names_a_column(first) || (is_list(1) && !is_list(0))) return certain;
    // One word above sentences may be their name. It is kept as a row, so that no text is lost, and asked about.
    return is_one_word(trim(first[0])) && header_evidence(records, 0) > 0 ? -1 : -certain;
  }
  if (knows_pandas && numbers_the_columns(first)) return certain;
  int evidence = 0;
  for (size_t column = 0; column < first.size(); ++column) {
    const int from_values = header_evidence(records, column);
    // A well-known name counts for much, unless it is also one of the column's values, as a class called "review" is.
    evidence +=
        role_of_name(first[column]) != ColumnRole::unknown && from_values != is_also_a_value ? certain : from_values;
  }
  return evidence;
}

bool has_second_header(std::span<const Record> records) {
  constexpr size_t fewest_records = 10;
  constexpr size_t fewest_signs = 3;
  if (records.size() < fewest_records) return false;
  const std::span<const Record> rest = records.subspan(1);
  size_t signs = 0;
  size_t strong_signs = 0;
  for (size_t column = 0; column < rest[0].cells.size(); ++column) {
    const auto has_figure = [&](const Record& record) {
      return column < record.cells.size() &&
             (is_numeric(record.cells[column]) || looks_like_date(record.cells[column]));
    };
    const int evidence = header_evidence(rest, column);
    if (evidence < 0) return false;
    const bool lacks_figure = !has_figure(rest[0]) && std::ranges::all_of(rest.subspan(1), has_figure);
    strong_signs += lacks_figure ? 1 : 0;
    signs += lacks_figure || evidence > 0 ? 1 : 0;
  }
  return strong_signs > 0 && signs >= fewest_signs;
}

}  // namespace fettle
