#pragma once

#include "core/jinja/value.h"

/// What a template can call. A name that is not known is refused when it is reached.
namespace fettle::jinja {

/// `value | name(arguments)`
Value apply_filter(std::string_view name, const Value& value, const Arguments& arguments);
/// `value is name(arguments)`
bool apply_test(std::string_view name, const Value& value, const Arguments& arguments);
/// A method of a string, a list or a dictionary, bound to it. As in the sandbox of `transformers`, none changes it.
std::optional<Value> method_of(const Value& value, std::string_view name);

Value range_of(const Arguments& arguments);
/// What `dict` and `namespace` are made from.
Entries entries_from(const Arguments& arguments);
/// A dictionary's pairs, as tuples.
Values pairs_of(const Value& dictionary);
std::string joined_texts(const Values& items, std::string_view separator);

}  // namespace fettle::jinja
