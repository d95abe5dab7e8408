#include "core/examples/token_table.h"

#include <algorithm>

#include "core/base/findings.h"

namespace fettle {

void TokenRows::add(std::span<const int32_t> row_ids, std::span<const uint8_t> row_types, bool was_truncated) {
  ids.add(row_ids);
  types.add(row_types);
  truncated.values.push_back(was_truncated ? 1 : 0);
  truncated.end_row();
}

ExampleStore TokenRows::finish() && {
  ExampleStore store;
  store.add("ids", std::move(ids));
  store.add("types", std::move(types));
  store.add("truncated", std::move(truncated));
  return store;
}

TokenTable::TokenTable(ExampleStore store)
    : store_(std::move(store)),
      ids_(store_.array<int32_t>("ids")),
      types_(store_.array<uint8_t>("types")),
      truncated_(store_.array<uint8_t>("truncated")) {
  if (!std::ranges::equal(ids_.offsets, types_.offsets) || std::ssize(truncated_.values) != rows())
    fail(findings::tensors_damaged({{"detail", TR("it is not a table of examples")}}));
}

int64_t TokenTable::trained_count(int64_t row) const {
  int64_t count = 0;
  for (int64_t token = 0; token < length(row); ++token) count += is_trained(row, token) ? 1 : 0;
  return count;
}

}  // namespace fettle
