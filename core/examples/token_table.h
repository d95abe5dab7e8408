#pragma once

#include "core/examples/example_store.h"

namespace fettle {

/// The tokens of many rows, as they are built.
struct TokenRows {
  void add(std::span<const int32_t> row_ids, std::span<const uint8_t> row_types, bool was_truncated);
  /// Gives the last row one more sequence. A row's sequences do not see each other, and always run in the same pass.
  void add_sequence(std::span<const int32_t> row_ids, std::span<const uint8_t> row_types, bool was_truncated);
  ExampleStore finish() &&;

  Ragged<int32_t> ids;
  Ragged<uint8_t> types;      ///< Which text of a pair; or, where a decoder learns to predict tokens, 1 for those.
  Ragged<uint8_t> truncated;  ///< One value per row.
  Ragged<int32_t> sequence_starts;  ///< Of each row's sequences after its first.
};

/// The tokens of a row that form one sequence.
struct SequenceSpan {
  int64_t start;
  int64_t length;
};

/// The arrays that every task's examples have: what the model reads.
class TokenTable {
 public:
  explicit TokenTable(ExampleStore store);
  explicit TokenTable(const fs::path& file) : TokenTable(ExampleStore::load(file)) {}

  int64_t rows() const { return ids_.rows(); }
  /// Of all its sequences together.
  int64_t length(int64_t row) const { return ids_.length(row); }
  std::vector<SequenceSpan> sequences(int64_t row) const;
  std::span<const int32_t> ids(int64_t row) const { return ids_[row]; }
  std::span<const uint8_t> types(int64_t row) const { return types_[row]; }
  /// Whether a decoder is to predict this token from those before it. A row's first has none before it.
  bool is_trained(int64_t row, int64_t token) const { return token > 0 && types_[row][token] != 0; }
  /// How many tokens the model is to predict: a decoder's trained ones, or those that are masked.
  int64_t trained_count(int64_t row) const;
  bool truncated(int64_t row) const { return truncated_.values[row] != 0; }
  /// With any arrays that a task has added.
  const ExampleStore& store() const { return store_; }

 private:
  ExampleStore store_;
  RaggedView<int32_t> ids_;
  RaggedView<uint8_t> types_;
  RaggedView<uint8_t> truncated_;
  RaggedView<int32_t> sequence_starts_;  ///< Empty where every row is one sequence.
};

}  // namespace fettle
