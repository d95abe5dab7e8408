#pragma once

#include <arrow/record_batch.h>
#include <arrow/scalar.h>
#include <parquet/exception.h>

#include "core/parquet/module.h"

/// What the module's files share.
namespace fettle::parquet_module {

struct Batch {
  std::shared_ptr<arrow::RecordBatch> rows;
};

/// A list comes as JSON would write it, and a null as an empty cell.
std::string text_of(const arrow::Scalar& value);
/// As a table stores a `TypedCell`.
std::string typed_text_of(const arrow::Scalar& value);

std::unique_ptr<Writer> create_writer(std::vector<Column> columns, OnError failed);

/// Arrow reports some errors by a status and others by throwing.
template <class Work>
void report_errors(const OnError& on_error, const Work& work) {
  try {
    if (const arrow::Status status = work(); !status.ok()) on_error(status.message());
  } catch (const parquet::ParquetException& error) {
    on_error(error.what());
  } catch (const std::bad_alloc&) {
    on_error("it claims more data than memory holds");
  }
}

}  // namespace fettle::parquet_module
