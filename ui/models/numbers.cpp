// Numbers in the format of the window's language. `format.h` declares these.

#include <QRegularExpression>
#include <set>

#include "core/base/text.h"
#include "ui/models/format.h"

namespace fettle::ui {
namespace {

/// For what `core/` has spelled the English way.
QString with_local_point(const std::string& text) { return qt(text).replace('.', number_locale().decimalPoint()); }

/// An amount as words; nothing for anything else.
std::optional<QString> local_amount(const std::string& name, const Json& value) {
  // Numbers that name something, and what the user wrote, are quoted as they are.
  static const std::set<std::string> verbatim = {"column", "cuda",   "driver", "earlier", "first",  "format",
                                                 "label",  "line",   "name",   "pid",     "port",   "rank",
                                                 "signal", "status", "text",   "value",   "version"};
  static const std::set<std::string> decimals = {"from", "to", "tokens"};
  static const QRegularExpression size(R"(^\d+\.\d [KMGT]B$)");
  if (verbatim.contains(name) || name.ends_with("_line")) return std::nullopt;
  if (value.is_number_float()) return short_number(value.get<double>());
  // Smaller ones read the same everywhere, and as numbers they still choose between singular and plural.
  if (value.is_number() && value.get<double>() >= 1000) return number(value.get<double>());
  if (!value.is_string()) return std::nullopt;
  const std::string text = value.get<std::string>();
  if (size.match(qt(text)).hasMatch() || (decimals.contains(name) && parse_number(text))) return with_local_point(text);
  return std::nullopt;
}

}  // namespace

QLocale number_locale() {
  QLocale locale;
  locale.setNumberOptions(QLocale::OmitLeadingZeroInExponent);
  return locale;
}

QString number(double value, int decimals) { return number_locale().toString(value, 'f', decimals); }

QString short_number(double value, int most_digits) {
  return number_locale().toString(value, 'g', most_digits).toLower();
}

QString size_in_words(uint64_t bytes) { return with_local_point(format_bytes(bytes)); }

QString duration_in_words(double seconds) {
  return seconds > 0 && seconds < 9.95 ? number(seconds, 1) + " s" : qt(format_duration(seconds));
}

Json with_local_numbers(Json args) {
  if (!args.is_object()) return args;
  for (auto item = args.begin(); item != args.end(); ++item) {
    if (const std::optional<QString> amount = local_amount(item.key(), *item)) *item = amount->toStdString();
  }
  return args;
}

}  // namespace fettle::ui
