#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fettle {

struct RowGroup {
  std::string name;
  std::vector<size_t> rows;
  bool is_phrase = false;  ///< The name is Fettle's own, marked for translation, and no value of the user's.
};

/// By value, with the rare values pooled. Many different numbers go into ranges, and dates into months or years.
/// Cells that nearly all differ, as ids do, give a single group.
std::vector<RowGroup> group_cells(const std::vector<std::string_view>& cells);

/// Up to five ranges with about equally many rows. A NaN is in none.
std::vector<RowGroup> group_numbers(const std::vector<double>& numbers);

}  // namespace fettle
