#include "core/jinja/evaluator.h"

#include "core/jinja/builtins.h"
#include "core/jinja/operators.h"

namespace fettle::jinja {
namespace {

Values evaluate_all(const Expression& expression, const Scope& scope) {
  Values values;
  for (const Expression& operand : expression.operands) values.push_back(evaluate(operand, scope));
  return values;
}

Value evaluate_dict(const Expression& expression, const Scope& scope) {
  const Values values = evaluate_all(expression, scope);
  Entries entries;
  for (size_t i = 0; i < values.size(); i += 2) set_entry(entries, values[i], values[i + 1]);
  return entries;
}

/// `and`, `or` and comparisons stop as soon as the answer is known.
Value evaluate_chain(const Expression& chain, const Scope& scope) {
  using enum Expression::Kind;
  Value left = evaluate(chain.operands[0], scope);
  for (size_t i = 1; i < chain.operands.size(); ++i) {
    if ((chain.kind == both || chain.kind == either) && left.is_true() == (chain.kind == either)) break;
    const std::string& sign = chain.operands[i].name;
    Value right = evaluate(chain.operands[i].operands[0], scope);
    if (chain.kind == comparison && !compare(sign, left, right)) return false;
    left = chain.kind == arithmetic ? apply_operator(sign, left, right) : std::move(right);
  }
  return chain.kind == comparison ? Value(true) : left;
}

}  // namespace

Value Scope::find(std::string_view name) const {
  for (const Scope* scope = this; scope != nullptr; scope = scope->outer.get()) {
    spend_on_bytes(name.size());
    if (const auto found = scope->variables.find(name); found != scope->variables.end()) return found->second;
  }
  return Value::undefined(name);
}

Value evaluate(const Expression& expression, const Scope& scope) {
  using enum Expression::Kind;
  const Nested nested;
  spend_steps();
  const auto operand = [&](size_t i) { return evaluate(expression.operands[i], scope); };
  switch (expression.kind) {
    case constant: return expression.value;
    case variable: return scope.find(expression.name);
    case captured: return scope.find(captured_variable);
    case list: return evaluate_all(expression, scope);
    case tuple: return {evaluate_all(expression, scope), ListKind::tuple};
    case dict: return evaluate_dict(expression, scope);
    case attribute: return attribute_of(operand(0), expression.value);
    case named: return operand(0);
    case negation: return !operand(0).is_true();
    case choice: {
      const size_t taken = operand(0).is_true() ? 1 : 2;
      return taken < expression.operands.size() ? operand(taken) : Value();
    }
    case item:
    case slice: {
      const Values parts = evaluate_all(expression, scope);
      return expression.kind == item ? item_of(parts[0], parts[1]) : slice_of(parts[0], parts[1], parts[2], parts[3]);
    }
    case call:
    case filter:
    case test: {
      const Value first = operand(0);
      const Arguments arguments = evaluate_arguments(expression, scope);
      if (expression.kind == test) return apply_test(expression.name, first, arguments);
      return expression.kind == call ? first.call(arguments) : apply_filter(expression.name, first, arguments);
    }
    case both:
    case either:
    case arithmetic:
    case comparison: break;
  }
  return evaluate_chain(expression, scope);
}

Arguments evaluate_arguments(const Expression& expression, const Scope& scope) {
  Arguments arguments;
  for (size_t i = 1; i < expression.operands.size(); ++i) {
    const Expression& operand = expression.operands[i];
    spend_on_bytes(operand.name.size());
    if (operand.kind == Expression::Kind::named) {
      arguments.named.emplace_back(operand.name, evaluate(operand, scope));
    } else {
      arguments.positional.push_back(evaluate(operand, scope));
    }
  }
  return arguments;
}

void assign(const Expression& target, const Value& value, Scope& scope) {
  spend_steps();
  if (target.kind != Expression::Kind::tuple) {
    const bool is_own = target.kind == Expression::Kind::variable;
    const std::string& name = is_own ? target.name : target.value.text();
    spend_memory(name.size() + sizeof(Value));
    (is_own ? scope.variables : evaluate(target.operands[0], scope).variables())[name] = value;
    return;
  }
  const Value list = iterated(value);
  if (list.items().size() != target.operands.size())
    fail_with("it unpacks " + std::to_string(list.items().size()) + " values into " +
              std::to_string(target.operands.size()));
  for (size_t i = 0; i < target.operands.size(); ++i) assign(target.operands[i], list.items()[i], scope);
}

}  // namespace fettle::jinja
