#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Python's operations on strings, for UTF-8. Each pays for its work, and none takes more than linear time.
namespace fettle::jinja {

enum class Sides { left, right, both };

/// Throws before `text` grows past the limit.
void append_text(std::string& text, std::string_view more);

std::vector<std::string_view> characters_of(std::string_view text);
int64_t character_count(std::string_view text);
bool is_blank(char32_t character);

/// Of the characters in `set`, or of blanks.
std::string_view stripped(std::string_view text, Sides sides, std::optional<std::string_view> set = {});
size_t find_text(std::string_view text, std::string_view part, size_t from = 0);
/// At `separator`, or at runs of blanks. A negative `most` is no limit on the splits.
std::vector<std::string_view> split_text(std::string_view text, std::optional<std::string_view> separator,
                                         int64_t most = -1);
std::vector<std::string_view> lines_of(std::string_view text, bool keep_ends = false);
std::string replaced(std::string_view text, std::string_view from, std::string_view to, int64_t most = -1);
std::string reversed(std::string_view text);

std::string in_upper_case(std::string_view text);
std::string in_lower_case(std::string_view text);
std::string capitalized(std::string_view text);
/// Capitalizes each run of the characters that pass `is_in_word`.
std::string titled(std::string_view text, bool (*is_in_word)(std::string_view character));
std::string html_escaped(std::string_view text);

}  // namespace fettle::jinja
