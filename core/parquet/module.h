#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Apache Arrow is large, so the code that sees it is a module, which is loaded when a Parquet file is first met.
namespace fettle::parquet_module {

/// Must throw.
using OnError = std::function<void(const std::string& detail)>;

/// Some rows as Arrow holds them.
struct Batch;
using BatchPointer = std::shared_ptr<const Batch>;

struct Sink {
  /// `features` is what Hugging Face's `datasets` records about the columns, or empty.
  std::function<void(const std::vector<std::string>& columns, const std::string& features)> begin;
  std::function<void(std::vector<std::string>& cells)> add_row;
  /// If it is set, it gets each row again, as stored `TypedCell`s.
  std::function<void(const std::vector<std::string>& cells)> add_typed_row;
  OnError damaged;
};

class Reader {
 public:
  virtual ~Reader() = default;

  virtual int64_t rows() const = 0;
  /// Gives the next few rows to the sink. Null at the end.
  virtual BatchPointer read() = 0;
};

enum class ColumnType { text, integer, real, flag, timestamp };

struct Column {
  std::string name;
  ColumnType type = ColumnType::text;
};

/// Rows whose first columns are copied from batches that were read, with their types.
struct Rows {
  size_t count;
  std::span<const BatchPointer> batches;  ///< May be empty.
  size_t first;                           ///< Counts the rows of all the batches.
  /// The text of a cell in the other columns; null for a null.
  std::function<const std::string_view*(size_t row, size_t column)> cell;
};

/// Each call gives the next bytes of the file.
class Writer {
 public:
  virtual ~Writer() = default;

  virtual std::string write(const Rows& rows) = 0;
  virtual std::string finish() = 0;
};

struct Module {
  /// Reads `bytes`, or if they are empty the file at `path`, of which it then holds little in memory.
  std::unique_ptr<Reader> (*open)(const std::string& path, std::string_view bytes, Sink sink);
  std::unique_ptr<Writer> (*create)(std::vector<Column> columns, OnError failed);
};

extern "C" const Module* fettle_parquet_module();

}  // namespace fettle::parquet_module
