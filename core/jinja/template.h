#pragma once

#include "core/jinja/value.h"

/// The part of Jinja that chat templates use, set up as `transformers` sets up `jinja2`. A template reaches nothing but
/// the values that it is given.
namespace fettle::jinja {

inline constexpr size_t max_source_bytes = 1 << 20;

struct Rendering {
  /// What one round of a loop wrote.
  struct Round {
    const void* item;  ///< Its `Value::identity`.
    size_t begin;
    size_t end;
  };

  std::string text;
  /// Of the outermost loops over dictionaries that write straight to the text, if they wrote anything.
  std::vector<Round> rounds;
};

struct Statement;

/// Cheap to copy, and safe to render from several threads. Both steps throw an `Error`.
class Template {
 public:
  explicit Template(std::string_view source);

  Rendering render(const Namespace& variables) const;

 private:
  std::shared_ptr<const std::vector<Statement>> body_;
};

}  // namespace fettle::jinja
