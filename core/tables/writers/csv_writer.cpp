#include "core/tables/formula_guard.h"
#include "core/tables/writers/findings.h"
#include "core/tables/writers/growing_file.h"
#include "core/tables/writers/table_writer.h"

namespace fettle {
namespace {

class CsvWriter final : public TableWriter {
 public:
  CsvWriter(const fs::path& path, const std::vector<TypedColumn>& columns, bool guards_formulas)
      : file_(path), width_(columns.size()), guards_formulas_(guards_formulas) {
    for (size_t column = 0; column < width_; ++column) add_cell(header_, columns[column].name, column);
  }

  void write(const RowBlock& rows) override {
    std::string text = std::exchange(header_, {});
    for (size_t row = 0; row < rows.count; ++row) {
      for (size_t column = 0; column < width_; ++column) add_cell(text, rows.cell(row, column).text, column);
    }
    file_.append(text);
  }

  Findings finish() override {
    file_.sync();
    return guarded_ > 0 ? Findings{findings::formulas_guarded({{"count", guarded_}})} : Findings();
  }

  bool is_readable_unfinished() const override { return true; }

 private:
  void add_cell(std::string& text, std::string_view cell, size_t column) {
    const bool guards = guards_formulas_ && needs_formula_guard(cell);
    guarded_ += guards ? 1 : 0;
    append_csv_cell(text, cell, guards);
    text += column + 1 < width_ ? ',' : '\n';
  }

  GrowingFile file_;
  size_t width_;
  bool guards_formulas_;
  std::string header_;
  int64_t guarded_ = 0;
};

}  // namespace

std::unique_ptr<TableWriter> make_csv_writer(const fs::path& path, const std::vector<TypedColumn>& columns,
                                             bool guards_formulas) {
  return std::make_unique<CsvWriter>(path, columns, guards_formulas);
}

}  // namespace fettle
