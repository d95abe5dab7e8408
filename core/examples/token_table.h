#pragma once

#include "core/examples/example_store.h"

namespace fettle {

/// The tokens of many rows, as they are built.
struct TokenRows {
  void add(std::span<const int32_t> row_ids, std::span<const uint8_t> row_types, bool was_truncated);
  ExampleStore finish() &&;

  Ragged<int32_t> ids;
  Ragged<uint8_t> types;      ///< Which text of a pair; or, where a decoder learns to predict tokens, 1 for those.
  Ragged<uint8_t> truncated;  ///< One value per row.
};

/// The arrays that every task's examples have: what the model reads.
class TokenTable {
 public:
  explicit TokenTable(ExampleStore store);
  explicit TokenTable(const fs::path& file) : TokenTable(ExampleStore::load(file)) {}

  int64_t rows() const { return ids_.rows(); }
  int64_t length(int64_t row) const { return ids_.length(row); }
  std::span<const int32_t> ids(int64_t row) const { return ids_[row]; }
  std::span<const uint8_t> types(int64_t row) const { return types_[row]; }
  /// Whether a decoder is to predict this token from those before it. A row's first has none before it.
  bool is_trained(int64_t row, int64_t token) const { return token > 0 && types_[row][token] != 0; }
  int64_t trained_count(int64_t row) const;
  bool truncated(int64_t row) const { return truncated_.values[row] != 0; }

 private:
  ExampleStore store_;
  RaggedView<int32_t> ids_;
  RaggedView<uint8_t> types_;
  RaggedView<uint8_t> truncated_;
};

}  // namespace fettle
