#include "core/tables/streams/column_types.h"

#include "core/base/text.h"

namespace fettle {
namespace {

enum CellKind : unsigned { small_integer = 1, large_integer = 2, fraction = 4, truth = 8, moment = 16, words = 32 };

unsigned kind_of_number(std::string_view text) {
  constexpr int64_t exact_in_double = int64_t{1} << 53;
  if (const std::optional<int64_t> whole = parse_integer(text))
    return *whole > -exact_in_double && *whole < exact_in_double ? small_integer : large_integer;
  return text.find_first_of(".eE") != std::string_view::npos && parse_number(text) ? fraction : words;
}

unsigned kind_of_cell(TypedCell cell) {
  if (!cell.has_value()) return 0;
  if (cell.type == TypedCell::Type::number) return kind_of_number(cell.text);
  if (cell.type == TypedCell::Type::flag) return truth;
  // Up to microseconds, and with no zone.
  return cell.type == TypedCell::Type::date && cell.text.size() <= 26 && !cell.text.ends_with('Z') ? moment : words;
}

ColumnType type_for_kinds(unsigned kinds) {
  const auto only = [&](unsigned allowed) { return kinds != 0 && (kinds & ~allowed) == 0; };
  if (only(small_integer | large_integer)) return ColumnType::integer;
  if (only(small_integer | fraction)) return ColumnType::real;
  if (only(truth)) return ColumnType::flag;
  return only(moment) ? ColumnType::timestamp : ColumnType::text;
}

}  // namespace

void ColumnTypes::add(const Table& typed) {
  kinds_.resize(std::max(kinds_.size(), typed.columns.size()));
  for (size_t row = 0; row < typed.rows(); ++row) {
    for (size_t column = 0; column < std::min(typed.cell_count(row), kinds_.size()); ++column)
      kinds_[column] |= kind_of_cell(TypedCell::from_stored(typed.cell(row, column)));
  }
}

std::vector<TypedColumn> ColumnTypes::of(const std::vector<std::string>& names) const {
  std::vector<TypedColumn> columns;
  for (size_t i = 0; i < names.size(); ++i)
    columns.push_back({names[i], type_for_kinds(i < kinds_.size() ? kinds_[i] : 0)});
  return columns;
}

}  // namespace fettle
