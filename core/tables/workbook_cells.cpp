#include "core/tables/workbook_cells.h"

#include <array>
#include <charconv>
#include <cmath>
#include <ctime>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/parquet/typed_cell.h"
#include "core/unicode/unicode.h"

namespace fettle {
namespace {

bool is_date_format(std::string_view format) {
  for (size_t at = 0; at < format.size(); ++at) {
    if (format[at] == '\\' || format[at] == '_') {
      ++at;
    } else if (format[at] == '"' || format[at] == '[') {
      at = std::min(format.find(format[at] == '"' ? '"' : ']', at + 1), format.size());
    } else if (std::string_view("dyhDYH").find(format[at]) != std::string_view::npos) {
      return true;
    }
  }
  return false;
}

std::string iso_date(double days, bool counts_from_1904) {
  const double before_1970 = counts_from_1904 ? 24107 : 25569;
  const std::time_t seconds = std::llround((days - before_1970) * 86400);
  std::tm parts{};
  std::array<char, 40> text{};
  const char* shape = days == std::floor(days) ? "%F" : (days < 1 ? "%T" : "%F %T");
  return {text.data(), std::strftime(text.data(), text.size(), shape, ::gmtime_r(&seconds, &parts))};
}

}  // namespace

std::string unescaped_cell(std::string_view text) {
  std::string plain;
  for (size_t at = 0; (at = text.find("_x")) != std::string_view::npos && at + 7 <= text.size();) {
    unsigned code = 0;
    const char* digits = text.data() + at + 2;
    const bool escape =
        std::from_chars(digits, digits + 4, code, 16).ptr == digits + 4 && digits[4] == '_' && code < 0xD800;
    plain += text.substr(0, escape ? at : at + 1);
    if (escape) unicode::append(plain, code);
    text.remove_prefix(at + (escape ? 7 : 1));
  }
  return plain += text;
}

std::string shown_number(std::string_view stored, std::string_view format, bool counts_from_1904) {
  const std::optional<double> value = parse_number(stored);
  if (!value) return std::string(stored);
  constexpr double year_10000 = 2958466;
  if (*value >= 0 && *value < year_10000 && is_date_format(format)) return iso_date(*value, counts_from_1904);
  // A spreadsheet shows 15 digits, and stores 0.3 as 0.29999999999999999.
  std::array<char, 40> digits{};
  std::string text(digits.data(),
                   std::to_chars(digits.begin(), digits.end(), *value, std::chars_format::general, 15).ptr);
  const bool is_code = format.find_first_not_of('0') == std::string_view::npos && *value >= 0 && parse_integer(text);
  if (is_code && text.size() < format.size()) text.insert(0, format.size() - text.size(), '0');
  return text;
}

std::string typed_number(std::string_view stored, std::string_view format, bool counts_from_1904) {
  using enum TypedCell::Type;
  const std::string shown = shown_number(stored, format, counts_from_1904);
  const std::optional<double> value = parse_number(stored);
  const bool has_day = shown.size() >= 10 && shown[4] == '-' && shown[7] == '-';
  const bool is_code = shown.size() > 1 && shown[0] == '0' && shown[1] != '.';
  if (!value || !parse_number(shown) || is_code) return TypedCell::stored(value && has_day ? date : text, shown);
  return TypedCell::stored(number, parse_integer(stored) ? std::to_string(*parse_integer(stored)) : to_text(*value));
}

std::string_view built_in_format(int64_t id) { return (id >= 14 && id <= 22) || (id >= 45 && id <= 47) ? "d" : ""; }

}  // namespace fettle
