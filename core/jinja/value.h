#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "core/base/json.h"
#include "core/jinja/budget.h"
#include "core/jinja/error.h"

/// Python's values, as far as templates meet them. All but a namespace never change, so copies share their content.
namespace fettle::jinja {

class Value;
struct Arguments;
using Values = std::vector<Value>;
using Entries = std::vector<std::pair<Value, Value>>;
using Function = std::function<Value(const Arguments&)>;
/// Owned by the renderer, because it may come to hold itself.
using Namespace = std::map<std::string, Value, std::less<>>;

enum class ListKind {
  list,
  tuple,
  view,       ///< A range, or a dictionary's keys, values or items.
  generator,  ///< What most filters give. It has no length and no indices, and is true even if it is empty.
};

class Value {
 public:
  enum class Type { undefined, none, boolean, integer, real, text, list, dict, function, variables };

  Value() noexcept : type_(Type::undefined) {}
  Value(std::nullptr_t) : type_(Type::none) {}
  Value(bool flag) : type_(Type::boolean), integer_(flag ? 1 : 0) {}
  Value(int64_t number) : type_(Type::integer), integer_(number) {}
  Value(double number) : type_(Type::real), real_(number) {}
  Value(std::string text);
  Value(std::string_view text) : Value(std::string(text)) {}
  Value(const char* text) : Value(std::string(text)) {}
  Value(Values items, ListKind kind = ListKind::list);
  /// The keys must differ.
  Value(Entries entries);

  /// `name` is for the error, if it is used.
  static Value undefined(std::string_view name);
  /// `bound` is the deepest value that the function holds.
  static Value function(Function body, const Value& bound = {});
  static Value variables(Namespace& owned);
  /// A text that has been marked safe. What is added to it is escaped for HTML.
  static Value markup(std::string text);
  static Value from_json(const Json& json);

  Type type() const { return type_; }
  bool is(Type type) const { return type_ == type; }
  bool is_defined() const { return type_ != Type::undefined; }
  bool is_whole() const { return is(Type::integer) || is(Type::boolean); }
  bool is_number() const { return is_whole() || is(Type::real); }
  bool is_markup() const { return is(Type::text) && integer_ != 0; }
  bool is_true() const;
  ListKind list_kind() const { return static_cast<ListKind>(integer_); }

  // Each throws if the value is of another type.
  int64_t integer() const;
  double real() const;
  const std::string& text() const;
  const Values& items() const;
  const Entries& entries() const;
  Namespace& variables() const;
  Value call(const Arguments& arguments) const;

  /// Of a dictionary. Null if it has no such key.
  const Value* find(const Value& key) const;
  /// The same for all copies of a text, a list or a dictionary.
  const void* identity() const { return content_.get(); }
  const char* type_name() const;
  /// Throws, naming what was missing if the value is undefined.
  [[noreturn]] void fail_as_not(const char* wanted) const;

 private:
  template <class T>
  const T& content_as(Type type, const char* wanted) const;

  Type type_;
  uint32_t depth_ = 0;  ///< Bounds the recursion that prints, compares or frees it.
  int64_t integer_ = 0;
  double real_ = 0;
  std::shared_ptr<void> content_;
};

struct Arguments {
  /// By position or by name. Undefined if it was not given.
  Value at(size_t position, std::string_view name = {}) const;
  /// The same, with `fallback` also for none.
  Value at(size_t position, std::string_view name, Value fallback) const;

  Values positional = {};
  std::vector<std::pair<std::string, Value>> named = {};
};

bool equal(const Value& a, const Value& b);
/// Throws for values that have no order.
bool less(const Value& a, const Value& b);
/// A list of what a loop over it would give.
Value iterated(const Value& value);
int64_t length_of(const Value& value);
/// Replaces the value of a key that is there already.
void set_entry(Entries& entries, Value key, Value value);

}  // namespace fettle::jinja
