// The methods of Python's strings, lists and dictionaries, and its `range` and `dict`.

#include <algorithm>
#include <span>

#include "core/jinja/builtins.h"
#include "core/jinja/printing.h"
#include "core/jinja/strings.h"
#include "core/unicode/unicode.h"

namespace fettle::jinja {
namespace {

using Method = Value (*)(const Value& self, const Arguments& given);
using Methods = std::map<std::string_view, Method>;

/// Holds the value, so that the view of its text stays good.
struct OptionalText {
  std::optional<std::string_view> view() const {
    return value.is(Value::Type::none) ? std::nullopt : std::optional<std::string_view>(value.text());
  }

  Value value;
};

OptionalText first_text(const Arguments& given, std::string_view name = {}) { return {given.at(0, name, nullptr)}; }

/// For the methods whose further arguments would be a range to search in.
const Value& only_argument(const Arguments& given) {
  if (given.positional.size() != 1) refuse("a search within a range");
  return given.positional[0];
}

Value list_of_texts(const std::vector<std::string_view>& texts, ListKind kind = ListKind::list) {
  return {Values(texts.begin(), texts.end()), kind};
}

template <Sides sides>
Value strip_method(const Value& self, const Arguments& given) {
  return stripped(self.text(), sides, first_text(given).view());
}

template <Sides side>
Value has_affix(const Value& self, const Arguments& given) {
  const Value& wanted = only_argument(given);
  const std::span<const Value> affixes =
      wanted.is(Value::Type::list) ? std::span(wanted.items()) : std::span(&wanted, 1);
  return std::ranges::any_of(affixes, [&](const Value& affix) {
    spend_steps(1 + affix.text().size() / 64);
    return side == Sides::left ? self.text().starts_with(affix.text()) : self.text().ends_with(affix.text());
  });
}

template <Sides side>
Value without_affix(const Value& self, const Arguments& given) {
  if (!has_affix<side>(self, given).is_true()) return self;
  const size_t size = only_argument(given).text().size();
  return self.text().substr(side == Sides::left ? size : 0, self.text().size() - size);
}

Value split_from_right(const Value& self, const Arguments& given) {
  const OptionalText separator = first_text(given, "sep");
  const OptionalText backwards = {separator.view() ? Value(reversed(*separator.view())) : Value(nullptr)};
  const std::string text = reversed(self.text());
  Values parts;
  for (const std::string_view part : split_text(text, backwards.view(), given.at(1, "maxsplit", int64_t{-1}).integer()))
    parts.emplace_back(reversed(part));
  std::ranges::reverse(parts);
  return parts;
}

Value partition(const Value& self, const Arguments& given) {
  const std::string_view separator = only_argument(given).text();
  const std::vector<std::string_view> parts = split_text(self.text(), separator, 1);
  const bool found = parts.size() == 2;
  return list_of_texts({parts[0], found ? separator : "", found ? parts[1] : ""}, ListKind::tuple);
}

int64_t position_in(std::string_view text, std::string_view part) {
  const size_t at = find_text(text, part);
  return at == std::string_view::npos ? -1 : character_count(text.substr(0, at));
}

Value find_from_right(const Value& self, const Arguments& given) {
  const std::string& part = only_argument(given).text();
  const int64_t from_end = position_in(reversed(self.text()), reversed(part));
  return from_end < 0 ? from_end : length_of(self) - from_end - character_count(part);
}

template <bool (*test)(char32_t)>
Value consists_of(const Value& self, const Arguments& /*given*/) {
  const std::string& text = self.text();
  spend_steps(text.size() / 16);
  for (size_t at = 0; at < text.size();) {
    if (!test(unicode::next(text, at))) return false;
  }
  return !text.empty();
}

bool is_decimal_digit(char32_t character) { return character >= '0' && character <= '9'; }
bool has_case(std::string_view character) { return in_upper_case(character) != in_lower_case(character); }

const Methods& text_methods() {
  static const Methods methods = {
      {"strip", strip_method<Sides::both>},
      {"lstrip", strip_method<Sides::left>},
      {"rstrip", strip_method<Sides::right>},
      {"startswith", has_affix<Sides::left>},
      {"endswith", has_affix<Sides::right>},
      {"removeprefix", without_affix<Sides::left>},
      {"removesuffix", without_affix<Sides::right>},
      {"split",
       [](const Value& self, const Arguments& given) {
         return list_of_texts(
             split_text(self.text(), first_text(given, "sep").view(), given.at(1, "maxsplit", int64_t{-1}).integer()));
       }},
      {"rsplit", split_from_right},
      {"splitlines",
       [](const Value& self, const Arguments& given) {
         return list_of_texts(lines_of(self.text(), given.at(0, "keepends").is_true()));
       }},
      {"partition", partition},
      {"replace",
       [](const Value& self, const Arguments& given) {
         return Value(replaced(self.text(), given.at(0).text(), given.at(1).text(),
                               given.at(2, "count", int64_t{-1}).integer()));
       }},
      {"find", [](const Value& self,
                  const Arguments& given) { return Value(position_in(self.text(), only_argument(given).text())); }},
      {"rfind", find_from_right},
      {"count",
       [](const Value& self, const Arguments& given) {
         const std::string_view part = only_argument(given).text();
         return Value(part.empty() ? length_of(self) + 1 : std::ssize(split_text(self.text(), part)) - 1);
       }},
      {"join",
       [](const Value& self, const Arguments& given) {
         const Value parts = iterated(given.at(0));
         for (const Value& part : parts.items()) part.text();  // Unlike the filter, it takes only strings.
         return Value(joined_texts(parts.items(), self.text()));
       }},
      {"format", [](const Value& self, const Arguments& given) { return Value(brace_formatted(self.text(), given)); }},
      {"upper", [](const Value& self, const Arguments&) { return Value(in_upper_case(self.text())); }},
      {"lower", [](const Value& self, const Arguments&) { return Value(in_lower_case(self.text())); }},
      {"capitalize", [](const Value& self, const Arguments&) { return Value(capitalized(self.text())); }},
      {"title", [](const Value& self, const Arguments&) { return Value(titled(self.text(), has_case)); }},
      {"isspace", consists_of<is_blank>},
      {"isdigit", consists_of<is_decimal_digit>}};
  return methods;
}

const Methods& dict_methods() {
  static const Methods methods = {
      {"items", [](const Value& self, const Arguments&) { return Value(pairs_of(self), ListKind::view); }},
      {"keys", [](const Value& self, const Arguments&) { return Value(iterated(self).items(), ListKind::view); }},
      {"values",
       [](const Value& self, const Arguments&) {
         Values values;
         for (const auto& entry : self.entries()) values.push_back(entry.second);
         return Value(std::move(values), ListKind::view);
       }},
      {"get",
       [](const Value& self, const Arguments& given) {
         const Value* found = self.find(given.at(0));
         return found != nullptr ? *found : (given.positional.size() > 1 ? given.positional[1] : Value(nullptr));
       }},
      {"copy", [](const Value& self, const Arguments&) { return self; }}};
  return methods;
}

const Methods& list_methods() {
  static const Methods methods = {
      {"count",
       [](const Value& self, const Arguments& given) {
         return Value(static_cast<int64_t>(std::ranges::count_if(
             self.items(), [&](const Value& item) { return equal(item, only_argument(given)); })));
       }},
      {"index",
       [](const Value& self, const Arguments& given) {
         const auto found =
             std::ranges::find_if(self.items(), [&](const Value& item) { return equal(item, only_argument(given)); });
         if (found == self.items().end()) fail_with("a list lacks what is looked for");
         return Value(static_cast<int64_t>(found - self.items().begin()));
       }},
      {"copy", [](const Value& self, const Arguments&) { return self; }}};
  return methods;
}

/// Python's strings have these too, so to call them undefined would mislead.
bool is_missing_text_method(std::string_view name) {
  constexpr std::array names = {"casefold", "center",     "encode",   "expandtabs", "index",   "isalnum", "isalpha",
                                "isascii",  "isdecimal",  "islower",  "isnumeric",  "isupper", "ljust",   "rindex",
                                "rjust",    "rpartition", "swapcase", "translate",  "zfill"};
  return std::ranges::count(names, name) > 0;
}

}  // namespace

std::optional<Value> method_of(const Value& value, std::string_view name) {
  using enum Value::Type;
  if (!value.is(text) && !value.is(dict) && !value.is(list)) return std::nullopt;
  const Methods& methods = value.is(text) ? text_methods() : (value.is(dict) ? dict_methods() : list_methods());
  if (const auto found = methods.find(name); found != methods.end())
    return Value::function([value, method = found->second](const Arguments& given) { return method(value, given); },
                           value);
  if (value.is(text) && is_missing_text_method(name)) refuse("the method " + std::string(name));
  return std::nullopt;
}

Value range_of(const Arguments& arguments) {
  constexpr size_t longest = 100'000;  // As in the sandbox of `jinja2`.
  const bool has_start = arguments.positional.size() > 1;
  const int64_t stop = arguments.at(has_start ? 1 : 0).integer();
  const int64_t step = arguments.at(2, {}, int64_t{1}).integer();
  if (step == 0) fail_with("a range has a step of zero");
  Values numbers;
  for (int64_t at = has_start ? arguments.at(0).integer() : 0; step > 0 ? at < stop : at > stop;) {
    if (numbers.size() == longest) throw Error(Error::Kind::steps, std::to_string(longest));
    numbers.emplace_back(at);
    if (__builtin_add_overflow(at, step, &at)) break;
  }
  return {std::move(numbers), ListKind::view};
}

Entries entries_from(const Arguments& arguments) {
  const Value first = arguments.at(0);
  Entries entries = first.is(Value::Type::dict) ? first.entries() : Entries();
  if (const Value pairs = iterated(first); !first.is(Value::Type::dict)) {
    for (const Value& pair : pairs.items()) {
      if (pair.items().size() != 2) fail_with("a mapping is made of something other than pairs");
      set_entry(entries, pair.items()[0], pair.items()[1]);
    }
  }
  for (const auto& [name, value] : arguments.named) set_entry(entries, name, value);
  return entries;
}

Values pairs_of(const Value& dictionary) {
  Values pairs;
  for (const auto& [key, value] : dictionary.entries()) pairs.emplace_back(Values{key, value}, ListKind::tuple);
  return pairs;
}

std::string joined_texts(const Values& items, std::string_view separator) {
  spend_steps(items.size());
  std::string text;
  for (size_t i = 0; i < items.size(); ++i) {
    if (i > 0) append_text(text, separator);
    append_text(text, printed(items[i]));
  }
  return text;
}

}  // namespace fettle::jinja
