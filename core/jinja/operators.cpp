#include "core/jinja/operators.h"

#include <algorithm>
#include <cmath>

#include "core/jinja/builtins.h"
#include "core/jinja/printing.h"
#include "core/jinja/strings.h"

namespace fettle::jinja {
namespace {

using Type = Value::Type;

void require_no_overflow(bool overflows) {
  if (overflows) refuse("a number beyond 64 bits");
}

int64_t whole_power(int64_t base, int64_t exponent) {
  if (base >= -1 && base <= 1) exponent = std::min(exponent, 2 + exponent % 2);
  int64_t result = 1;
  while (exponent-- > 0) require_no_overflow(__builtin_mul_overflow(result, base, &result));
  return result;
}

int64_t whole_arithmetic(std::string_view sign, int64_t a, int64_t b) {
  int64_t result = 0;
  if (sign == "**") return whole_power(a, b);
  if (sign == "//" || sign == "%") {
    require_no_overflow(a == INT64_MIN && b == -1);
    const bool rounds_up = a % b != 0 && (a < 0) != (b < 0);  // Python rounds down, and C++ towards zero.
    return sign == "%" ? a % b + (rounds_up ? b : 0) : a / b - (rounds_up ? 1 : 0);
  }
  if (sign == "+") require_no_overflow(__builtin_add_overflow(a, b, &result));
  if (sign == "-") require_no_overflow(__builtin_sub_overflow(a, b, &result));
  if (sign == "*") require_no_overflow(__builtin_mul_overflow(a, b, &result));
  return result;
}

Value arithmetic(std::string_view sign, const Value& left, const Value& right) {
  const double a = left.real();
  const double b = right.real();
  if (sign == "**" ? a == 0 && b < 0 : b == 0 && (sign[0] == '/' || sign == "%")) fail_with("it divides by zero");
  if (left.is_whole() && right.is_whole() && sign != "/" && (sign != "**" || b >= 0))
    return whole_arithmetic(sign, left.integer(), right.integer());
  if (sign == "+") return a + b;
  if (sign == "-") return a - b;
  if (sign == "*") return a * b;
  if (sign == "/") return a / b;
  if (sign == "**") return std::pow(a, b);
  double rest = std::fmod(a, b);
  if (rest != 0 && (rest < 0) != (b < 0)) rest += b;
  return sign == "%" ? std::copysign(rest, b) : std::copysign(std::round((a - rest) / b), a / b);
}

bool is_sequence(const Value& value) {
  return value.is(Type::list) && (value.list_kind() == ListKind::list || value.list_kind() == ListKind::tuple);
}

Value joined(const Value& a, const Value& b) {
  if (a.is_markup() || b.is_markup()) {
    const auto escaped = [](const Value& part) { return part.is_markup() ? part.text() : html_escaped(part.text()); };
    return Value::markup(escaped(a) + escaped(b));
  }
  if (a.is(Type::text)) return a.text() + b.text();
  Values items = a.items();
  items.insert(items.end(), b.items().begin(), b.items().end());
  if (a.list_kind() != b.list_kind()) fail_with("it adds sequences of different kinds");
  return {std::move(items), a.list_kind()};
}

Value repeated(const Value& value, int64_t times) {
  std::string text;
  Values items;
  for (int64_t i = 0; i < times && value.is_true(); ++i) {
    if (value.is(Type::text)) {
      spend_steps();
      append_text(text, value.text());
    } else {
      spend_steps(value.items().size());
      items.insert(items.end(), value.items().begin(), value.items().end());
    }
  }
  return value.is(Type::text) ? Value(std::move(text)) : Value(std::move(items), value.list_kind());
}

bool contains(const Value& whole, const Value& part) {
  if (whole.is(Type::text)) return find_text(whole.text(), part.text()) != std::string::npos;
  if (whole.is(Type::dict)) return whole.find(part) != nullptr;
  const Value list = iterated(whole);
  return std::ranges::any_of(list.items(), [&](const Value& item) { return equal(item, part); });
}

std::optional<Value> member_of(const Value& value, const Value& key) {
  if (!value.is_defined()) value.fail_as_not("a value");
  if (value.is(Type::dict)) {
    const Value* found = value.find(key);
    return found != nullptr ? std::optional(*found) : std::nullopt;
  }
  if (value.is(Type::variables) && key.is(Type::text)) {
    spend_on_bytes(key.text().size());
    const auto found = value.variables().find(key.text());
    return found != value.variables().end() ? std::optional(found->second) : std::nullopt;
  }
  const bool has_indices = value.is(Type::text) || (value.is(Type::list) && value.list_kind() != ListKind::generator);
  if (!has_indices || !key.is_whole()) return std::nullopt;
  const int64_t size = length_of(value);
  const int64_t index = key.integer() < 0 ? key.integer() + size : key.integer();
  if (index < 0 || index >= size) return std::nullopt;
  return value.is(Type::text) ? Value(characters_of(value.text()).at(index)) : value.items()[index];
}

}  // namespace

Value apply_operator(std::string_view sign, const Value& a, const Value& b) {
  const auto has_parts = [](const Value& value) { return value.is(Type::text) || is_sequence(value); };
  if (sign == "~") return printed(a) + printed(b);
  if (sign == "+" && has_parts(a)) return joined(a, b);
  if (sign == "*" && has_parts(a)) return repeated(a, b.integer());
  if (sign == "*" && has_parts(b)) return repeated(b, a.integer());
  if (sign == "%" && a.is(Type::text))
    return percent_formatted(a.text(), b.is(Type::list) && b.list_kind() == ListKind::tuple ? b.items() : Values(1, b));
  return arithmetic(sign, a, b);
}

bool compare(std::string_view sign, const Value& a, const Value& b) {
  if (sign == "==" || sign == "!=") return equal(a, b) == (sign == "==");
  if (sign.ends_with("in")) return contains(b, a) == (sign == "in");
  return (sign[0] == '<' ? less(a, b) : less(b, a)) || (sign.ends_with('=') && equal(a, b));
}

Value attribute_of(const Value& value, const Value& name) {
  if (std::optional<Value> method = method_of(value, name.text())) return *method;
  std::optional<Value> member = member_of(value, name);
  return member ? std::move(*member) : Value::undefined(name.text());
}

Value item_of(const Value& value, const Value& key) {
  std::optional<Value> found = member_of(value, key);
  if (!found && key.is(Type::text)) found = method_of(value, key.text());
  return found ? std::move(*found) : Value::undefined(key.is(Type::text) || key.is_number() ? printed(key) : "item");
}

Value slice_of(const Value& value, const Value& start, const Value& stop, const Value& step) {
  const bool is_text = value.is(Type::text);
  if (!is_text && (!value.is(Type::list) || value.list_kind() == ListKind::generator)) value.fail_as_not("a list");
  const std::vector<std::string_view> characters = characters_of(is_text ? std::string_view(value.text()) : "");
  const int64_t size = is_text ? std::ssize(characters) : length_of(value);
  const int64_t stride = step.is(Type::none) ? 1 : std::clamp<int64_t>(step.integer(), -size - 1, size + 1);
  if (stride == 0) fail_with("a slice has a step of zero");
  const int64_t lowest = stride > 0 ? 0 : -1;
  const auto bound = [&](const Value& given, bool is_low) {
    if (given.is(Type::none)) return is_low ? lowest : lowest + size;
    return std::clamp(given.integer() + (given.integer() < 0 ? size : 0), lowest, lowest + size);
  };
  std::string text;
  Values items;
  for (int64_t at = bound(start, stride > 0), end = bound(stop, stride < 0); stride > 0 ? at < end : at > end;
       at += stride) {
    if (is_text) text += characters[at];
    if (!is_text) items.push_back(value.items()[at]);
  }
  return is_text ? Value(std::move(text)) : Value(std::move(items), value.list_kind());
}

}  // namespace fettle::jinja
