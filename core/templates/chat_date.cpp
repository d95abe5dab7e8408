#include "core/templates/chat_date.h"

#include <algorithm>
#include <clocale>

#include "core/base/text.h"
#include "core/config/options.h"
#include "core/templates/findings.h"

namespace fettle {

std::string today() {
  const std::time_t now = std::time(nullptr);
  std::tm day{};
  ::localtime_r(&now, &day);
  return format_chat_date(day, "%Y-%m-%d");
}

std::tm parse_chat_date(const std::string& date) {
  std::tm day{};
  if (::strptime(date.c_str(), "%Y-%m-%d", &day) != nullptr) ::timegm(&day);  // It turns 30 February into March.
  if (format_chat_date(day, "%Y-%m-%d") != date)
    fail(findings::chat_date_invalid({{"date", excerpt(date)}}).mended_by(options::chat_date.key, nullptr));
  return day;
}

std::string format_chat_date(const std::tm& day, const std::string& format) {
  // The window sets the user's locale, and the months must be English there too.
  static const locale_t plain = ::newlocale(LC_ALL_MASK, "C", nullptr);
  std::array<char, 256> text{};
  return {text.data(), ::strftime_l(text.data(), text.size(), format.substr(0, text.size()).c_str(), &day, plain)};
}

bool reads_date(const ChatFiles& files) {
  return std::ranges::any_of(
      files.templates, [](const auto& named) { return named.second.text.find("strftime_now") != std::string::npos; });
}

}  // namespace fettle
