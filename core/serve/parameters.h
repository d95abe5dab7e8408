#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/json.h"

namespace fettle::serving {

/// The fields of a request. A route takes those that it knows, and `refuse_rest` the others, so that none is ignored in
/// silence. Null counts as absent. Every function throws a finding that names the field.
class Parameters {
 public:
  static Parameters parse(std::string_view body);

  Json take(const char* name);
  std::optional<bool> flag(const char* name);
  std::optional<int64_t> integer(const char* name, int64_t lowest, int64_t highest);
  std::optional<double> number(const char* name, double lowest, double highest);
  std::string text(const char* name);
  std::optional<std::string> choice(const char* name, const std::vector<std::string>& choices);
  /// A text, or a list of one or more.
  std::vector<std::string> texts(const char* name);
  /// The same, but there may be none.
  std::vector<std::string> optional_texts(const char* name);

  /// Adds the fields of an inner object to these.
  void unpack(const char* name);
  /// For fields that cannot change an answer.
  void ignore(std::initializer_list<const char*> names);
  /// For a field that is not supported, but for the values that ask for nothing.
  void allow_only(const char* name, const std::vector<Json>& values);
  void refuse_rest() const;

  bool has(const char* name) const { return fields_.contains(name) && !fields_[name].is_null(); }
  bool has_object(const char* name) const { return fields_.contains(name) && fields_[name].is_object(); }

 private:
  Json fields_;
};

/// `expected` ends the sentence "NAME must be".
[[noreturn]] void fail_parameter(const std::string& name, const std::string& expected);

}  // namespace fettle::serving
