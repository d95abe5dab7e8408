#include <arrow/array/builder_binary.h>
#include <arrow/array/builder_primitive.h>
#include <arrow/io/interfaces.h>
#include <arrow/memory_pool.h>
#include <parquet/arrow/writer.h>

#include <array>
#include <charconv>
#include <utility>

#include "core/parquet/parts.h"

namespace fettle::parquet_module {
namespace {

/// Keeps what is written until it is taken, so that the module has no file of its own to fail on.
class HeldBytes : public arrow::io::OutputStream {
 public:
  using OutputStream::Write;

  arrow::Status Write(const void* data, int64_t count) override {
    bytes_.append(static_cast<const char*>(data), count);
    position_ += count;
    return arrow::Status::OK();
  }
  arrow::Result<int64_t> Tell() const override { return position_; }
  arrow::Status Close() override { return arrow::Status::OK(); }
  bool closed() const override { return false; }

  std::string take() { return std::exchange(bytes_, {}); }

 private:
  std::string bytes_;
  int64_t position_ = 0;
};

std::shared_ptr<arrow::DataType> arrow_type(ColumnType type) {
  const std::array types = {arrow::utf8(), arrow::int64(), arrow::float64(), arrow::boolean(),
                            arrow::timestamp(arrow::TimeUnit::MICRO)};
  return types.at(static_cast<size_t>(type));
}

template <class Builder>
arrow::Status append_number(arrow::ArrayBuilder& builder, std::string_view text) {
  typename Builder::value_type value{};
  if (std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc())
    return arrow::Status::Invalid(text, " is no number");
  return static_cast<Builder&>(builder).Append(value);
}

arrow::Status append_cell(arrow::ArrayBuilder& builder, ColumnType type, std::string_view text) {
  switch (type) {
    case ColumnType::text: return static_cast<arrow::StringBuilder&>(builder).Append(text);
    case ColumnType::integer: return append_number<arrow::Int64Builder>(builder, text);
    case ColumnType::real: return append_number<arrow::DoubleBuilder>(builder, text);
    case ColumnType::flag: return static_cast<arrow::BooleanBuilder&>(builder).Append(text == "true");
    case ColumnType::timestamp: break;
  }
  ARROW_ASSIGN_OR_RAISE(const auto moment, arrow::Scalar::Parse(builder.type(), text));
  return builder.AppendScalar(*moment);
}

class BatchWriter : public Writer {
 public:
  BatchWriter(std::vector<Column> columns, OnError failed) : columns_(std::move(columns)), failed_(std::move(failed)) {}

  std::string write(const Rows& rows) override {
    report_errors(failed_, [&] { return write_all(rows); });
    return bytes_->take();
  }

  std::string finish() override {
    report_errors(failed_, [&] { return file_->Close(); });
    return bytes_->take();
  }

 private:
  arrow::Status open(const arrow::Schema& copied) {
    constexpr int64_t rows_per_group = 32768;  // A group stays in memory until it is whole.
    arrow::FieldVector fields;
    for (const Column& column : columns_) {
      const auto index = static_cast<int>(fields.size());
      fields.push_back(index < copied.num_fields() ? copied.field(index)->WithName(column.name)
                                                   : arrow::field(column.name, arrow_type(column.type)));
    }
    schema_ = arrow::schema(fields, copied.metadata());
    parquet::WriterProperties::Builder properties;
    properties.memory_pool(arrow::system_memory_pool())
        ->compression(arrow::Compression::SNAPPY)
        ->max_row_group_length(rows_per_group);
    return parquet::arrow::FileWriter::Open(*schema_, arrow::system_memory_pool(), bytes_, properties.build(),
                                            parquet::ArrowWriterProperties::Builder().store_schema()->build())
        .Value(&file_);
  }

  arrow::Status write_all(const Rows& rows) {
    const auto count = static_cast<int64_t>(rows.count);
    if (!file_)
      ARROW_RETURN_NOT_OK(
          open(rows.batches.empty() ? *arrow::schema(arrow::FieldVector()) : *rows.batches[0]->rows->schema()));
    if (rows.batches.empty()) return write_batch({}, rows, 0, count);
    int64_t start = -static_cast<int64_t>(rows.first);  // Of each batch, among the rows to be written.
    for (const BatchPointer& batch : rows.batches) {
      const int64_t from = std::max<int64_t>(start, 0);
      const int64_t to = std::min(start + batch->rows->num_rows(), count);
      if (from < to)
        ARROW_RETURN_NOT_OK(write_batch(batch->rows->Slice(from - start, to - from)->columns(), rows, from, to));
      start += batch->rows->num_rows();
    }
    return arrow::Status::OK();
  }

  /// `arrays` are the columns that are copied.
  arrow::Status write_batch(arrow::ArrayVector arrays, const Rows& rows, int64_t from, int64_t to) {
    for (size_t column = arrays.size(); column < columns_.size(); ++column) {
      const ColumnType type = columns_[column].type;
      ARROW_ASSIGN_OR_RAISE(const auto builder, arrow::MakeBuilder(arrow_type(type), arrow::system_memory_pool()));
      for (int64_t row = from; row < to; ++row) {
        const std::string_view* text = rows.cell(row, column);
        ARROW_RETURN_NOT_OK(text != nullptr ? append_cell(*builder, type, *text) : builder->AppendNull());
      }
      ARROW_RETURN_NOT_OK(builder->Finish(&arrays.emplace_back()));
    }
    const auto batch = arrow::RecordBatch::Make(schema_, to - from, std::move(arrays));
    ARROW_RETURN_NOT_OK(batch->Validate());
    return file_->WriteRecordBatch(*batch);
  }

  std::vector<Column> columns_;
  OnError failed_;
  std::shared_ptr<HeldBytes> bytes_ = std::make_shared<HeldBytes>();
  std::shared_ptr<arrow::Schema> schema_;
  std::unique_ptr<parquet::arrow::FileWriter> file_;
};

}  // namespace

std::unique_ptr<Writer> create_writer(std::vector<Column> columns, OnError failed) {
  return std::make_unique<BatchWriter>(std::move(columns), std::move(failed));
}

}  // namespace fettle::parquet_module
