// Excel's XLSX, as Excel, LibreOffice, Google Sheets and Python's libraries write it.

#include <algorithm>
#include <map>

#include "core/base/text.h"
#include "core/parquet/typed_cell.h"
#include "core/tables/findings.h"
#include "core/tables/formats.h"
#include "core/tables/grid.h"
#include "core/tables/parts.h"
#include "core/tables/workbook_cells.h"
#include "core/tables/xml_archive.h"

namespace fettle {
namespace {

constexpr size_t max_sheet_cells = 50'000'000;

/// From 0. `reference` is such as "AB12".
size_t column_in(std::string_view reference) {
  size_t number = 0;
  for (const char c : reference.substr(0, 3)) {
    if (c >= 'A' && c <= 'Z') number = 26 * number + (c - 'A' + 1);
  }
  return std::max<size_t>(number, 1) - 1;
}

int64_t row_in(std::string_view reference) {
  return parse_integer(reference.substr(std::min(reference.find_first_of("0123456789"), reference.size()))).value_or(0);
}

/// Gathers a string from its runs, without the phonetic guide that Japanese text carries.
struct RichText {
  std::string text;
  bool in_guide = false;

  void open(std::string_view name) { in_guide = in_guide || name == "rPh"; }
  void close(std::string_view name, const std::string& content) {
    if (name == "t" && !in_guide) text += content;
    in_guide = in_guide && name != "rPh";
  }
  std::string take() { return unescaped_cell(std::exchange(text, {})); }
};

struct Sheet {
  std::string name;
  std::string part;
  bool hidden;
  Table cells = {};                 ///< The rows that have any.
  std::optional<Table> typed = {};  ///< If it is wanted: of the same rows, the cells that are not text.
  size_t margin = SIZE_MAX;         ///< A table need not start in column A.
  size_t width = 0;
  std::multimap<int64_t, std::pair<size_t, int64_t>> merged = {};  ///< First line → column and last line.
  std::vector<int64_t> unusable_lines = {};  ///< With an error, or a formula that was never calculated.
};

[[noreturn]] void refuse_large_sheet(const Sheet& sheet, const fs::path& file) {
  fail(findings::sheet_too_large({{"sheet", sheet.name}, {"millions", max_sheet_cells / 1'000'000}}).in(file));
}

/// Gives a sheet's rows at their full width. A label that is merged down over several rows belongs to each of them.
class SheetRecords {
 public:
  explicit SheetRecords(const Sheet& sheet) : sheet_(sheet) {}

  bool operator()(Record& record) {
    if (row_ == sheet_.cells.rows()) return false;
    record.line = sheet_.cells.line(row_);
    record.cells.assign(sheet_.width - sheet_.margin, "");
    for (size_t column = sheet_.margin; column < sheet_.cells.cell_count(row_); ++column)
      record.cells[column - sheet_.margin] = sheet_.cells.cell(row_, column);
    std::erase_if(open_, [&](const auto& entry) { return entry.second.first < record.line; });
    for (const auto& [index, range] : open_) record.cells[index] = range.second;
    for (auto [range, end] = sheet_.merged.equal_range(record.line); range != end; ++range) {
      const auto [column, last_line] = range->second;
      if (column >= sheet_.margin && column < sheet_.cells.cell_count(row_))
        open_[column - sheet_.margin] = {last_line, record.cells[column - sheet_.margin]};
    }
    ++row_;
    return true;
  }

 private:
  const Sheet& sheet_;
  size_t row_ = 0;
  std::map<size_t, std::pair<int64_t, std::string>> open_;  ///< A record's cell → the last line and the value.
};

class Workbook {
 public:
  Workbook(std::string_view bytes, const fs::path& file) : archive_(bytes, file), file_(file) {
    std::map<std::string, std::string, std::less<>> parts;
    archive_.parse("xl/_rels/workbook.xml.rels", {[&](const XmlElement& element) {
                     const std::string target(element["Target"]);
                     parts[std::string(element["Id"])] = target.starts_with('/') ? target.substr(1) : "xl/" + target;
                   }});
    const bool found =
        archive_.parse("xl/workbook.xml", {[&](const XmlElement& element) {
                         if (element.name == "workbookPr")
                           from_1904_ = element["date1904"] == "1" || element["date1904"] == "true";
                         if (element.name != "sheet") return;
                         const bool hidden = !element["state"].empty() && element["state"] != "visible";
                         sheets.push_back({std::string(element["name"]), parts[std::string(element["id"])], hidden});
                       }});
    if (!found) fail(findings::format_unsupported({{"format", TR("ZIP, ODS, DOCX or XLSB")}}).in(file));
    RichText rich;
    archive_.parse("xl/sharedStrings.xml", {[&](const XmlElement& element) { rich.open(element.name); },
                                            [&](std::string_view name, const std::string& text) {
                                              rich.close(name, text);
                                              if (name == "si") strings_.push_back(rich.take());
                                            }});
    read_formats();
  }

  void read(Sheet& sheet) const {
    RichText rich;
    std::string type;
    std::string_view format;
    std::optional<std::string> value;
    bool has_formula = false;
    size_t column = 0;
    size_t room = max_sheet_cells;
    SparseRow row;
    SparseRow typed_row;
    int64_t line = 0;
    sheet.cells.file = file_;
    const auto on_open = [&](const XmlElement& element) {
      rich.open(element.name);
      if (element.name == "row") {
        row.clear();
        typed_row.clear();
        line = parse_integer(element["r"]).value_or(line + 1);
        column = 0;
      } else if (element.name == "c") {
        if (!element["r"].empty()) column = column_in(element["r"]);
        type = element["t"];
        const auto style = static_cast<size_t>(parse_integer(element["s"]).value_or(0));
        format = style < formats_.size() ? std::string_view(formats_[style]) : "";
        value.reset();
        has_formula = false;
      } else if (element.name == "mergeCell") {
        const std::string_view range = element["ref"];
        const std::string_view corner = range.substr(0, range.find(':'));
        sheet.merged.emplace(row_in(corner), std::pair(column_in(corner), row_in(range.substr(range.find(':') + 1))));
      } else if (element.name == "dimension") {
        check_declared_size(sheet, element["ref"]);
      }
    };
    const auto on_close = [&](std::string_view name, const std::string& text) {
      rich.close(name, text);
      has_formula = has_formula || name == "f";
      if (name == "v" && (!text.empty() || type == "str")) value = text;
      if (name == "row" && std::ranges::any_of(row, [](const auto& cell) { return !trim(cell.second).empty(); })) {
        const size_t width = row.rbegin()->first + 1;
        if (width > room) refuse_large_sheet(sheet, file_);
        room -= width;
        sheet.margin = std::min(sheet.margin, row.begin()->first);
        sheet.width = std::max(sheet.width, width);
        sheet.cells.add_sparse_row(row, line);
        if (sheet.typed) sheet.typed->add_sparse_row(typed_row, line);
      }
      if (name != "c") return;
      if (type == "e" || (has_formula && !value)) sheet.unusable_lines.push_back(line);
      if (std::string cell = value ? shown(*value, type, format) : rich.take(); !cell.empty())
        row[column] = std::move(cell);
      if (sheet.typed && value && type == "b")
        typed_row[column] = TypedCell::stored(TypedCell::Type::flag, row[column]);
      if (sheet.typed && value && (type.empty() || type == "n"))
        typed_row[column] = typed_number(*value, format, from_1904_);
      ++column;
    };
    archive_.parse(sheet.part, {on_open, on_close});
  }

  std::vector<Sheet> sheets;

 private:
  void read_formats() {
    std::map<int64_t, std::string> own;
    bool in_cell_formats = false;
    archive_.parse("xl/styles.xml", {[&](const XmlElement& element) {
                     const int64_t id = parse_integer(element["numFmtId"]).value_or(0);
                     if (element.name == "numFmt") own.emplace(id, element["formatCode"].substr(0, 255));
                     in_cell_formats = in_cell_formats || element.name == "cellXfs";
                     if (element.name == "xf" && in_cell_formats)
                       formats_.emplace_back(own.contains(id) ? std::string_view(own[id]) : built_in_format(id));
                   }});
  }

  std::string shown(const std::string& value, std::string_view type, std::string_view format) const {
    if (type == "b") return value == "1" ? "true" : "false";
    if (type.empty() || type == "n") return shown_number(value, format, from_1904_);
    if (type != "s") return unescaped_cell(value);
    const auto index = static_cast<size_t>(parse_integer(value).value_or(-1));
    if (index >= strings_.size()) archive_.damaged(TR("a cell refers to a text that is not there"));
    return strings_[index];
  }

  /// The range that a sheet declares may be mostly empty, so it counts only if the XML is long enough to fill it.
  void check_declared_size(const Sheet& sheet, std::string_view range) const {
    constexpr size_t bytes_per_cell = 15;  // <c><v>1</v></c>
    const std::string_view corner = range.substr(range.find(':') + 1);
    if (static_cast<size_t>(row_in(corner)) > max_sheet_cells / (column_in(corner) + 1) &&
        archive_.size_of(sheet.part) > bytes_per_cell * max_sheet_cells)
      refuse_large_sheet(sheet, file_);
  }

  XmlArchive archive_;
  fs::path file_;
  std::vector<std::string> strings_;
  std::vector<std::string> formats_;  ///< By style.
  bool from_1904_ = false;
};

/// The name of the sheet to read, if the config gives one or the sheets are splits.
std::string wanted_sheet(const Workbook& book, const ReadOptions& options, Table& table) {
  std::vector<std::string> names;
  for (const Sheet& sheet : book.sheets) {
    if (!sheet.hidden) names.push_back(sheet.name);
  }
  const bool are_splits = find_split(names, false) && find_split(names, true);
  if (!options.sheet.empty() || options.verbatim == true || !are_splits) return options.sheet;
  return names.at(choose_part(names, options, table).value_or(0));
}

/// The one that is named; else the visible one with the most rows, since a first sheet often holds notes.
Sheet choose_sheet(Workbook& book, const std::string& wanted, Table& table) {
  Sheet best{};
  std::vector<std::string> names;
  size_t filled = 0;
  for (Sheet& sheet : book.sheets) {
    names.push_back(sheet.name);
    if (wanted.empty() ? sheet.hidden : ascii_lower(sheet.name) != ascii_lower(wanted)) continue;
    if (table.typed) sheet.typed.emplace();
    book.read(sheet);
    filled += sheet.cells.rows() == 0 ? 0 : 1;
    if (best.name.empty() || sheet.cells.rows() > best.cells.rows()) std::swap(best, sheet);
    sheet.cells = {};
    sheet.typed.reset();
  }
  if (best.name.empty() && !wanted.empty())
    fail(findings::sheet_missing({{"sheet", wanted}, {"sheets", names}}).in(table.file).about("data.sheet"));
  if (filled > 1)
    table.findings.push_back(findings::sheet_chosen({{"sheet", best.name}, {"sheets", names}}).in(table.file));
  return best;
}

void fill_typed_rows(Table& table, const Sheet& sheet) {
  table.typed->columns = table.columns;
  for (size_t row = 0, in_sheet = 0; row < table.rows(); ++row) {
    while (sheet.cells.line(in_sheet) != table.line(row)) ++in_sheet;
    std::vector<std::string> cells;
    for (size_t column = 0; column < table.cell_count(row); ++column) {
      const std::string_view typed = sheet.typed->cell(in_sheet, sheet.margin + column);
      const std::string_view shown = table.cell(row, column);
      const auto type = shown.empty() ? TypedCell::Type::null : TypedCell::Type::text;
      cells.push_back(typed.empty() ? TypedCell::stored(type, shown) : std::string(typed));
    }
    table.typed->add_row(cells, table.line(row));
  }
}

}  // namespace

void read_workbook(Table& table, std::string_view bytes, const ReadOptions& options) {
  Workbook book(bytes, table.file);
  const Sheet sheet = choose_sheet(book, wanted_sheet(book, options, table), table);
  table.reading = {{"format", "XLSX"}, {"sheet", sheet.name}};
  if (const auto& lines = sheet.unusable_lines; !lines.empty())
    table.findings.push_back(
        findings::cells_unusable({{"count", lines.size()}, {"line", lines[0]}}).in(table.file, lines));

  // A sheet does not store the empty cells at a row's end.
  if (sheet.cells.rows() * sheet.width > 4 * max_sheet_cells) refuse_large_sheet(sheet, table.file);
  std::vector<Record> sample;
  SheetRecords first(sheet);
  for (Record record; sample.size() < sampled_records && first(record);) sample.push_back(record);
  read_grid(table, sample, SheetRecords(sheet), options);
  if (table.typed && sheet.typed) fill_typed_rows(table, sheet);
}

}  // namespace fettle
