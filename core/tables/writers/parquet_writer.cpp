#include "core/base/files.h"
#include "core/base/findings.h"
#include "core/base/text.h"
#include "core/tables/parquet_table.h"
#include "core/tables/writers/table_writer.h"

namespace fettle {
namespace {

class ParquetWriter final : public TableWriter {
 public:
  ParquetWriter(const fs::path& path, std::vector<TypedColumn> columns) : file_(path) {
    std::vector<std::string> names;
    for (const TypedColumn& column : columns) names.push_back(column.name);
    names = distinct_names(std::move(names));
    for (size_t i = 0; i < names.size(); ++i) columns[i].name = names[i];
    writer_ = load_parquet_module(path).create(std::move(columns), [path](const std::string& detail) {
      fail(findings::file_unwritable({{"path", path.string()}, {"reason", excerpt(detail, 200)}}).in(path));
    });
  }

  void write(const RowBlock& rows) override {
    TypedCell latest;
    const auto cell = [&](size_t row, size_t column) {
      latest = rows.cell(row, column);
      return latest.has_value() ? &latest.text : nullptr;
    };
    // Arrow counts on every byte that it has given, so after a failure no footer can mend the file.
    if (!collect(failure_, [&] {
          file_.append(writer_->write({rows.count, rows.batches, rows.first_in_batches, cell}));
        }))
      throw Failure(failure_);
  }

  Findings finish() override {
    throw_if_errors(failure_);
    file_.append(writer_->finish());
    file_.commit();
    return {};
  }

 private:
  AtomicFile file_;
  std::unique_ptr<parquet_module::Writer> writer_;
  Findings failure_;
};

}  // namespace

std::unique_ptr<TableWriter> make_parquet_writer(const fs::path& path, const std::vector<TypedColumn>& columns) {
  return std::make_unique<ParquetWriter>(path, columns);
}

}  // namespace fettle
