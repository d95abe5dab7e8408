#pragma once

#include "core/parquet/typed_cell.h"

/// A cell in a sheet's XML.
namespace fettle {

inline constexpr size_t most_cell_characters = 32767;

/// The `cellXfs` of the workbook's styles, in their order.
enum class CellStyle { plain, heading, day, moment };

/// "A" for 0, and "AA" for 26.
std::string column_letters(size_t column);

/// `place` is such as "B2". A text is never a formula, and what a spreadsheet would round becomes a text. False if the
/// cell is too long.
bool append_sheet_cell(std::string& xml, std::string_view place, TypedCell cell, CellStyle style = CellStyle::plain);

}  // namespace fettle
