#include <algorithm>

#include "core/base/text.h"
#include "core/jinja/syntax.h"

namespace fettle::jinja {
namespace {

class StatementParser {
 public:
  using Kind = Statement::Kind;

  explicit StatementParser(std::string_view source) : tokens_(source) {}

  Block parse() {
    try {
      return block({});
    } catch (Error& error) {
      if (error.line == 0) error.line = tokens_.peek().line;
      throw;
    }
  }

 private:
  /// Up to a tag with one of `ends`, whose name is then the next token.
  Block block(std::initializer_list<std::string_view> ends) {
    const Nested nested;
    Block statements;
    while (tokens_.peek().kind != Token::Kind::end) {
      Statement& statement = statements.emplace_back(Statement{Kind::print, tokens_.peek().line});
      if (tokens_.peek().kind == Token::Kind::text) {
        statement.expressions.push_back({Expression::Kind::constant, statement.line, {}, {}, tokens_.take().text});
      } else if (tokens_.skip("{{")) {
        statement.expressions.push_back(parse_tuple(tokens_));
        tokens_.expect("}}");
      } else {
        tokens_.expect("{%");
        if (std::ranges::any_of(ends, [&](std::string_view end) { return tokens_.is_at(end); })) {
          statements.pop_back();
          return statements;
        }
        read_statement(statement);
        tokens_.expect("%}");
      }
    }
    if (ends.size() > 0) tokens_.fail_to_find(*ends.begin());
    return statements;
  }

  /// Ends the open tag, adds its block, and gives the name of the tag that ended that.
  std::string add_block(Statement& statement, std::initializer_list<std::string_view> ends, bool is_in_loop) {
    tokens_.skip(":");
    tokens_.expect("%}");
    const bool before = std::exchange(is_in_loop_, is_in_loop);
    statement.blocks.push_back(block(ends));
    is_in_loop_ = before;
    return tokens_.take_name();
  }

  void read_statement(Statement& statement) {
    const std::string tag = tokens_.take_name();
    if (tag == "if") return read_branch(statement);
    if (tag == "for") return read_loop(statement);
    if (tag == "set") return read_assignment(statement);
    if (tag == "macro" || tag == "call") return read_macro(statement, tag == "macro");
    if (tag == "with" || tag == "generation") return read_scope(statement, "end" + tag);
    if (tag == "filter") {
      statement.expressions.push_back(with_filters(parse_filter(tokens_, captured())));
      add_block(statement, {"endfilter"}, false);
    } else if ((tag == "break" || tag == "continue") && is_in_loop_) {
      statement.kind = tag == "break" ? Kind::leave_loop : Kind::next_item;
    } else {
      constexpr std::array known = {"autoescape", "block", "extends", "from", "import", "include", "print"};
      if (std::ranges::count(known, tag) > 0) refuse("the tag " + tag);
      throw Error(Error::Kind::syntax, "the tag " + excerpt(tag) + " does not belong there", statement.line);
    }
  }

  void read_branch(Statement& statement) {
    statement.kind = Kind::branch;
    std::string next = "elif";
    while (next == "elif") {
      statement.expressions.push_back(parse_tuple(tokens_, /*with_choice=*/false));
      next = add_block(statement, {"endif", "elif", "else"}, is_in_loop_);
    }
    if (next == "else") add_block(statement, {"endif"}, is_in_loop_);
  }

  void read_loop(Statement& statement) {
    statement.kind = Kind::loop;
    statement.expressions.push_back(target());
    tokens_.expect("in");
    statement.expressions.push_back(parse_tuple(tokens_, /*with_choice=*/false));
    if (tokens_.skip("if")) statement.expressions.push_back(parse_expression(tokens_));
    if (tokens_.is_at("recursive")) refuse("a recursive loop");
    if (add_block(statement, {"endfor", "else"}, true) == "else") add_block(statement, {"endfor"}, is_in_loop_);
  }

  void read_assignment(Statement& statement) {
    statement.kind = Kind::assign;
    statement.expressions.push_back(target());
    if (tokens_.skip("=")) return statement.expressions.push_back(parse_tuple(tokens_));
    statement.expressions.push_back(with_filters(captured()));
    add_block(statement, {"endset"}, false);
  }

  void read_macro(Statement& statement, bool has_name) {
    statement.kind = has_name ? Kind::macro : Kind::call;
    statement.name = has_name ? tokens_.take_name() : "caller";
    if (has_name && !tokens_.is_at("(")) tokens_.fail_to_find("(");
    for (bool is_open = tokens_.skip("("); is_open && !tokens_.skip(")");) {
      Expression& parameter =
          statement.expressions.emplace_back(Expression{Expression::Kind::named, statement.line, tokens_.take_name()});
      if (tokens_.skip("=")) parameter.operands.push_back(parse_expression(tokens_));
      if (!tokens_.is_at(")")) tokens_.expect(",");
    }
    if (!has_name && statement.expressions.emplace_back(parse_expression(tokens_)).kind != Expression::Kind::call)
      tokens_.fail_to_find("a call");
    add_block(statement, {has_name ? "endmacro" : "endcall"}, false);
  }

  /// A `generation` block only marks text for `transformers`, and is a scope too.
  void read_scope(Statement& statement, const std::string& end) {
    statement.kind = Kind::scope;
    while (!tokens_.is_at("%}")) {
      if (!statement.expressions.empty()) tokens_.expect(",");
      statement.expressions.push_back(target());
      tokens_.expect("=");
      statement.expressions.push_back(parse_expression(tokens_));
    }
    add_block(statement, {end}, is_in_loop_);
  }

  /// A name, a namespace's attribute, or a tuple of targets.
  Expression target() {
    const Nested nested;
    Expression all{Expression::Kind::tuple, tokens_.peek().line};
    do {
      if (tokens_.skip("(")) {
        all.operands.push_back(target());
        tokens_.expect(")");
        continue;
      }
      Expression name{Expression::Kind::variable, all.line, tokens_.take_name()};
      if (tokens_.skip(".")) name = {Expression::Kind::attribute, all.line, {}, {name}, tokens_.take_name()};
      all.operands.push_back(std::move(name));
    } while (tokens_.skip(","));
    return all.operands.size() == 1 ? std::move(all.operands[0]) : std::move(all);
  }

  Expression captured() const { return {Expression::Kind::captured, tokens_.peek().line}; }

  Expression with_filters(Expression value) {
    while (tokens_.skip("|")) value = parse_filter(tokens_, std::move(value));
    return value;
  }

  TokenStream tokens_;
  bool is_in_loop_ = false;
};

}  // namespace

Block parse_template(std::string_view source) { return StatementParser(source).parse(); }

}  // namespace fettle::jinja
