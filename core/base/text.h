#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fettle {

std::string_view trim(std::string_view text);
std::string ascii_lower(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// With every kind of line end as one line feed.
std::string with_line_feeds(std::string_view text);

/// At most `limit` bytes of `text`, cut between characters, for quoting in a message.
std::string excerpt(std::string_view text, size_t limit = 60);

/// The finite number that `text` spells in full, whatever the locale.
std::optional<double> parse_number(std::string_view text);
std::optional<int64_t> parse_integer(std::string_view text);

/// How many bytes must be added, removed or replaced to make one text of the other.
size_t edit_distance(std::string_view a, std::string_view b);
/// The candidate with the fewest edits from `word`; empty if there is no candidate.
std::string nearest(std::string_view word, const std::vector<std::string>& candidates);

std::string format_fixed(double value, int decimals);
/// The shortest spelling that reads back as `value`.
std::string format_shortest(float value);
std::string format_bytes(uint64_t bytes);
std::string format_duration(double seconds);

}  // namespace fettle
