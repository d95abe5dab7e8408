#include "core/jinja/template.h"

#include <algorithm>
#include <deque>
#include <span>

#include "core/jinja/builtins.h"
#include "core/jinja/evaluator.h"
#include "core/jinja/printing.h"
#include "core/jinja/strings.h"

namespace fettle::jinja {
namespace {

using ScopePointer = std::shared_ptr<Scope>;

ScopePointer scope_within(const ScopePointer& outer) { return std::make_shared<Scope>(Scope{{}, outer}); }

Value loop_variable(const Values& items, size_t at) {
  const auto index = static_cast<int64_t>(at);
  const int64_t length = std::ssize(items);
  static const Values names = {"index0",    "first",    "last",     "index", "length", "revindex",
                               "revindex0", "previtem", "nextitem", "depth", "depth0", "cycle"};
  const Values values = {index,
                         index == 0,
                         index + 1 == length,
                         index + 1,
                         length,
                         length - index,
                         length - index - 1,
                         index > 0 ? items[at - 1] : Value(),
                         index + 1 < length ? items[at + 1] : Value(),
                         int64_t{1},
                         int64_t{0},
                         Value::function([at](const Arguments& given) {
                           return given.at(at % std::max<size_t>(given.positional.size(), 1));
                         })};
  Entries entries;
  entries.reserve(names.size());
  for (size_t i = 0; i < names.size(); ++i) entries.emplace_back(names[i], values[i]);
  return entries;
}

class Renderer {
 public:
  Renderer() = default;
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;

  /// A macro and its scope hold each other.
  ~Renderer() {
    for (const ScopePointer& scope : macro_scopes_) scope->variables.clear();
  }

  Rendering render(const Block& body, const Namespace& variables) {
    const auto scope = std::make_shared<Scope>(Scope{variables});
    scope->variables.emplace("range", Value::function(range_of));
    scope->variables.emplace("dict",
                             Value::function([](const Arguments& given) { return Value(entries_from(given)); }));
    scope->variables.emplace("namespace",
                             Value::function([this](const Arguments& given) { return make_namespace(given); }));
    scope->variables.emplace("raise_exception", Value::function([](const Arguments& given) -> Value {
                               throw Error(Error::Kind::raised, printed(given.at(0, "message")));
                             }));
    run(body, scope, result_.text);
    return std::move(result_);
  }

 private:
  enum class Flow { goes_on, next_item, leave_loop };

  Value make_namespace(const Arguments& given) {
    spend_memory(sizeof(Namespace));
    Namespace& made = namespaces_.emplace_back();
    for (const auto& [name, value] : entries_from(given)) {
      spend_memory(name.text().size() + 3 * sizeof(Value));
      made[name.text()] = value;
    }
    return Value::variables(made);
  }

  Flow run(const Block& block, const ScopePointer& scope, std::string& out) {
    const Nested nested;
    spend_steps();
    for (const Statement& statement : block) {
      const Flow flow = on_line(statement.line, [&] { return run(statement, scope, out); });
      if (flow != Flow::goes_on) return flow;
    }
    return Flow::goes_on;
  }

  Flow run(const Statement& statement, const ScopePointer& scope, std::string& out) {
    using Kind = Statement::Kind;
    const std::vector<Expression>& expressions = statement.expressions;
    spend_steps();
    switch (statement.kind) {
      case Kind::leave_loop: return Flow::leave_loop;
      case Kind::next_item: return Flow::next_item;
      case Kind::loop: return run_loop(statement, scope, out);
      case Kind::print: write(out, value_of(statement, scope)); break;
      case Kind::assign: assign(expressions[0], value_of(statement, scope), *scope); break;
      case Kind::macro: scope->variables[statement.name] = make_macro(statement, expressions.size(), scope); break;
      case Kind::call: {
        Arguments arguments = evaluate_arguments(expressions.back(), *scope);
        arguments.named.emplace_back("caller", make_macro(statement, expressions.size() - 1, scope));
        write(out, evaluate(expressions.back().operands[0], *scope).call(arguments));
        break;
      }
      case Kind::scope: {
        const ScopePointer inner = scope_within(scope);
        for (size_t i = 0; i < expressions.size(); i += 2)
          assign(expressions[i], evaluate(expressions[i + 1], *scope), *inner);
        return run(statement.blocks[0], inner, out);
      }
      case Kind::branch:
        for (size_t i = 0; i < statement.blocks.size(); ++i) {
          if (i == expressions.size() || evaluate(expressions[i], *scope).is_true())
            return run(statement.blocks[i], scope, out);
        }
    }
    return Flow::goes_on;
  }

  static void write(std::string& out, const Value& value) {
    const size_t before = out.size();
    append_text(out, value.is(Value::Type::text) ? value.text() : printed(value));
    spend_memory(out.size() - before);
  }

  /// Of its last expression, which is given the output of its block if it has one.
  Value value_of(const Statement& statement, const ScopePointer& scope) {
    if (statement.blocks.empty()) return evaluate(statement.expressions.back(), *scope);
    std::string output;
    const ScopePointer inner = scope_within(scope);
    run(statement.blocks[0], inner, output);
    inner->variables[captured_variable] = std::move(output);
    return evaluate(statement.expressions.back(), *inner);
  }

  static Value items_of_loop(const Statement& loop, const ScopePointer& scope) {
    Value list = iterated(evaluate(loop.expressions[1], *scope));
    if (loop.expressions.size() < 3) return list;
    Values kept;
    Scope inner{{}, scope};
    for (const Value& item : list.items()) {
      assign(loop.expressions[0], item, inner);
      if (evaluate(loop.expressions[2], inner).is_true()) kept.push_back(item);
    }
    return kept;
  }

  Flow run_loop(const Statement& loop, const ScopePointer& scope, std::string& out) {
    const Value list = items_of_loop(loop, scope);
    const Values& items = list.items();
    bool completed_any = false;  // In `jinja2`, a round that is left early does not keep `else` from running.
    for (size_t at = 0; at < items.size(); ++at) {
      const ScopePointer inner = scope_within(scope);
      spend_steps(8);
      inner->variables["loop"] = loop_variable(items, at);
      assign(loop.expressions[0], items[at], *inner);
      const bool is_noted = !is_in_noted_round_ && &out == &result_.text && items[at].is(Value::Type::dict);
      const size_t begin = out.size();
      if (is_noted) is_in_noted_round_ = true;
      const Flow flow = run(loop.blocks[0], inner, out);
      if (is_noted) is_in_noted_round_ = false;
      if (is_noted && out.size() > begin) result_.rounds.push_back({items[at].identity(), begin, out.size()});
      completed_any = completed_any || flow == Flow::goes_on;
      if (flow == Flow::leave_loop) break;
    }
    return !completed_any && loop.blocks.size() > 1 ? run(loop.blocks[1], scope_within(scope), out) : Flow::goes_on;
  }

  Value make_macro(const Statement& macro, size_t parameters, const ScopePointer& scope) {
    spend_memory(sizeof(Scope) + macro.name.size());
    macro_scopes_.push_back(scope);
    return Value::function([this, &macro, parameters, scope](const Arguments& given) {
      const ScopePointer inner = scope_within(scope);
      bind(std::span(macro.expressions).first(parameters), given, *inner);
      std::string output;
      run(macro.blocks[0], inner, output);
      return Value(std::move(output));
    });
  }

  static void bind(std::span<const Expression> parameters, const Arguments& given, Scope& scope) {
    if (given.positional.size() > parameters.size()) fail_with("a macro is given too many arguments");
    spend_steps(parameters.size() * (1 + given.named.size()));
    for (const auto& [name, value] : given.named) {
      const bool is_known = std::ranges::count(parameters, name, &Expression::name) > 0;
      if (!is_known && name != "caller") fail_with("a macro has no parameter '" + name + "'");
      scope.variables[name] = value;
    }
    for (size_t i = 0; i < parameters.size(); ++i) {
      const std::string& name = parameters[i].name;
      spend_memory(name.size() + sizeof(Value));
      if (i < given.positional.size()) scope.variables[name] = given.positional[i];
      if (!scope.variables.contains(name))
        scope.variables.emplace(
            name, parameters[i].operands.empty() ? Value::undefined(name) : evaluate(parameters[i], scope));
    }
  }

  Rendering result_;
  bool is_in_noted_round_ = false;
  std::deque<Namespace> namespaces_;
  std::vector<ScopePointer> macro_scopes_;
};

}  // namespace

Template::Template(std::string_view source) {
  if (source.size() > max_source_bytes) throw Error(Error::Kind::output, std::to_string(max_source_bytes), 1);
  body_ = std::make_shared<const Block>(parse_template(source));
}

Rendering Template::render(const Namespace& variables) const {
  const Budget budget;
  return Renderer().render(*body_, variables);
}

}  // namespace fettle::jinja
