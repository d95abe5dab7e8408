#include <algorithm>

#include "core/jinja/syntax.h"

namespace fettle::jinja {
namespace {

class ExpressionParser {
 public:
  using Kind = Expression::Kind;
  using Operands = std::vector<Expression>;
  using Signs = std::initializer_list<std::string_view>;

  explicit ExpressionParser(TokenStream& tokens) : tokens_(tokens) {}

  Expression choice() {
    const Nested nested;
    Expression value = either();
    while (tokens_.skip("if")) {
      Operands operands = operands_of(either(), std::move(value));
      if (tokens_.skip("else")) operands.push_back(choice());
      value = make(Kind::choice, std::move(operands));
    }
    return value;
  }

  Expression tuple(bool with_choice) {
    Operands items;
    do {
      const bool may_end = tokens_.is_at(")") || (!items.empty() && (tokens_.is_at("}}") || tokens_.is_at("%}")));
      if (may_end) break;
      items.push_back(with_choice ? choice() : either());
      if (items.size() == 1 && !tokens_.is_at(",")) return std::move(items[0]);
    } while (tokens_.skip(","));
    return make(Kind::tuple, std::move(items));
  }

  Expression filter(Expression value) {
    std::string name = tokens_.take_name();
    Operands operands = operands_of(std::move(value));
    if (tokens_.skip("(")) add_arguments(operands);
    return make(Kind::filter, std::move(operands), std::move(name));
  }

 private:
  template <class... Each>
  static Operands operands_of(Each... each) {
    Operands operands;
    (operands.push_back(std::move(each)), ...);
    return operands;
  }

  Expression make(Kind kind, Operands operands, std::string name = {}) const {
    Expression made{kind, operands.empty() ? tokens_.peek().line : operands[0].line, std::move(name),
                    std::move(operands)};
    for (const Expression& operand : made.operands) made.height = std::max(made.height, operand.height + 1);
    check_depth(made.height);
    return made;
  }

  Expression constant(Value value) const { return {Kind::constant, tokens_.peek().line, {}, {}, std::move(value)}; }

  /// Operands of the next level with one of `signs` between them, in one node, so that a long sum is not a deep one.
  Expression chain(Kind kind, Signs signs, Expression (ExpressionParser::*operand)()) {
    Operands operands = operands_of((this->*operand)());
    while (true) {
      const bool is_not_in = kind == Kind::comparison && tokens_.is_at("not") && tokens_.is_at("in", 1);
      if (is_not_in) tokens_.take();
      if (std::ranges::none_of(signs, [&](std::string_view sign) { return tokens_.is_at(sign); })) break;
      std::string sign = (is_not_in ? "not " : "") + tokens_.take().text;
      operands.push_back(make(Kind::named, operands_of((this->*operand)()), std::move(sign)));
    }
    return operands.size() == 1 ? std::move(operands[0]) : make(kind, std::move(operands));
  }

  Expression either() { return chain(Kind::either, {"or"}, &ExpressionParser::both); }
  Expression both() { return chain(Kind::both, {"and"}, &ExpressionParser::negation); }

  Expression negation() {
    if (!tokens_.skip("not"))
      return chain(Kind::comparison, {"==", "!=", "<", "<=", ">", ">=", "in"}, &ExpressionParser::sum);
    const Nested nested;
    return make(Kind::negation, operands_of(negation()));
  }

  Expression sum() { return chain(Kind::arithmetic, {"+", "-"}, &ExpressionParser::concatenation); }
  Expression concatenation() { return chain(Kind::arithmetic, {"~"}, &ExpressionParser::product); }
  Expression product() { return chain(Kind::arithmetic, {"*", "/", "//", "%"}, &ExpressionParser::power); }
  Expression power() { return chain(Kind::arithmetic, {"**"}, &ExpressionParser::filtered); }

  Expression filtered() {
    Expression value = signed_value();
    while (tokens_.is_at("|") || tokens_.is_at("is")) {
      const bool is_filter = tokens_.take().text == "|";
      value = is_filter ? filter(std::move(value)) : test(std::move(value));
    }
    return value;
  }

  Expression signed_value() {
    if (!tokens_.is_at("-") && !tokens_.is_at("+")) return with_suffixes(primary());
    const Nested nested;
    std::string sign = tokens_.take().text;
    return make(Kind::arithmetic,
                operands_of(constant(int64_t{0}), make(Kind::named, operands_of(signed_value()), std::move(sign))));
  }

  Expression test(Expression value) {
    const bool is_negated = tokens_.skip("not");
    std::string name = tokens_.take_name();
    Operands operands = operands_of(std::move(value));
    const Token::Kind next = tokens_.peek().kind;
    const bool has_bare_argument =
        next == Token::Kind::literal || tokens_.is_at("[") || tokens_.is_at("{") ||
        (next == Token::Kind::name && !tokens_.is_at("else") && !tokens_.is_at("or") && !tokens_.is_at("and"));
    if (tokens_.skip("(")) {
      add_arguments(operands);
    } else if (has_bare_argument) {
      operands.push_back(with_suffixes(primary()));
    }
    Expression made = make(Kind::test, std::move(operands), std::move(name));
    return is_negated ? make(Kind::negation, operands_of(std::move(made))) : std::move(made);
  }

  /// Calls `read_one` for each member of a list that has been opened.
  template <class Read>
  void read_until(std::string_view closing, const Read& read_one) {
    while (!tokens_.skip(closing)) {
      read_one();
      if (!tokens_.is_at(closing)) tokens_.expect(",");
    }
  }

  void add_arguments(Operands& operands) {
    read_until(")", [&] {
      if (tokens_.is_at("*") || tokens_.is_at("**")) refuse("the unpacking of arguments");
      if (!tokens_.is_at("=", 1)) return operands.push_back(choice());
      std::string name = tokens_.take_name();
      tokens_.take();
      operands.push_back(make(Kind::named, operands_of(choice()), std::move(name)));
    });
  }

  Expression with_suffixes(Expression value) {
    while (tokens_.is_at(".") || tokens_.is_at("[") || tokens_.is_at("(")) {
      const char suffix = tokens_.take().text[0];
      Operands operands = operands_of(std::move(value));
      if (suffix == '(') {
        add_arguments(operands);
        value = make(Kind::call, std::move(operands));
      } else if (suffix == '[') {
        value = subscript(std::move(operands));
      } else if (tokens_.peek().value.is_whole()) {
        operands.push_back(constant(tokens_.take().value));
        value = make(Kind::item, std::move(operands));
      } else {
        value = make(Kind::attribute, std::move(operands));
        value.value = tokens_.take_name();
      }
    }
    return value;
  }

  Expression subscript(Operands operands) {
    if (tokens_.is_at("]")) tokens_.fail_to_find("a key");
    do {
      operands.push_back(tokens_.is_at(":") || tokens_.is_at("]") ? constant(nullptr) : choice());
    } while (operands.size() < 4 && tokens_.skip(":"));
    tokens_.expect("]");
    if (operands.size() == 3) operands.push_back(constant(nullptr));
    const Kind kind = operands.size() == 2 ? Kind::item : Kind::slice;
    return make(kind, std::move(operands));
  }

  Expression word() {
    const Token& token = tokens_.take();
    if (token.text == "true" || token.text == "True") return constant(true);
    if (token.text == "false" || token.text == "False") return constant(false);
    if (token.text == "none" || token.text == "None") return constant(nullptr);
    return {Kind::variable, token.line, token.text};
  }

  Expression primary() {
    if (tokens_.peek().kind == Token::Kind::name) return word();
    if (tokens_.peek().value.is_number()) return constant(tokens_.take().value);
    if (tokens_.peek().kind == Token::Kind::literal) {
      std::string text;
      while (tokens_.peek().value.is(Value::Type::text)) text += tokens_.take().value.text();
      return constant(std::move(text));
    }
    if (tokens_.skip("(")) {
      Expression inner = tuple(true);
      tokens_.expect(")");
      return inner;
    }
    Operands members;
    if (tokens_.skip("[")) {
      read_until("]", [&] { members.push_back(choice()); });
      return make(Kind::list, std::move(members));
    }
    if (!tokens_.skip("{")) tokens_.fail_to_find("a value");
    read_until("}", [&] {
      members.push_back(choice());
      tokens_.expect(":");
      members.push_back(choice());
    });
    return make(Kind::dict, std::move(members));
  }

  TokenStream& tokens_;
};

}  // namespace

Expression parse_expression(TokenStream& tokens) { return ExpressionParser(tokens).choice(); }
Expression parse_tuple(TokenStream& tokens, bool with_choice) { return ExpressionParser(tokens).tuple(with_choice); }
Expression parse_filter(TokenStream& tokens, Expression value) {
  return ExpressionParser(tokens).filter(std::move(value));
}

}  // namespace fettle::jinja
