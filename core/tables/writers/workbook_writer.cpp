#include "core/base/text.h"
#include "core/tables/writers/findings.h"
#include "core/tables/writers/sheet_cells.h"
#include "core/tables/writers/table_writer.h"
#include "core/tables/writers/zip_writer.h"

namespace fettle {
namespace {

constexpr size_t most_sheet_rows = 1 << 20;
constexpr size_t most_sheet_columns = 1 << 14;
constexpr uint64_t most_zip_bytes = 3'900'000'000;  // It leaves room for one more block, and for the directory.

/// An XML file whose root has the namespace `space` among those of Office's formats.
std::string office_root(const std::string& name, const std::string& space) {
  return "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n<" + name +
         " xmlns=\"http://schemas.openxmlformats.org/" + space + "\">";
}

std::string office_file(const std::string& name, const std::string& space, const std::string& content) {
  return office_root(name, space) + content + "</" + name + '>';
}

constexpr const char* sheet_space = "spreadsheetml/2006/main";
constexpr const char* links_space = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

std::string office_link(const std::string& id, const std::string& type, const std::string& target) {
  return "<Relationship Id=\"" + id + "\" Type=\"" + links_space + '/' + type + "\" Target=\"" + target + "\"/>";
}

std::string office_part(const std::string& path, const std::string& type) {
  return "<Override PartName=\"/" + path +
         "\" ContentType=\"application/vnd.openxmlformats-officedocument.spreadsheetml." + type + "+xml\"/>";
}

/// In the order of `CellStyle`.
constexpr const char* sheet_styles =
    R"(<numFmts count="2"><numFmt numFmtId="164" formatCode="yyyy\-mm\-dd"/>)"
    R"(<numFmt numFmtId="165" formatCode="yyyy\-mm\-dd\ hh:mm:ss"/></numFmts>)"
    R"(<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>)"
    R"(<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>)"
    R"(<fills count="2"><fill><patternFill patternType="none"/></fill>)"
    R"(<fill><patternFill patternType="gray125"/></fill></fills>)"
    R"(<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>)"
    R"(<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>)"
    R"(<cellXfs count="4"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>)"
    R"(<xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1"/>)"
    R"(<xf numFmtId="164" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>)"
    R"(<xf numFmtId="165" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/></cellXfs>)"
    R"(<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>)";

class WorkbookWriter final : public TableWriter {
 public:
  WorkbookWriter(const fs::path& path, const std::vector<TypedColumn>& columns)
      : path_(path), columns_(columns), zip_(path) {
    if (columns.size() > most_sheet_columns) refuse_size();
    for (size_t column = 0; column < columns.size(); ++column) letters_.push_back(column_letters(column));
  }

  void write(const RowBlock& rows) override {
    if (zip_.size() > most_zip_bytes) refuse_size();
    if (sheets_ > 0 && zip_.entry_size() > most_zip_bytes) last_line_ = most_sheet_rows;
    // All of the block is checked before any of it is written.
    std::vector<std::string> by_sheet(1);
    size_t line = last_line_;
    for (size_t row = 0; row < rows.count; ++row) {
      if (line == most_sheet_rows) {
        by_sheet.emplace_back();
        line = 1;
      }
      add_row(by_sheet.back(), ++line, rows_written_ + row + 1, [&](size_t column) { return rows.cell(row, column); });
    }
    for (size_t i = 0; i < by_sheet.size(); ++i) {
      if (i > 0) begin_sheet(rows);
      if (!by_sheet[i].empty()) zip_.append(by_sheet[i]);
    }
    last_line_ = line;
    rows_written_ += rows.count;
  }

  Findings finish() override {
    end_sheet();
    std::string sheets;
    std::string links = office_link("styles", "styles", "styles.xml");
    std::string parts =
        R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
        R"(<Default Extension="xml" ContentType="application/xml"/>)" +
        office_part("xl/workbook.xml", "sheet.main") + office_part("xl/styles.xml", "styles");
    for (int sheet = 1; sheet <= sheets_; ++sheet) {
      const std::string number = std::to_string(sheet);
      sheets += fill_in(R"(<sheet name="Sheet{n}" sheetId="{n}" xmlns:r="{space}" r:id="rId{n}"/>)",
                        {{"n", number}, {"space", links_space}});
      links += office_link("rId" + number, "worksheet", "worksheets/sheet" + number + ".xml");
      parts += office_part("xl/worksheets/sheet" + number + ".xml", "worksheet");
    }
    const auto add = [&](const std::string& name, const std::string& content) {
      zip_.begin(name);
      zip_.append(content);
    };
    constexpr const char* link_list = "package/2006/relationships";
    add("xl/workbook.xml", office_file("workbook", sheet_space, "<sheets>" + sheets + "</sheets>"));
    add("xl/styles.xml", office_file("styleSheet", sheet_space, sheet_styles));
    add("xl/_rels/workbook.xml.rels", office_file("Relationships", link_list, links));
    add("_rels/.rels",
        office_file("Relationships", link_list, office_link("rId1", "officeDocument", "xl/workbook.xml")));
    add("[Content_Types].xml", office_file("Types", "package/2006/content-types", parts));
    zip_.commit();
    return sheets_ > 1 ? Findings{findings::workbook_continued({{"sheets", sheets_}})} : Findings();
  }

 private:
  [[noreturn]] void refuse_size() const {
    fail(findings::workbook_too_large({{"columns", most_sheet_columns}}).in(path_));
  }

  /// `row` counts the table's rows from 1, and is 0 for the header.
  void add_row(std::string& xml, size_t line, size_t row, const std::function<TypedCell(size_t)>& cell) const {
    const std::string number = std::to_string(line);
    xml += "<row r=\"" + number + "\">";
    for (size_t column = 0; column < columns_.size(); ++column) {
      if (append_sheet_cell(xml, letters_[column] + number, cell(column),
                            row == 0 ? CellStyle::heading : CellStyle::plain))
        continue;
      fail(findings::workbook_cell_too_long(
          {{"row", row}, {"column", excerpt(columns_[column].name)}, {"limit", most_cell_characters}}));
    }
    xml += "</row>";
  }

  /// The header stays in view, and each column is as wide as the first rows need. A date that does not fit shows as
  /// ###.
  void begin_sheet(const RowBlock& first) {
    std::string xml = office_root("worksheet", sheet_space) +
                      R"(<sheetViews><sheetView workbookViewId="0">)"
                      R"(<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>)"
                      R"(</sheetView></sheetViews><cols>)";
    for (size_t column = 0; column < columns_.size(); ++column) {
      size_t width = columns_[column].name.size();
      for (size_t row = 0; row < std::min<size_t>(first.count, 100); ++row)
        width = std::max(width, first.cell(row, column).text.size());
      xml += fill_in(
          R"(<col min="{n}" max="{n}" width="{width}" customWidth="1"/>)",
          {{"n", std::to_string(column + 1)}, {"width", std::to_string(std::clamp<size_t>(width + 2, 10, 60))}});
    }
    xml += "</cols><sheetData>";
    add_row(xml, 1, 0, [&](size_t column) { return TypedCell{TypedCell::Type::text, columns_[column].name}; });
    end_sheet();
    zip_.begin("xl/worksheets/sheet" + std::to_string(++sheets_) + ".xml");
    zip_.append(xml);
  }

  void end_sheet() {
    if (sheets_ > 0) zip_.append("</sheetData></worksheet>");
  }

  fs::path path_;
  std::vector<TypedColumn> columns_;
  std::vector<std::string> letters_;
  ZipWriter zip_;
  int sheets_ = 0;
  size_t last_line_ = most_sheet_rows;  ///< Of the present sheet. The first row thus begins one.
  size_t rows_written_ = 0;
};

}  // namespace

std::unique_ptr<TableWriter> make_workbook_writer(const fs::path& path, const std::vector<TypedColumn>& columns) {
  return std::make_unique<WorkbookWriter>(path, columns);
}

}  // namespace fettle
