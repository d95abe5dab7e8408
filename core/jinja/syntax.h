#pragma once

#include "core/jinja/lexer.h"

namespace fettle::jinja {

struct Expression {
  /// With what the operands are.
  enum class Kind {
    constant,
    variable,
    list,
    tuple,
    dict,       ///< Keys and values in turn.
    attribute,  ///< The owner. `value` is the name.
    item,       ///< The owner and the key.
    slice,      ///< The owner, the start, the stop and the step.
    call,       ///< The function, then the arguments.
    filter,     ///< The value, then the arguments.
    test,       ///< The same.
    named,      ///< An argument's value, or a parameter's default if it has one.
    negation,
    both,
    either,
    arithmetic,  ///< Any number, from left to right. Each but the first is `named` by its sign.
    comparison,  ///< The same.
    choice,      ///< The condition, the value, and perhaps the other value.
    captured,    ///< Stands for a block's output, at the start of its filters.
  };

  Kind kind;
  int line;
  std::string name = {};
  std::vector<Expression> operands = {};
  Value value = {};
  size_t height = 1;
};

struct Statement;
using Block = std::vector<Statement>;

struct Statement {
  /// With what the expressions and blocks are.
  enum class Kind {
    print,   ///< The value. A block, if there is one, is captured for it.
    branch,  ///< A condition for each block, except a last `else`.
    loop,    ///< The target, the items and perhaps a condition. The body and `else`.
    assign,  ///< The target and the value. A block, if there is one, is captured for it.
    macro,   ///< The parameters and the body.
    call,    ///< The caller's parameters and then the call. The caller's body.
    scope,   ///< Targets and values in turn. The body.
    leave_loop,
    next_item,
  };

  Kind kind;
  int line;
  std::vector<Expression> expressions = {};
  std::vector<Block> blocks = {};
  std::string name = {};
};

/// Throws an `Error` with its line.
Block parse_template(std::string_view source);

// For the parser of statements. The grammar and its precedence are those of `jinja2`.

Expression parse_expression(TokenStream& tokens);
/// Values with commas between them make a tuple. Without `with_choice`, an `if` ends it.
Expression parse_tuple(TokenStream& tokens, bool with_choice = true);
/// One filter's name and arguments, applied to `value`.
Expression parse_filter(TokenStream& tokens, Expression value);

}  // namespace fettle::jinja
