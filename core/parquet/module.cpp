#include "core/parquet/module.h"

#include <arrow/array.h>
#include <arrow/io/file.h>
#include <arrow/io/memory.h>
#include <arrow/memory_pool.h>
#include <arrow/util/key_value_metadata.h>
#include <parquet/arrow/reader.h>

#include "core/parquet/parts.h"

namespace fettle::parquet_module {
namespace {

class BatchReader : public Reader {
 public:
  BatchReader(const std::string& path, std::string_view bytes, Sink sink) : sink_(std::move(sink)) {
    report_errors(sink_.damaged, [&] { return open(path, bytes); });
  }

  int64_t rows() const override { return file_->parquet_reader()->metadata()->num_rows(); }

  BatchPointer read() override {
    Batch batch;
    report_errors(sink_.damaged, [&] { return read_into(batch); });
    return batch.rows ? std::make_shared<Batch>(batch) : nullptr;
  }

 private:
  arrow::Status open(const std::string& path, std::string_view bytes) {
    std::shared_ptr<arrow::io::RandomAccessFile> input =
        std::make_shared<arrow::io::BufferReader>(std::make_shared<arrow::Buffer>(bytes));
    if (bytes.empty()) {
      ARROW_ASSIGN_OR_RAISE(input, arrow::io::ReadableFile::Open(path, arrow::system_memory_pool()));
    }
    // Page by page, so that a file with a single large row group needs no more memory than one with many.
    parquet::ReaderProperties pages(arrow::system_memory_pool());
    pages.enable_buffered_stream();
    parquet::ArrowReaderProperties batches;
    batches.set_pre_buffer(false);
    batches.set_batch_size(2048);
    parquet::arrow::FileReaderBuilder builder;
    ARROW_RETURN_NOT_OK(builder.Open(input, pages));
    ARROW_ASSIGN_OR_RAISE(file_, builder.memory_pool(arrow::system_memory_pool())->properties(batches)->Build());
    ARROW_RETURN_NOT_OK(file_->GetSchema(&schema_));
    const auto& metadata = schema_->metadata();
    sink_.begin(schema_->field_names(), metadata ? metadata->Get("huggingface").ValueOr("") : "");
    return file_->GetRecordBatchReader().Value(&batches_);
  }

  arrow::Status read_into(Batch& batch) {
    ARROW_ASSIGN_OR_RAISE(const auto rows, batches_->Next());
    if (!rows || rows->num_columns() == 0) return arrow::Status::OK();
    ARROW_RETURN_NOT_OK(rows->ValidateFull());
    std::vector<std::string> cells(schema_->num_fields());
    std::vector<std::string> typed(cells.size());
    for (int64_t row = 0; row < rows->num_rows(); ++row) {
      for (int column = 0; column < rows->num_columns(); ++column) {
        ARROW_ASSIGN_OR_RAISE(const auto value, rows->column(column)->GetScalar(row));
        cells.at(column) = text_of(*value);
        if (sink_.add_typed_row) typed.at(column) = typed_text_of(*value);
      }
      sink_.add_row(cells);
      if (sink_.add_typed_row) sink_.add_typed_row(typed);
    }
    batch.rows = rows->ReplaceSchemaMetadata(schema_->metadata());
    return arrow::Status::OK();
  }

  Sink sink_;
  std::unique_ptr<parquet::arrow::FileReader> file_;
  std::shared_ptr<arrow::Schema> schema_;
  std::unique_ptr<arrow::RecordBatchReader> batches_;
};

std::unique_ptr<Reader> open_reader(const std::string& path, std::string_view bytes, Sink sink) {
  return std::make_unique<BatchReader>(path, bytes, std::move(sink));
}

}  // namespace

const Module* fettle_parquet_module() {
  static constexpr Module functions{open_reader, create_writer};
  return &functions;
}

}  // namespace fettle::parquet_module
