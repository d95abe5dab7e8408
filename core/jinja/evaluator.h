#pragma once

#include "core/jinja/syntax.h"

namespace fettle::jinja {

/// The variables of a template, of a macro's call, or of one round of a loop.
struct Scope {
  Value find(std::string_view name) const;

  Namespace variables = {};
  std::shared_ptr<const Scope> outer = {};
};

/// A block's output is this variable, which no template can name.
inline constexpr const char* captured_variable = "";

Value evaluate(const Expression& expression, const Scope& scope);
/// Those of a call, a filter or a test.
Arguments evaluate_arguments(const Expression& expression, const Scope& scope);
void assign(const Expression& target, const Value& value, Scope& scope);

/// Runs `work`, and gives the line to an error that has none.
template <class Work>
auto on_line(int line, const Work& work) {
  try {
    return work();
  } catch (Error& error) {
    if (error.line == 0) error.line = line;
    throw;
  }
}

}  // namespace fettle::jinja
