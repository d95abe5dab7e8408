#include "core/tables/writers/sheet_cells.h"

#include <array>
#include <cstdio>
#include <ctime>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/unicode/unicode.h"

namespace fettle {
namespace {

/// Gives the length in UTF-16, in which a spreadsheet counts.
size_t append_sheet_text(std::string& xml, std::string_view text) {
  size_t length = 0;
  for (size_t at = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    const char32_t character = unicode::next(text, at);
    length += character > 0xFFFF ? 2 : 1;
    const bool looks_escaped = rest.starts_with("_x") && rest.size() >= 7 && rest[6] == '_';
    const bool is_control = character < ' ' && character != '\t' && character != '\n' && character != '\r';
    if (looks_escaped || is_control || character == 0xFFFE || character == 0xFFFF) {
      std::array<char, 16> escape{};
      std::snprintf(escape.data(), escape.size(), "_x%04X_", static_cast<unsigned>(character));
      xml += escape.data();
    } else if (character == '&' || character == '<' || character == '>' || character == '\r') {
      xml += "&#" + std::to_string(static_cast<int>(character)) + ';';
    } else {
      unicode::append(xml, character);
    }
  }
  return length;
}

/// A spreadsheet keeps 15 digits, which would spoil a long id.
bool fits_a_sheet(std::string_view number) {
  const bool is_whole = number.find_first_of(".eE") == std::string_view::npos;
  return parse_number(number) && (!is_whole || number.size() <= (number.starts_with('-') ? 16 : 15));
}

/// Nothing for what a sheet's dates cannot hold: a time zone, or a day before its calendar is right.
std::optional<double> sheet_days(std::string_view date) {
  const std::string text(date);
  std::tm parts{};
  const char* rest = ::strptime(text.c_str(), text.size() > 10 ? "%F %T" : "%F", &parts);
  const std::optional<double> fraction = rest != nullptr ? parse_number('0' + std::string(rest)) : std::nullopt;
  if (!fraction || *fraction >= 1) return std::nullopt;
  constexpr double days_before_1970 = 25569;
  const double days = (static_cast<double>(::timegm(&parts)) + *fraction) / 86400 + days_before_1970;
  return days >= 61 ? std::optional(days) : std::nullopt;
}

}  // namespace

std::string column_letters(size_t column) {
  return (column < 26 ? "" : column_letters(column / 26 - 1)) + static_cast<char>('A' + column % 26);
}

bool append_sheet_cell(std::string& xml, std::string_view place, TypedCell cell, CellStyle style) {
  using enum TypedCell::Type;
  if (!cell.has_value() || cell.text.empty()) return true;
  const std::optional<double> days = cell.type == date ? sheet_days(cell.text) : std::nullopt;
  if (days) style = cell.text.size() > 10 ? CellStyle::moment : CellStyle::day;
  xml.append("<c r=\"").append(place) += '"';
  if (style != CellStyle::plain) xml += " s=\"" + std::to_string(static_cast<int>(style)) + '"';
  if (cell.type == flag) {
    xml += ascii_lower(cell.text) == "true" ? " t=\"b\"><v>1</v></c>" : " t=\"b\"><v>0</v></c>";
  } else if (days || (cell.type == number && fits_a_sheet(cell.text))) {
    xml.append("><v>").append(days ? to_text(*days) : std::string(cell.text)).append("</v></c>");
  } else {
    xml += R"( t="inlineStr"><is><t xml:space="preserve">)";
    if (append_sheet_text(xml, cell.text) > most_cell_characters) return false;
    xml += "</t></is></c>";
  }
  return true;
}

}  // namespace fettle
