// What may follow `|`.

#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "core/jinja/builtins.h"
#include "core/jinja/operators.h"
#include "core/jinja/printing.h"
#include "core/jinja/strings.h"

namespace fettle::jinja {
namespace {

using Filter = Value (*)(const Value& value, const Arguments& given);
using Filters = std::map<std::string_view, Filter>;

/// Follows a path such as "function.name". An undefined path leaves the item as it is.
Value at_path(Value item, const Value& path) {
  if (!path.is(Value::Type::text)) return path.is_whole() ? item_of(item, path) : item;
  for (const std::string_view part : split_text(path.text(), ".")) {
    const std::optional<int64_t> index = parse_integer(part);
    item = item_of(item, index ? Value(*index) : Value(part));
  }
  return item;
}

Arguments arguments_from(const Arguments& given, size_t first) {
  spend_steps(given.positional.size());
  return {{given.positional.begin() + static_cast<ptrdiff_t>(std::min(first, given.positional.size())),
           given.positional.end()},
          given.named};
}

/// As in `jinja2`, what is false has no items.
Values items_to_filter(const Value& value) {
  Values items = value.is_true() ? iterated(value).items() : Values();
  spend_steps(items.size());
  return items;
}

template <bool keeps, bool has_path>
Value select_items(const Value& value, const Arguments& given) {
  const Value test = given.at(has_path ? 1 : 0);
  const Arguments rest = arguments_from(given, has_path ? 2 : 1);
  Values items = items_to_filter(value);
  std::erase_if(items, [&](const Value& item) {
    const Value tested = has_path ? at_path(item, given.at(0)) : item;
    return (test.is_defined() ? apply_test(test.text(), tested, rest) : tested.is_true()) != keeps;
  });
  return {std::move(items), ListKind::generator};
}

Value map_items(const Value& value, const Arguments& given) {
  const Nested nested;
  const Arguments rest = arguments_from(given, 1);
  const Value path = given.at(SIZE_MAX, "attribute");
  const Value fallback = given.at(SIZE_MAX, "default", {});
  Values items = items_to_filter(value);
  for (Value& item : items) {
    item = given.positional.empty() ? at_path(item, path) : apply_filter(given.at(0).text(), item, rest);
    if (!item.is_defined() && fallback.is_defined()) item = fallback;
  }
  return {std::move(items), ListKind::generator};
}

/// Each item after what it is compared by.
Entries with_keys(const Value& value, const Value& case_sensitive, const Value& path) {
  Entries keyed;
  const Value list = iterated(value);
  spend_steps(list.items().size());
  for (const Value& item : list.items()) {
    const Value key = at_path(item, path);
    keyed.emplace_back(key.is(Value::Type::text) && !case_sensitive.is_true() ? Value(in_lower_case(key.text())) : key,
                       item);
  }
  return keyed;
}

Values sorted_by_key(Entries keyed, bool descending) {
  std::ranges::stable_sort(
      keyed, [&](const Value& a, const Value& b) { return descending ? less(b, a) : less(a, b); },
      &Entries::value_type::first);
  Values items;
  for (auto& entry : keyed) items.push_back(std::move(entry.second));
  return items;
}

Value sort_dictionary(const Value& value, const Arguments& given) {
  const Value by = int64_t{given.at(1, "by", "key").text() == "value" ? 1 : 0};
  return sorted_by_key(with_keys(pairs_of(value), given.at(0, "case_sensitive"), by), given.at(2, "reverse").is_true());
}

template <bool highest>
Value extreme_item(const Value& value, const Arguments& given) {
  const Values items =
      sorted_by_key(with_keys(value, given.at(0, "case_sensitive"), given.at(1, "attribute")), highest);
  return items.empty() ? Value() : items[0];
}

Value unique_items(const Value& value, const Arguments& given) {
  Values seen;
  Values items;
  for (const auto& entry : with_keys(value, given.at(0, "case_sensitive"), given.at(1, "attribute"))) {
    if (std::ranges::any_of(seen, [&](const Value& key) { return equal(key, entry.first); })) continue;
    seen.push_back(entry.first);
    items.push_back(entry.second);
  }
  return {std::move(items), ListKind::generator};
}

Value join_items(const Value& value, const Arguments& given) {
  Values parts;
  for (const auto& entry : with_keys(value, true, given.at(1, "attribute"))) parts.push_back(entry.first);
  return joined_texts(parts, printed(given.at(0, "d")));
}

Value sum_items(const Value& value, const Arguments& given) {
  Value sum = given.at(1, "start", int64_t{0});
  for (const auto& entry : with_keys(value, true, given.at(0, "attribute")))
    sum = apply_operator("+", sum, entry.first);
  return sum;
}

Value reverse_items(const Value& value, const Arguments& /*given*/) {
  if (value.is(Value::Type::text)) return reversed(value.text());
  const Value list = iterated(value);
  return {Values(list.items().rbegin(), list.items().rend()),
          list.list_kind() == ListKind::generator ? ListKind::list : ListKind::generator};
}

template <bool first>
Value outer_item(const Value& value, const Arguments& /*given*/) {
  const Value list = iterated(value);
  if (list.items().empty()) return Value::undefined(first ? "first" : "last");
  return first ? list.items().front() : list.items().back();
}

Value length_filter(const Value& value, const Arguments& /*given*/) { return length_of(value); }

Value default_filter(const Value& value, const Arguments& given) {
  if (value.is_defined() && (value.is_true() || !given.at(1, "boolean").is_true())) return value;
  const Value fallback = given.at(0, "default_value");
  return fallback.is_defined() || !given.positional.empty() ? fallback : Value("");
}

/// A number of spaces, or any text.
std::string indentation_of(const Value& width) {
  return width.is(Value::Type::text) ? printed(width) : apply_operator("*", " ", width.integer()).text();
}

Value indent_lines(const Value& value, const Arguments& given) {
  const std::string indentation = indentation_of(given.at(0, "width", int64_t{4}));
  const std::string text = value.text() + '\n';
  std::string result = given.at(1, "first").is_true() ? indentation : "";
  const bool indents_blank = given.at(2, "blank").is_true();
  const std::vector<std::string_view> lines = lines_of(text);
  for (size_t i = 0; i < lines.size(); ++i) {
    if (i > 0) result += '\n';
    if (i > 0 && (indents_blank || !lines[i].empty())) append_text(result, indentation);
    append_text(result, lines[i]);
  }
  return result;
}

/// With the arguments that `transformers` gives it, which are not those of `jinja2`.
Value to_json_filter(const Value& value, const Arguments& given) {
  JsonStyle style{.ensure_ascii = given.at(0, "ensure_ascii").is_true(),
                  .sort_keys = given.at(3, "sort_keys").is_true()};
  if (const Value width = given.at(1, "indent", {}); width.is_defined()) {
    style.indent = indentation_of(width);
    style.after_item = ",";
  }
  if (const Value separators = given.at(2, "separators", {}); separators.is_defined()) {
    style.after_item = printed(item_of(separators, int64_t{0}).text());
    style.after_key = printed(item_of(separators, int64_t{1}).text());
  }
  return printed_as_json(value, style);
}

std::optional<double> number_in(const Value& value) {
  if (value.is(Value::Type::text)) return parse_number(stripped(printed(value), Sides::both));
  return value.is_number() || !value.is_defined() ? std::optional(value.real()) : std::nullopt;
}

Value to_integer(const Value& value, const Arguments& given) {
  if (given.at(1, "base").is_defined()) refuse("a number's base");
  if (value.is_whole()) return value.integer();
  if (const auto whole = value.is(Value::Type::text) ? parse_integer(printed(value)) : std::nullopt) return *whole;
  const std::optional<double> number = number_in(value);
  if (number && !(std::abs(*number) < 9e18)) refuse("a number beyond 64 bits");
  return number ? Value(static_cast<int64_t>(*number)) : given.at(0, "default", int64_t{0});
}

Value round_number(const Value& value, const Arguments& given) {
  const int64_t digits = given.at(0, "precision", int64_t{0}).integer();
  const Value method = given.at(1, "method", "common");
  if (digits < 0 || digits > 15) refuse("rounding to " + std::to_string(digits) + " digits");
  if (method.text() == "common" && value.is_whole()) return value.integer();
  if (method.text() == "common" && std::abs(value.real()) < 1e15)
    return parse_number(format_fixed(value.real(), static_cast<int>(digits))).value_or(0);
  const double scale = std::pow(10.0, digits);
  return (method.text() == "ceil" ? std::ceil(value.real() * scale) : std::floor(value.real() * scale)) / scale + 0.0;
}

Value escape_filter(const Value& value, const Arguments& /*given*/) {
  return value.is_markup() ? value : Value::markup(html_escaped(printed(value)));
}

bool is_title_word(std::string_view character) {
  return !stripped(character, Sides::left).empty() && character.find_first_of("-({[<") == std::string_view::npos;
}

/// The string method of the same name, on the printed value.
Value as_method(std::string_view method, const Value& value, Values arguments = {}) {
  return method_of(printed(value), method)->call({std::move(arguments)});
}

const Filters& all_filters() {
  static const Filters filters = {
      {"abs", [](const Value& value,
                 const Arguments&) { return apply_operator("*", value, int64_t{value.real() < 0 ? -1 : 1}); }},
      {"capitalize", [](const Value& value, const Arguments&) { return as_method("capitalize", value); }},
      {"count", length_filter},
      {"d", default_filter},
      {"default", default_filter},
      {"dictsort", sort_dictionary},
      {"e", escape_filter},
      {"escape", escape_filter},
      {"first", outer_item<true>},
      {"float",
       [](const Value& value, const Arguments& given) {
         const std::optional<double> number = number_in(value);
         return number ? Value(*number) : given.at(0, "default", 0.0);
       }},
      {"format", [](const Value& value,
                    const Arguments& given) { return Value(percent_formatted(printed(value), given.positional)); }},
      {"indent", indent_lines},
      {"int", to_integer},
      {"items",
       [](const Value& value, const Arguments&) {
         return Value(value.is_defined() ? pairs_of(value) : Values(), ListKind::generator);
       }},
      {"join", join_items},
      {"last", outer_item<false>},
      {"length", length_filter},
      {"list", [](const Value& value, const Arguments&) { return Value(iterated(value).items()); }},
      {"lower", [](const Value& value, const Arguments&) { return as_method("lower", value); }},
      {"map", map_items},
      {"max", extreme_item<true>},
      {"min", extreme_item<false>},
      {"reject", select_items<false, false>},
      {"rejectattr", select_items<false, true>},
      {"replace",
       [](const Value& value, const Arguments& given) {
         return as_method("replace", value,
                          {printed(given.at(0, "old")), printed(given.at(1, "new")), given.at(2, "count")});
       }},
      {"reverse", reverse_items},
      {"round", round_number},
      {"safe", [](const Value& value, const Arguments&) { return Value::markup(printed(value)); }},
      {"select", select_items<true, false>},
      {"selectattr", select_items<true, true>},
      {"sort",
       [](const Value& value, const Arguments& given) {
         return Value(sorted_by_key(with_keys(value, given.at(1, "case_sensitive"), given.at(2, "attribute")),
                                    given.at(0, "reverse").is_true()));
       }},
      {"string",
       [](const Value& value, const Arguments&) { return value.is_markup() ? value : Value(printed(value)); }},
      {"sum", sum_items},
      {"title", [](const Value& value, const Arguments&) { return Value(titled(printed(value), is_title_word)); }},
      {"tojson", to_json_filter},
      {"trim", [](const Value& value,
                  const Arguments& given) { return as_method("strip", value, Values(1, given.at(0, "chars"))); }},
      {"unique", unique_items},
      {"upper", [](const Value& value, const Arguments&) { return as_method("upper", value); }}};
  return filters;
}

}  // namespace

Value apply_filter(std::string_view name, const Value& value, const Arguments& arguments) {
  const auto found = all_filters().find(name);
  if (found == all_filters().end()) refuse("the filter " + excerpt(name));
  spend_steps(arguments.named.size());
  return found->second(value, arguments);
}

}  // namespace fettle::jinja
