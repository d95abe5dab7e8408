#include "core/examples/token_table.h"

#include <algorithm>
#include <array>

#include "core/base/findings.h"
#include "core/examples/masks.h"

namespace fettle {

void TokenRows::add(std::span<const int32_t> row_ids, std::span<const uint8_t> row_types, bool was_truncated) {
  ids.add(row_ids);
  types.add(row_types);
  truncated.values.push_back(was_truncated ? 1 : 0);
  truncated.end_row();
  sequence_starts.end_row();
}

void TokenRows::add_sequence(std::span<const int32_t> row_ids, std::span<const uint8_t> row_types, bool was_truncated) {
  const auto extend = [](auto& rows, const auto& values) {
    rows.values.insert(rows.values.end(), values.begin(), values.end());
    rows.offsets.back() = std::ssize(rows.values);
  };
  extend(sequence_starts, std::array{static_cast<int32_t>(ids[ids.rows() - 1].size())});
  extend(ids, row_ids);
  extend(types, row_types);
  if (was_truncated) truncated.values.back() = 1;
}

ExampleStore TokenRows::finish() && {
  ExampleStore store;
  store.add("ids", std::move(ids));
  store.add("types", std::move(types));
  store.add("truncated", std::move(truncated));
  if (!sequence_starts.values.empty()) store.add("sequence_starts", std::move(sequence_starts));
  return store;
}

TokenTable::TokenTable(ExampleStore store)
    : store_(std::move(store)),
      ids_(store_.array<int32_t>("ids")),
      types_(store_.array<uint8_t>("types")),
      truncated_(store_.array<uint8_t>("truncated")) {
  if (!std::ranges::equal(ids_.offsets, types_.offsets) || std::ssize(truncated_.values) != rows())
    fail(findings::tensors_damaged({{"detail", TR("it is not a table of examples")}}));
  if (store_.has("sequence_starts")) sequence_starts_ = store_.array<int32_t>("sequence_starts");
}

std::vector<SequenceSpan> TokenTable::sequences(int64_t row) const {
  std::vector<SequenceSpan> spans = {{0, length(row)}};
  if (sequence_starts_.values.empty()) return spans;
  for (const int64_t start : sequence_starts_[row]) {
    spans.back().length = start - spans.back().start;
    spans.push_back({start, length(row) - start});
  }
  return spans;
}

int64_t TokenTable::trained_count(int64_t row) const {
  if (has_masks(*this)) return mask_count(*this, row);
  int64_t count = 0;
  for (int64_t token = 0; token < length(row); ++token) count += is_trained(row, token) ? 1 : 0;
  return count;
}

}  // namespace fettle
