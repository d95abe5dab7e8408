#pragma once

#include <string_view>

#include "core/tables/table.h"

/// A spreadsheet runs a CSV cell that starts with = + - or @. An apostrophe before it makes it text.
namespace fettle {

/// Also true of such a cell that has apostrophes already, so that taking one away always gives the cell back.
bool needs_formula_guard(std::string_view cell);

inline bool has_formula_guard(std::string_view cell) { return cell.starts_with('\'') && needs_formula_guard(cell); }
inline bool lacks_formula_guard(std::string_view cell) { return !cell.starts_with('\'') && needs_formula_guard(cell); }

/// Takes the apostrophes away, unless some cell lacks one: then they are part of the texts. Nothing shows who put
/// them there, so the table gains a question if `asks`.
void remove_formula_guards(Table& table, bool asks);

}  // namespace fettle
