#include "core/data/moments.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <string>
#include <vector>

#include "core/base/text.h"

namespace fettle {
namespace {

constexpr size_t longest_moment = 80;
constexpr std::string_view decimal_digits = "0123456789";
constexpr std::string_view date_separators = " ,./-'";

/// Removes the start of `text` that consists of `characters`, and returns it.
std::string_view take_leading(std::string_view& text, std::string_view characters) {
  const std::string_view taken = text.substr(0, text.find_first_not_of(characters));
  text.remove_prefix(taken.size());
  return taken;
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

/// Of a few digits; -1 for none.
int value_of_digits(std::string_view digits) {
  return digits.size() > 4 ? -1 : static_cast<int>(parse_integer(digits).value_or(-1));
}

/// Takes a zone's name, its offset or both from the start of `text`, and gives the seconds east of UTC.
int take_zone(std::string_view& text) {
  static constexpr std::array<std::pair<std::string_view, int>, 14> zones = {{{"utc", 0},
                                                                              {"gmt", 0},
                                                                              {"z", 0},
                                                                              {"cest", 2},
                                                                              {"cet", 1},
                                                                              {"jst", 9},
                                                                              {"est", -5},
                                                                              {"edt", -4},
                                                                              {"cst", -6},
                                                                              {"cdt", -5},
                                                                              {"mst", -7},
                                                                              {"mdt", -6},
                                                                              {"pst", -8},
                                                                              {"pdt", -7}}};
  take_leading(text, " ");
  const auto* const named =
      std::ranges::find_if(zones, [&](const auto& zone) { return take_prefix(text, zone.first); });
  take_leading(text, " ");
  if (!text.starts_with('+') && !text.starts_with('-')) return named == zones.end() ? 0 : 3600 * named->second;
  const int sign = text[0] == '-' ? -1 : 1;
  text.remove_prefix(1);
  const std::string digits = replace_all(take_leading(text, "0123456789:"), ":", "");
  const int offset = std::max(value_of_digits(digits), 0) * (digits.size() <= 2 ? 100 : 1);
  return sign * (offset / 100 * 3600 + offset % 100 * 60);
}

/// Removes the time of day from `text`, and gives its seconds from midnight in UTC; 0 if there is none.
std::optional<double> take_clock(std::string& text) {
  const size_t colon = text.find(':');
  if (colon == std::string::npos) return 0;
  const size_t begin = colon == 0 ? 0 : text.find_last_not_of(decimal_digits, colon - 1) + 1;
  std::string_view rest = std::string_view(text).substr(begin);
  int hour = value_of_digits(take_leading(rest, decimal_digits));
  take_prefix(rest, ":");
  const int minute = value_of_digits(take_leading(rest, decimal_digits));
  double second = 0;
  if (take_prefix(rest, ":"))
    second = parse_number(replace_all(take_leading(rest, "0123456789.,"), ",", ".")).value_or(-1);
  take_leading(rest, " ");
  const bool morning = take_prefix(rest, "am") || take_prefix(rest, "a.m.");
  if (morning || take_prefix(rest, "pm") || take_prefix(rest, "p.m.")) {
    if (hour < 0 || hour > 12) return std::nullopt;
    hour = hour % 12 + (morning ? 0 : 12);
  }
  if (hour < 0 || hour > 24 || minute < 0 || minute > 59 || second < 0 || second >= 61) return std::nullopt;
  const int east = take_zone(rest);
  text = text.substr(0, begin) + ' ' + std::string(rest);
  return 3600 * hour + 60 * minute + second - east;
}

/// Whether `word` is one of `names`, or the first three or more letters of one.
bool abbreviates(std::string_view word, std::string_view names) {
  return word.size() >= 3 &&
         std::ranges::any_of(split(names, ' '), [&](std::string_view name) { return name.starts_with(word); });
}

/// From 1, in English, German, Spanish or French; 0 if the word names none, or could name two.
int month_named(std::string_view word) {
  static constexpr std::array months = {"january januar enero janvier",
                                        "february februar febrero février",
                                        "march märz mrz marzo mars",
                                        "april abril avril",
                                        "may mai mayo",
                                        "june juni junio juin",
                                        "july juli julio juillet",
                                        "august agosto août",
                                        "september septiembre septembre",
                                        "october oktober octubre octobre",
                                        "november noviembre novembre",
                                        "december dezember diciembre décembre"};
  const auto names_it = [&](const char* names) { return abbreviates(word, names); };
  if (std::ranges::count_if(months, names_it) != 1) return 0;
  return static_cast<int>(std::ranges::find_if(months, names_it) - months.begin()) + 1;
}

bool is_date_filler(std::string_view word) {
  static constexpr std::array<std::string_view, 14> fillers = {"t",  "at", "of", "st",  "nd", "rd", "th",
                                                               "de", "um", "er", "uhr", "年", "月", "日"};
  return std::ranges::count(fillers, word) > 0 ||
         abbreviates(word, "monday tuesday wednesday thursday friday saturday sunday");
}

/// A date's runs of digits, and the month if it is spelt out.
struct DateParts {
  std::vector<std::string_view> numbers;
  int month = 0;
};

std::optional<DateParts> date_parts_in(std::string_view text) {
  DateParts parts;
  for (take_leading(text, date_separators); !text.empty(); take_leading(text, date_separators)) {
    if (const std::string_view digits = take_leading(text, decimal_digits); !digits.empty()) {
      parts.numbers.push_back(digits);
      continue;
    }
    const std::string_view word =
        text.substr(0, std::min(text.find_first_of(decimal_digits), text.find_first_of(date_separators)));
    text.remove_prefix(word.size());
    if (is_date_filler(word)) continue;
    if (parts.month > 0 || (parts.month = month_named(word)) == 0) return std::nullopt;
  }
  if (parts.month == 0 && parts.numbers.size() == 1 && parts.numbers[0].size() == 8) {
    const std::string_view all = parts.numbers[0];
    // In 05032024, the century stands where 20240305 has its month.
    const bool year_last = value_of_digits(all.substr(4, 2)) > 12;
    parts.numbers = year_last ? std::vector{all.substr(0, 2), all.substr(2, 2), all.substr(4)}
                              : std::vector{all.substr(0, 4), all.substr(4, 2), all.substr(6)};
  }
  return parts;
}

/// Two digits are taken as POSIX takes them, from 1969 to 2068. It is 0 for what is no year.
int year_in(std::string_view digits) {
  const int year = value_of_digits(digits);
  if (digits.size() == 2) return year + (year < 69 ? 2000 : 1900);
  return year >= 1000 && year <= 2200 ? year : 0;
}

/// The year, the month and the day; zeros if the parts make no date.
std::array<int, 3> calendar_date(const DateParts& parts, DateOrder order) {
  const std::vector<std::string_view>& numbers = parts.numbers;
  const auto at = [&](size_t i) { return numbers[i].size() <= 2 ? value_of_digits(numbers[i]) : 0; };
  const auto is_full_year = [&](size_t i) { return numbers[i].size() == 4; };
  const size_t count = numbers.size();
  if (count == 0) return {};
  const bool year_first = is_full_year(0) || (order == DateOrder::year_first && !is_full_year(count - 1));
  const int year = year_in(numbers[year_first ? 0 : count - 1]);
  const size_t other = year_first ? 1 : 0;
  const bool has_full_year = is_full_year(0) || is_full_year(count - 1);
  if (parts.month > 0) {
    if (count == 1 && has_full_year) return {year, parts.month, 1};
    return count == 2 ? std::array{year, parts.month, at(other)} : std::array<int, 3>{};
  }
  if (count == 2 && has_full_year) return {year, at(other), 1};
  if (count != 3 || (order == DateOrder::year_first && !year_first)) return {};
  if (year_first || order == DateOrder::month_first) return {year, at(other), at(other + 1)};
  return {year, at(1), at(0)};
}

}  // namespace

std::optional<double> parse_moment(std::string_view cell, DateOrder order) {
  if (cell.size() > longest_moment) return std::nullopt;
  // Spreadsheets and browsers put a space that does not break before AM and PM.
  std::string text = replace_all(replace_all(ascii_lower(trim(cell)), "\u202F", " "), "\u00A0", " ");
  const std::optional<double> clock = take_clock(text);
  const std::optional<DateParts> parts = date_parts_in(text);
  if (!clock || !parts) return std::nullopt;
  const auto [year, month, day] = calendar_date(*parts, order);
  const std::chrono::year_month_day date = std::chrono::year(year) / month / day;
  if (year == 0 || !date.ok()) return std::nullopt;
  return 86400 * static_cast<double>(std::chrono::sys_days(date).time_since_epoch().count()) + *clock;
}

}  // namespace fettle
