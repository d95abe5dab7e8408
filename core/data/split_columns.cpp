#include "core/data/split_columns.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "core/base/text.h"
#include "core/data/findings.h"
#include "core/data/moments.h"

namespace fettle {
namespace {

/// One way to read a column of times.
struct Timeline {
  template <class Parse>
  Timeline(const Table& table, const std::vector<size_t>& rows, size_t column, Parse parse) {
    for (const size_t row : rows) {
      const std::optional<double> time = parse(trim(table.cell(row, column)));
      time ? times.push_back(*time) : unreadable.push_back(row);
    }
  }

  double span() const { return std::ranges::max(times) - std::ranges::min(times); }

  std::vector<size_t> order() const {
    std::vector<size_t> places(times.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, {}, [&](size_t place) { return times[place]; });
    return places;
  }

  std::vector<double> times;
  std::vector<size_t> unreadable;
};

/// Most dates like 31/12/24 can also be read with the year first. The wrong reading scatters them over decades.
void drop_scattered_readings(std::vector<const Timeline*>& readings, const Timeline& year_first) {
  constexpr double far_wider = 3;
  if (readings.size() < 2 || readings.back() != &year_first) return;
  if (year_first.span() > far_wider * readings[0]->span()) return readings.pop_back();
  if (readings[0]->span() > far_wider * year_first.span()) readings = {&year_first};
}

}  // namespace

std::vector<int64_t> groups_of(const Table& table, const std::vector<size_t>& rows, const Config& config,
                               Findings& found) {
  const size_t column = given_columns(table, config, options::group_column).at(0);
  std::unordered_map<std::string, int64_t> numbers;
  std::vector<int64_t> groups;
  std::vector<size_t> empty;
  for (const size_t row : rows) {
    const auto next = static_cast<int64_t>(numbers.size() + empty.size());
    const std::string name = ascii_lower(trim(table.cell(row, column)));
    if (name.empty()) empty.push_back(row);
    groups.push_back(name.empty() ? next : numbers.try_emplace(name, next).first->second);
  }
  if (!empty.empty()) {
    found.push_back(table.finding(findings::groups_empty, empty, {{"column", table.columns[column]}})
                        .about(options::group_column.key));
  }
  return groups;
}

std::vector<double> times_of(const Table& table, const std::vector<size_t>& rows, const Config& config) {
  const size_t column = given_columns(table, config, options::time_column).at(0);
  if (rows.empty()) return {};
  std::vector<Timeline> timelines;
  const std::vector<std::string>& orders = options::date_order.choices;
  for (size_t order = 0; order < orders.size(); ++order) {
    if (config.find(options::date_order).value_or(orders[order]) != orders[order]) continue;
    timelines.emplace_back(table, rows, column,
                           [&](std::string_view cell) { return parse_moment(cell, static_cast<DateOrder>(order)); });
  }
  std::vector<const Timeline*> readings;
  for (const Timeline& timeline : timelines) {
    if (timeline.unreadable.empty()) readings.push_back(&timeline);
  }
  drop_scattered_readings(readings, timelines.back());

  if (readings.empty()) {
    timelines.emplace_back(table, rows, column, parse_number);
    const Timeline& best =
        *std::ranges::min_element(timelines, {}, [](const Timeline& one) { return one.unreadable.size(); });
    if (best.unreadable.empty()) return best.times;
    fail(table
             .finding(findings::times_unreadable, best.unreadable,
                      {{"column", table.columns[column]}, {"cell", excerpt(table.cell(best.unreadable[0], column))}})
             .about(options::time_column.key));
  }
  for (const Timeline* other : readings) {
    if (other->times == readings[0]->times || other->order() == readings[0]->order()) continue;
    const auto place = std::ranges::mismatch(other->times, readings[0]->times).in1 - other->times.begin();
    fail(table
             .finding(findings::dates_ambiguous, {rows[place]},
                      {{"column", table.columns[column]}, {"cell", excerpt(table.cell(rows[place], column))}})
             .about(options::date_order.key));
  }
  return readings[0]->times;
}

}  // namespace fettle
