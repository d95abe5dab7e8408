#pragma once

#include <cstddef>

/// Templates come with models, from anyone. These limits hold for one rendering.
namespace fettle::jinja {

inline constexpr size_t max_steps = 5'000'000;
inline constexpr size_t max_depth = 200;  ///< Of the source's nesting, of calls, and of lists within lists.
inline constexpr size_t max_memory_bytes = 256 << 20;  ///< All that it makes, even if it does not keep it.
inline constexpr size_t max_output_bytes = 16 << 20;   ///< And of any one text.

/// While it lives, work on its thread counts against the limits. Values charge it as they are made, so that no
/// operation can forget to.
class Budget {
 public:
  Budget();
  Budget(const Budget&) = delete;
  Budget& operator=(const Budget&) = delete;
  ~Budget();
};

void spend_steps(size_t count = 1);
/// For one pass over a text.
void spend_on_bytes(size_t bytes);
void spend_memory(size_t bytes);
void check_text_size(size_t bytes);
void check_depth(size_t depth);

/// One level of recursion.
class Nested {
 public:
  Nested();
  Nested(const Nested&) = delete;
  Nested& operator=(const Nested&) = delete;
  ~Nested();
};

}  // namespace fettle::jinja
