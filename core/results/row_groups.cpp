#include "core/results/row_groups.h"

#include <algorithm>
#include <cmath>
#include <ctime>
#include <map>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/translation.h"
#include "core/data/moments.h"

namespace fettle {
namespace {

constexpr size_t few_values = 12;
constexpr size_t most_ranges = 5;
constexpr size_t most_groups = 50;
constexpr size_t fewest_grouped_rows = 5;

using RowsByValue = std::map<std::string, std::vector<size_t>>;

std::string spelled_bound(double value) {
  return value == std::floor(value) && std::abs(value) < 1e15 ? format_fixed(value, 0) : to_text(value);
}

/// Each value's day in ISO form; empty unless all are dates in that order.
std::vector<std::string> iso_days(const RowsByValue& values, DateOrder order) {
  std::vector<std::string> days;
  for (const auto& entry : values) {
    const std::optional<double> moment = parse_moment(entry.first, order);
    if (!moment) return {};
    const auto seconds = static_cast<std::time_t>(*moment);
    std::tm parts{};
    std::array<char, 40> text{};
    days.emplace_back(text.data(), std::strftime(text.data(), text.size(), "%F", ::gmtime_r(&seconds, &parts)));
  }
  return days;
}

/// Dates by day, or else by month, or else by year. Other values stay as they are.
RowsByValue by_period(const RowsByValue& values) {
  const std::vector<std::string> day_first = iso_days(values, DateOrder::day_first);
  const std::vector<std::string> month_first = iso_days(values, DateOrder::month_first);
  const std::vector<std::string>& days = day_first.empty() ? month_first : day_first;
  if (days.empty()) return values;
  const bool only_year_is_sure = !month_first.empty() && days != month_first;
  RowsByValue periods;
  for (size_t length = only_year_is_sure ? 4 : 10; length >= 4; length -= 3) {
    periods.clear();
    for (size_t i = 0; const auto& entry : values) {
      std::vector<size_t>& all = periods[days[i++].substr(0, length)];
      all.insert(all.end(), entry.second.begin(), entry.second.end());
    }
    if (periods.size() <= 2 * few_values) break;
  }
  return periods;
}

std::vector<RowGroup> with_rare_ones_pooled(const RowsByValue& values, size_t rows) {
  std::vector<RowGroup> groups;
  for (const auto& [value, own] : values) groups.push_back({value, own});
  std::ranges::stable_sort(groups, std::greater(), [](const RowGroup& group) { return group.rows.size(); });
  if (groups.size() <= most_ranges && 2 * groups.size() <= rows) return groups;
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
  const size_t wanted = std::clamp<size_t>(order.size() / (2 * fewest_grouped_rows), 2, most_ranges);
  std::vector<RowGroup> groups;
  for (size_t first = 0, end = 0; first < order.size(); first = end) {
    const size_t left = wanted - groups.size();
    // Equal numbers stay together, so the range ends on the nearer side of them.
    const auto even = order.begin() + static_cast<ptrdiff_t>(first + (order.size() - first + left - 1) / left);
    const auto [from, to] = std::equal_range(order.begin(), order.end(), even[-1],
                                             [&](size_t a, size_t b) { return numbers[a] < numbers[b]; });
    const auto before = static_cast<size_t>(from - order.begin());
    end = before > first && even - from < to - even ? before : static_cast<size_t>(to - order.begin());
    const std::string low = spelled_bound(numbers[order[first]]);
    const std::string high = spelled_bound(numbers[order[end - 1]]);
    groups.push_back(
        {low == high ? low : low + " – " + high, std::vector<size_t>(order.data() + first, order.data() + end)});
  }
  return groups;
}

std::vector<RowGroup> group_cells(const std::vector<std::string_view>& cells) {
  RowsByValue values;
  for (size_t row = 0; row < cells.size(); ++row) values[std::string(trim(cells[row]))].push_back(row);
  const auto empty = values.extract("");
  const auto is_rare = [](const auto& entry) { return entry.second.size() < fewest_grouped_rows; };
  const auto is_number = [](const auto& entry) { return parse_number(entry.first).has_value(); };
  const bool are_many =
      values.size() > few_values || (values.size() > most_ranges && std::ranges::any_of(values, is_rare));
  std::vector<RowGroup> groups;
  if (are_many && std::ranges::all_of(values, is_number)) {
    std::vector<double> numbers;
    for (const std::string_view cell : cells) numbers.push_back(parse_number(trim(cell)).value_or(NAN));
    groups = group_numbers(numbers);
  } else {
    groups = with_rare_ones_pooled(are_many ? by_period(values) : values, cells.size());
  }
  if (empty) groups.push_back({TR("Empty"), empty.mapped(), true});
  return groups;
}

}  // namespace fettle
