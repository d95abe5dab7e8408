#include "core/results/row_groups.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/translation.h"

namespace fettle {
namespace {

constexpr size_t few_values = 12;
constexpr size_t most_groups = 50;
constexpr size_t fewest_grouped_rows = 5;

using RowsByValue = std::map<std::string_view, std::vector<size_t>>;

std::string spelled_bound(double value) {
  return value == std::floor(value) && std::abs(value) < 1e15 ? format_fixed(value, 0) : to_text(value);
}

bool starts_with_iso_date(std::string_view cell) {
  return cell.size() >= 10 && cell[4] == '-' && cell[7] == '-' && parse_integer(cell.substr(0, 4)).has_value();
}

/// By day, or else by month, or else by year.
RowsByValue by_period(const RowsByValue& dates) {
  RowsByValue periods;
  for (const size_t length : {10, 7, 4}) {
    periods.clear();
    for (const auto& [date, rows] : dates) {
      std::vector<size_t>& all = periods[date.substr(0, length)];
      all.insert(all.end(), rows.begin(), rows.end());
    }
    if (periods.size() <= 2 * few_values) break;
  }
  return periods;
}

std::vector<RowGroup> with_rare_ones_pooled(const RowsByValue& values, size_t rows) {
  std::vector<RowGroup> groups;
  for (const auto& [value, own] : values) groups.push_back({std::string(value), own});
  std::ranges::stable_sort(groups, std::greater(), [](const RowGroup& group) { return group.rows.size(); });
  if (groups.size() <= few_values && 2 * groups.size() <= rows) return groups;
  size_t kept = 0;
  while (kept < std::min(groups.size(), most_groups) && groups[kept].rows.size() >= fewest_grouped_rows) ++kept;
  if (kept + 1 >= groups.size()) return groups;
  RowGroup rest{TR("Other values"), {}, true};
  for (size_t i = kept; i < groups.size(); ++i)
    rest.rows.insert(rest.rows.end(), groups[i].rows.begin(), groups[i].rows.end());
  groups.resize(kept);
  groups.push_back(std::move(rest));
  return groups;
}

}  // namespace

std::vector<RowGroup> group_numbers(const std::vector<double>& numbers) {
  std::vector<size_t> order;
  for (size_t row = 0; row < numbers.size(); ++row) {
    if (!std::isnan(numbers[row])) order.push_back(row);
  }
  std::ranges::stable_sort(order, {}, [&](size_t row) { return numbers[row]; });
  const size_t wanted = std::clamp<size_t>(order.size() / (2 * fewest_grouped_rows), 2, 5);
  std::vector<RowGroup> groups;
  for (size_t first = 0, end = 0; first < order.size(); first = end) {
    const size_t left = wanted - groups.size();
    end = first + (order.size() - first + left - 1) / left;
    while (end < order.size() && numbers[order[end]] == numbers[order[end - 1]]) ++end;
    const std::string low = spelled_bound(numbers[order[first]]);
    const std::string high = spelled_bound(numbers[order[end - 1]]);
    groups.push_back(
        {low == high ? low : low + " – " + high, std::vector<size_t>(order.data() + first, order.data() + end)});
  }
  return groups;
}

std::vector<RowGroup> group_cells(const std::vector<std::string_view>& cells) {
  RowsByValue values;
  for (size_t row = 0; row < cells.size(); ++row) values[trim(cells[row])].push_back(row);
  const auto empty = values.extract("");
  const auto all_are = [&](const auto& test) {
    return values.size() > few_values &&
           std::ranges::all_of(values, [&](const auto& entry) { return test(entry.first); });
  };
  std::vector<RowGroup> groups;
  if (all_are([](std::string_view cell) { return parse_number(cell).has_value(); })) {
    std::vector<double> numbers;
    for (const std::string_view cell : cells) numbers.push_back(parse_number(trim(cell)).value_or(NAN));
    groups = group_numbers(numbers);
  } else {
    groups = with_rare_ones_pooled(all_are(starts_with_iso_date) ? by_period(values) : values, cells.size());
  }
  if (empty) groups.push_back({TR("Empty"), empty.mapped(), true});
  return groups;
}

}  // namespace fettle
