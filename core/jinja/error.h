#pragma once

#include <stdexcept>
#include <string>

namespace fettle::jinja {

class Error : public std::runtime_error {
 public:
  enum class Kind {
    syntax,
    unsupported,  ///< `jinja2` may know it. The message is its name.
    raised,       ///< By `raise_exception`.
    failed,       ///< Where Python would raise an exception.
    steps,        ///< This and the rest are limits, and the message is the limit's figure.
    depth,
    memory,
    output,
  };

  Error(Kind of_kind, const std::string& message, int at_line = 0)
      : std::runtime_error(message), kind(of_kind), line(at_line) {}

  Kind kind;
  int line;  ///< From 1. Code that works on values leaves it 0, and the evaluator fills it in.
};

[[noreturn]] inline void fail_with(const std::string& message) { throw Error(Error::Kind::failed, message); }
[[noreturn]] inline void refuse(const std::string& name) { throw Error(Error::Kind::unsupported, name); }

}  // namespace fettle::jinja
