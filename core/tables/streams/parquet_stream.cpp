#include "core/tables/exports/registry.h"
#include "core/tables/parquet_table.h"
#include "core/tables/streams/table_stream.h"

namespace fettle {
namespace {

class ParquetStream final : public TableStream {
 public:
  ParquetStream(const fs::path& name, std::vector<fs::path> files, const StreamOptions& options)
      : files_(std::move(files)), options_(options) {
    table_.file = name;
    if (options.with_types) table_.typed = std::make_shared<Table>(table_.without_rows());
    for (const fs::path& file : files_) total_rows_ += open_parquet(table_, file)->rows();
  }

  std::optional<TablePart> next() override {
    constexpr size_t rows_per_part = 4096;
    std::vector<parquet_module::BatchPointer> batches;
    read_until(rows_per_part, batches);
    if (table_.rows() == 0) return std::nullopt;
    const bool is_whole = table_.rows_before == 0 && is_export(table_, options_.read);
    if (is_whole) read_until(SIZE_MAX, batches);
    const Table stored = std::exchange(table_, table_.without_rows());
    if (table_.typed) table_.typed = std::make_shared<Table>(table_.typed->without_rows());
    table_.rows_before += static_cast<int64_t>(stored.rows());
    TablePart part{stored, stored, std::move(batches)};
    if (is_whole) adapt_export(part.table, options_.read);
    return part;
  }

  double share_read() const override {
    return static_cast<double>(table_.rows_before) / static_cast<double>(std::max<int64_t>(total_rows_, 1));
  }

 private:
  void read_until(size_t rows, std::vector<parquet_module::BatchPointer>& batches) {
    while (table_.rows() < rows && (reader_ || next_file_ < files_.size())) {
      if (!reader_) reader_ = open_parquet(table_, files_[next_file_++]);
      parquet_module::BatchPointer batch = reader_->read();
      batch ? batches.push_back(std::move(batch)) : reader_.reset();
    }
  }

  std::vector<fs::path> files_;
  StreamOptions options_;
  size_t next_file_ = 0;
  int64_t total_rows_ = 0;
  Table table_;
  std::unique_ptr<parquet_module::Reader> reader_;
};

}  // namespace

std::unique_ptr<TableStream> stream_parquet(const fs::path& name, std::vector<fs::path> files,
                                            const StreamOptions& options) {
  return std::make_unique<ParquetStream>(name, std::move(files), options);
}

}  // namespace fettle
