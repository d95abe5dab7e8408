#pragma once

#include "core/data/columns.h"

/// What the columns of `data.group` and `data.time` say of some of a table's rows.
namespace fettle {

/// A number for each row's group, counted from 0 in order of appearance. A row with an empty cell is a group by itself.
std::vector<int64_t> groups_of(const Table& table, const std::vector<size_t>& rows, const Config& config,
                               Findings& found);

/// A number for each row that grows with time. Throws if a cell is no date, or if the dates can be read in two ways
/// that put the rows in different orders.
std::vector<double> times_of(const Table& table, const std::vector<size_t>& rows, const Config& config);

}  // namespace fettle
