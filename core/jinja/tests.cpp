// What may follow `is`.

#include "core/base/text.h"
#include "core/jinja/builtins.h"
#include "core/jinja/operators.h"
#include "core/jinja/printing.h"
#include "core/jinja/strings.h"

namespace fettle::jinja {
namespace {

bool leaves_rest(const Value& value, const Value& divisor, int64_t rest) {
  return equal(apply_operator("%", value, divisor), rest);
}

std::optional<bool> test_type(std::string_view name, const Value& value) {
  using enum Value::Type;
  static const std::map<std::string_view, Value::Type> types = {
      {"undefined", undefined}, {"none", none},   {"boolean", boolean}, {"integer", integer},
      {"float", real},          {"string", text}, {"mapping", dict}};
  if (const auto found = types.find(name); found != types.end()) return value.is(found->second);
  if (name == "defined") return value.is_defined();
  if (name == "number") return value.is_number();
  if (name == "true" || name == "false") return value.is(boolean) && value.is_true() == (name == "true");
  // An undefined value has all that these look for.
  if (name == "callable") return value.is(function) || value.is(undefined);
  const bool is_iterable = value.is(text) || value.is(list) || value.is(dict) || value.is(undefined);
  if (name == "iterable") return is_iterable;
  if (name == "sequence") return is_iterable && !(value.is(list) && value.list_kind() == ListKind::generator);
  return std::nullopt;
}

}  // namespace

bool apply_test(std::string_view name, const Value& value, const Arguments& arguments) {
  if (const std::optional<bool> passes = test_type(name, value)) return *passes;
  static const std::map<std::string_view, std::string_view> comparisons = {
      {"==", "=="},         {"eq", "=="},      {"equalto", "=="}, {"!=", "!="}, {"ne", "!="}, {"<", "<"},
      {"lt", "<"},          {"lessthan", "<"}, {"<=", "<="},      {"le", "<="}, {">", ">"},   {"gt", ">"},
      {"greaterthan", ">"}, {">=", ">="},      {"ge", ">="},      {"in", "in"}};
  const Value other = arguments.at(0);
  if (const auto found = comparisons.find(name); found != comparisons.end())
    return compare(found->second, value, other);
  if (name == "odd" || name == "even") return leaves_rest(value, int64_t{2}, name == "odd" ? 1 : 0);
  if (name == "divisibleby") return leaves_rest(value, other, 0);
  if (name == "sameas")
    return value.type() == other.type() && value.identity() == other.identity() && equal(value, other);
  if (name != "lower" && name != "upper") refuse("the test " + excerpt(name));
  const std::string text = printed(value);
  const bool is_lower = in_lower_case(text) == text;
  return is_lower != (in_upper_case(text) == text) && is_lower == (name == "lower");
}

}  // namespace fettle::jinja
