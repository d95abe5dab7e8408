#pragma once

#include "core/jinja/value.h"

namespace fettle::jinja {

/// `+`, `-`, `*`, `/`, `//`, `%`, `**` or `~`.
Value apply_operator(std::string_view sign, const Value& a, const Value& b);
/// `==`, `!=`, `<`, `<=`, `>`, `>=`, `in` or `not in`.
bool compare(std::string_view sign, const Value& a, const Value& b);

/// `value.name`, which is a method before it is a key.
Value attribute_of(const Value& value, const Value& name);
/// `value[key]`, which is a key before it is a method.
Value item_of(const Value& value, const Value& key);
/// `value[start:stop:step]`, with none for a part that is left out.
Value slice_of(const Value& value, const Value& start, const Value& stop, const Value& step);

}  // namespace fettle::jinja
