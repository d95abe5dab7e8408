#include "core/jinja/value.h"

#include <algorithm>

#include "core/jinja/strings.h"

namespace fettle::jinja {

Value::Value(std::string text) : type_(Type::text) {
  check_text_size(text.size());
  spend_memory(text.size() + sizeof(std::string));
  content_ = std::make_shared<std::string>(std::move(text));
}

Value::Value(Values items, ListKind kind) : type_(Type::list), integer_(static_cast<int64_t>(kind)) {
  spend_memory((items.size() + 1) * sizeof(Value));
  for (const Value& item : items) depth_ = std::max(depth_, item.depth_);
  check_depth(++depth_);
  content_ = std::make_shared<Values>(std::move(items));
}

Value::Value(Entries entries) : type_(Type::dict) {
  spend_memory((2 * entries.size() + 1) * sizeof(Value));
  for (const auto& [key, value] : entries) depth_ = std::max({depth_, key.depth_, value.depth_});
  check_depth(++depth_);
  content_ = std::make_shared<Entries>(std::move(entries));
}

Value Value::undefined(std::string_view name) {
  Value value(name.substr(0, 60));
  value.type_ = Type::undefined;
  return value;
}

Value Value::function(Function body, const Value& bound) {
  Value value;
  value.type_ = Type::function;
  check_depth(value.depth_ = bound.depth_ + 1);
  spend_memory(2 * sizeof(Value));
  value.content_ = std::make_shared<Function>(std::move(body));
  return value;
}

Value Value::variables(Namespace& owned) {
  Value value;
  value.type_ = Type::variables;
  value.content_ = std::shared_ptr<void>(std::shared_ptr<void>(), &owned);
  return value;
}

Value Value::markup(std::string text) {
  Value value(std::move(text));
  value.integer_ = 1;
  return value;
}

Value Value::from_json(const Json& json) {
  if (json.is_string()) return json.get<std::string>();
  if (json.is_boolean()) return json.get<bool>();
  if (json.is_number_float() || (json.is_number_unsigned() && json.get<uint64_t>() > INT64_MAX))
    return json.get<double>();
  if (json.is_number()) return json.get<int64_t>();
  if (json.is_array()) {
    Values items;
    for (const Json& item : json) items.push_back(from_json(item));
    return items;
  }
  if (!json.is_object()) return nullptr;
  Entries entries;
  for (const auto& item : json.items()) entries.emplace_back(item.key(), from_json(item.value()));
  return entries;
}

bool Value::is_true() const {
  if (is_number()) return is(Type::real) ? real_ != 0 : integer_ != 0;
  if (is(Type::text)) return !text().empty();
  if (is(Type::list)) return list_kind() == ListKind::generator || !items().empty();
  if (is(Type::dict)) return !entries().empty();
  return is(Type::function) || is(Type::variables);
}

template <class T>
const T& Value::content_as(Type type, const char* wanted) const {
  if (type_ != type) fail_as_not(wanted);
  return *static_cast<const T*>(content_.get());
}

int64_t Value::integer() const {
  if (!is_whole()) fail_as_not("a whole number");
  return integer_;
}

double Value::real() const {
  if (!is_number()) fail_as_not("a number");
  return is(Type::real) ? real_ : static_cast<double>(integer_);
}

const std::string& Value::text() const { return content_as<std::string>(Type::text, "a string"); }
const Values& Value::items() const { return content_as<Values>(Type::list, "a list"); }
const Entries& Value::entries() const { return content_as<Entries>(Type::dict, "a mapping"); }

Namespace& Value::variables() const {
  if (!is(Type::variables)) fail_as_not("a namespace");
  return *static_cast<Namespace*>(content_.get());
}

Value Value::call(const Arguments& arguments) const {
  return content_as<Function>(Type::function, "a function")(arguments);
}

const Value* Value::find(const Value& key) const {
  for (const auto& entry : entries()) {
    if (equal(entry.first, key)) return &entry.second;
  }
  return nullptr;
}

const char* Value::type_name() const {
  constexpr std::array names = {"undefined", "none",   "a boolean", "a whole number", "a number",
                                "a string",  "a list", "a mapping", "a function",     "a namespace"};
  return is(Type::list) && list_kind() == ListKind::generator ? "a generator" : names.at(static_cast<size_t>(type_));
}

void Value::fail_as_not(const char* wanted) const {
  if (!is_defined() && content_) fail_with("'" + *static_cast<const std::string*>(content_.get()) + "' is undefined");
  fail_with(std::string("it needs ") + wanted + " and has " + type_name());
}

Value Arguments::at(size_t position, std::string_view name) const {
  if (position < positional.size()) return positional[position];
  const auto found = std::ranges::find_if(named, [&](const auto& argument) { return argument.first == name; });
  return found == named.end() ? Value() : found->second;
}

Value Arguments::at(size_t position, std::string_view name, Value fallback) const {
  Value given = at(position, name);
  return given.is_defined() && !given.is(Value::Type::none) ? std::move(given) : std::move(fallback);
}

bool equal(const Value& a, const Value& b) {
  using enum Value::Type;
  spend_steps();
  if (a.is_whole() && b.is_whole()) return a.integer() == b.integer();
  if (a.is_number() && b.is_number()) return a.real() == b.real();
  if (a.type() != b.type()) return false;
  if (a.is(undefined) || a.identity() == b.identity()) return true;
  if (a.is(text)) {
    if (a.text().size() == b.text().size()) spend_on_bytes(a.text().size());
    return a.text() == b.text();
  }
  if (a.is(list)) return a.list_kind() == b.list_kind() && std::ranges::equal(a.items(), b.items(), equal);
  return a.is(dict) && a.entries().size() == b.entries().size() &&
         std::ranges::all_of(a.entries(), [&](const auto& entry) {
           const Value* other = b.find(entry.first);
           return other != nullptr && equal(entry.second, *other);
         });
}

bool less(const Value& a, const Value& b) {
  spend_steps();
  if (a.is_whole() && b.is_whole()) return a.integer() < b.integer();
  if (a.is(Value::Type::text)) {
    spend_on_bytes(std::min(a.text().size(), b.text().size()));
    return a.text() < b.text();
  }
  if (!a.is(Value::Type::list)) return a.real() < b.real();
  const auto [left, right] = std::ranges::mismatch(a.items(), b.items(), equal);
  return right != b.items().end() && (left == a.items().end() || less(*left, *right));
}

Value iterated(const Value& value) {
  if (value.is(Value::Type::list)) return value;
  Values items;
  if (value.is(Value::Type::text)) {
    for (const std::string_view character : characters_of(value.text())) items.emplace_back(character);
  } else if (value.is(Value::Type::dict)) {
    for (const auto& entry : value.entries()) items.push_back(entry.first);
  } else if (value.is_defined()) {
    value.fail_as_not("a list");
  }
  return items;
}

int64_t length_of(const Value& value) {
  if (value.is(Value::Type::text)) return character_count(value.text());
  if (value.is(Value::Type::dict)) return std::ssize(value.entries());
  if (!value.is_defined()) return 0;
  if (!value.is(Value::Type::list) || value.list_kind() == ListKind::generator) value.fail_as_not("a list");
  return std::ssize(value.items());
}

void set_entry(Entries& entries, Value key, Value value) {
  for (auto& entry : entries) {
    if (!equal(entry.first, key)) continue;
    entry.second = std::move(value);
    return;
  }
  entries.emplace_back(std::move(key), std::move(value));
}

}  // namespace fettle::jinja
