#pragma once

#include <optional>
#include <string_view>

namespace fettle {

/// How to read a date of digits alone that does not start with a full year.
enum class DateOrder { day_first, month_first, year_first };

/// The Unix seconds of a date, with any time of day. One that names no zone counts as UTC. Nothing if the cell holds
/// anything else, or a day that does not exist.
std::optional<double> parse_moment(std::string_view cell, DateOrder order);

}  // namespace fettle
