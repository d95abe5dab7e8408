#pragma once

#include <optional>

#include "core/tables/records.h"

namespace fettle {

/// What is not given is detected.
struct ReadOptions {
  std::string separator = {};  ///< One character.
  std::optional<Dialect::Quoting> quoting = {};
  std::optional<bool> header = {};
  std::string encoding = {};
  std::string sheet = {};
  std::vector<std::string> expected_columns = {};  ///< A first row that holds one of these is a header.
  bool start_only = false;                         ///< Of a large text file, only the first rows are wanted.
  std::vector<std::string> label_columns = {};     ///< As the config names them, or their numbers.
  std::optional<bool> keep_unlabelled = {};        ///< Rows that an export or a folder gives no label.
  bool every_row = false;             ///< No row of an export is left out, since each is to get a prediction.
  bool for_validation = false;        ///< Of several splits in one file, the held-out one is wanted.
  bool for_test = false;              ///< With that: the test split, before any other that is held out.
  std::optional<bool> verbatim = {};  ///< `data.verbatim`
  bool plain_text = false;            ///< A folder, or a file whose name is not a table's, holds documents.
  /// Whether the task is to tag entities, if the config names one. For any other, a line with one word stays a row.
  std::optional<bool> entities = {};

  bool operator==(const ReadOptions&) const = default;
};

/// Reads a file in any format, which is told from its content, or a folder per class.
Table read_table(const fs::path& file, const ReadOptions& options = {});

/// The same before any adapter has changed it, and with `Table::typed` if that is wanted and the format has types.
Table read_table_as_stored(const fs::path& file, const ReadOptions& options, bool with_types);

/// Reads several Parquet files as one table, which findings call `name`.
Table read_parquet_parts(const fs::path& name, const std::vector<fs::path>& parts, const ReadOptions& options);

}  // namespace fettle
