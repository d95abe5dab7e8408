#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fettle::report {

/// A piece of a page. A string that becomes one is escaped, so users' text stays text unless `markup` is called on it.
class Html {
 public:
  using Attributes = std::vector<std::pair<const char*, std::string>>;

  Html() = default;
  Html(std::string_view text);
  Html(const std::string& text) : Html(std::string_view(text)) {}
  Html(const char* text) : Html(std::string_view(text)) {}
  /// Only for Fettle's own constants.
  static Html markup(const char* constant);
  static Html element(const char* name, const Attributes& attributes, const Html& content);

  Html& operator+=(const Html& more);
  friend Html operator+(Html first, const Html& second) { return first += second; }
  const std::string& source() const { return source_; }

 private:
  std::string source_;
};

/// `look` is a class of the style sheet.
Html tag(const char* name, const Html& content, const char* look = nullptr);

using TableRows = std::vector<std::vector<Html>>;
/// Columns from `first_figure` on are numbers. With no `header`, the first column names the rows.
Html table_of(const std::vector<Html>& header, const TableRows& rows, size_t first_figure = SIZE_MAX);

/// A whole document, which loads nothing and runs nothing.
std::string page(const std::string& title, const Html& body);

/// With commas between the thousands.
std::string grouped(int64_t number);
std::string metric_label(const std::string& metric);
std::string metric_text(const std::string& metric, double value);

}  // namespace fettle::report
