#pragma once

#include <string>
#include <string_view>

/// From how a workbook stores a cell to what its user sees there.
namespace fettle {

/// Undoes escapes such as `_x000D_`.
std::string unescaped_cell(std::string_view text);

/// Dates come as ISO 8601 and codes keep their leading zeros. Other formats only round or decorate, and are ignored.
std::string shown_number(std::string_view stored, std::string_view format, bool counts_from_1904);

/// A `TypedCell`, as a table stores it. Unlike what is shown, a number keeps all its digits.
std::string typed_number(std::string_view stored, std::string_view format, bool counts_from_1904);

/// The format that a built-in number stands for, as far as `shown_number` cares.
std::string_view built_in_format(int64_t id);

}  // namespace fettle
