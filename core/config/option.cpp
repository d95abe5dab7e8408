#include "core/config/option.h"

#include <algorithm>
#include <cmath>

#include "core/base/finding.h"
#include "core/base/text.h"
#include "core/base/translation.h"

namespace fettle {
namespace {

constexpr size_t max_workers = 64;

std::vector<const OptionSpec*>& declared_options() {
  static std::vector<const OptionSpec*> options;
  return options;
}

std::optional<Json> when(bool acceptable, const Json& value) {
  return acceptable ? std::optional<Json>(std::in_place, value) : std::nullopt;
}

bool is_text(const Json& value) { return value.is_string() && !value.get_ref<const std::string&>().empty(); }

/// One that can stand between cells.
bool is_character(const Json& value) {
  if (!is_text(value)) return false;
  const auto& text = value.get_ref<const std::string&>();
  const auto starts = std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
  return starts == 1 && text[0] != '\0' && text.find_first_of("\"\r\n") == std::string::npos;
}

bool is_column(const Json& value) { return is_text(value) || (value.is_number_integer() && value >= 0); }

bool is_device(const Json& value) {
  if (!value.is_string()) return false;
  const std::string_view name = value.get_ref<const std::string&>();
  if (!name.starts_with("cuda:")) return name == "cpu";
  const int64_t index = parse_integer(name.substr(5)).value_or(-1);
  return index >= 0 && index < 128 && name.substr(5) == std::to_string(index);
}

bool is_weight(const Json& value) { return value.is_number() && value > 0 && value <= 1e6; }

bool all_are(const Json& values, bool (*test)(const Json&)) {
  return !values.empty() && std::all_of(values.begin(), values.end(), test);
}

/// A list of devices, also from `cpu,cpu`, which is easier to type in a shell.
std::optional<Json> accept_devices(const Json& value) {
  Json list = value;
  if (value.is_string()) {
    list = Json::array();
    for (const std::string_view name : split(value.get_ref<const std::string&>(), ',')) list.push_back(trim(name));
  }
  return when(list.is_array() && list.size() <= max_workers && all_are(list, is_device), list);
}

std::string spell_bound(double bound) {
  return bound == std::floor(bound) ? format_fixed(bound, 0) : format_shortest(static_cast<float>(bound));
}

const char* expectation_pattern(const OptionSpec& option) {
  const bool open = std::isinf(option.max);
  switch (option.type) {
    case OptionType::boolean: return TR("true or false");
    case OptionType::integer:
      return open ? TR("a whole number from {min} up") : TR("a whole number from {min} to {max}");
    case OptionType::number: return open ? TR("a number from {min} up") : TR("a number from {min} to {max}");
    case OptionType::text: break;
    case OptionType::path: return TR("a path");
    case OptionType::model: return TR("a Hub name or a folder");
    case OptionType::choice:
      return option.any_character ? TR("one of {choices}, or any other single character") : TR("one of {choices}");
    case OptionType::path_or_fraction: return TR("a path, or a fraction from 0 to below 1");
    case OptionType::column: return TR("a column's name, or its number from 0");
    case OptionType::columns: return TR("a column's name, its number from 0, or a list of those");
    case OptionType::devices: return TR("a list of up to {count} entries, each cpu or cuda:N");
    case OptionType::weights: return TR("balanced, or an object with a positive number per label name");
  }
  return TR("text");
}

}  // namespace

Json OptionSpec::default_value() const { return Json::parse(fallback); }

bool OptionSpec::accepts_auto() const { return std::string_view(fallback) == R"("auto")"; }

std::optional<Json> OptionSpec::accept(const Json& value) const {
  if (value == "auto" && accepts_auto()) return when(true, value);
  const bool in_range = value.is_number() && value.get<double>() >= min && value.get<double>() <= max;
  switch (type) {
    case OptionType::boolean: return when(value.is_boolean(), value);
    case OptionType::integer:
      if (!in_range || value.get<double>() != std::floor(value.get<double>())) return std::nullopt;
      return when(true, value.get<int64_t>());
    case OptionType::number: return when(in_range, value);
    case OptionType::text:
    case OptionType::path:
    case OptionType::model: return when(is_text(value), value);
    case OptionType::choice:
      if (any_character && is_character(value)) return when(true, value);
      return when(value.is_string() && std::count(choices.begin(), choices.end(), value.get<std::string>()) > 0, value);
    case OptionType::path_or_fraction: return when(is_text(value) || (in_range && value < 1), value);
    case OptionType::column: return when(is_column(value), value);
    case OptionType::columns: return when(is_column(value) || (value.is_array() && all_are(value, is_column)), value);
    case OptionType::devices: return accept_devices(value);
    case OptionType::weights:
      return when(value == "balanced" || (value.is_object() && all_are(value, is_weight)), value);
  }
  return std::nullopt;
}

std::string OptionSpec::expectation(const std::function<std::string(const char*)>& translate) const {
  const auto worded = [&](const char* pattern, const Json& args) {
    return fill_in(translate ? translate(pattern) : pattern, args);
  };
  const std::string words = worded(expectation_pattern(*this), {{"min", spell_bound(min)},
                                                                {"max", spell_bound(max)},
                                                                {"choices", join(choices, any_character ? " " : ", ")},
                                                                {"count", max_workers}});
  return accepts_auto() ? worded(TR("auto, or {other}"), {{"other", words}}) : words;
}

const std::vector<const OptionSpec*>& all_options() { return declared_options(); }

const OptionSpec* find_option(std::string_view key) {
  for (const OptionSpec* spec : all_options()) {
    if (key == spec->key) return spec;
  }
  return nullptr;
}

void declare_option(const OptionSpec* spec) { declared_options().push_back(spec); }

}  // namespace fettle
