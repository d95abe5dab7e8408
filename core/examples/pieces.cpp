#include "core/examples/pieces.h"

#include <numeric>

namespace fettle {

std::vector<int64_t> rows_of_examples(const fs::path& tokens) {
  const ExampleStore store = ExampleStore::load(tokens);
  std::vector<int64_t> rows(store.size());
  std::iota(rows.begin(), rows.end(), 0);
  if (store.has(piece_rows_array)) std::ranges::copy(store.array<int32_t>(piece_rows_array).values, rows.begin());
  return rows;
}

Ragged<float> join_pieces(const fs::path& tokens, Ragged<float> outputs) {
  const std::vector<int64_t> all = rows_of_examples(tokens);
  const std::span<const int64_t> rows = std::span(all).last(outputs.rows());
  std::vector<int64_t> offsets = {0};
  for (size_t end = 1; end <= rows.size(); ++end) {
    if (end == rows.size() || rows[end] != rows[end - 1]) offsets.push_back(outputs.offsets[end]);
  }
  return {std::move(offsets), std::move(outputs.values)};
}

}  // namespace fettle
