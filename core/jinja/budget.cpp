#include "core/jinja/budget.h"

#include "core/jinja/error.h"

namespace fettle::jinja {
namespace {

struct Spent {
  bool counts = false;
  size_t steps = 0;
  size_t memory = 0;
  size_t depth = 0;
};

thread_local Spent spent;

[[noreturn]] void reach_limit(Error::Kind kind, size_t figure) { throw Error(kind, std::to_string(figure)); }

}  // namespace

Budget::Budget() { spent = {.counts = true}; }
Budget::~Budget() { spent = {}; }

void spend_steps(size_t count) {
  if (!spent.counts) return;
  if (count > max_steps - spent.steps) reach_limit(Error::Kind::steps, max_steps);
  spent.steps += count;
}

void spend_on_bytes(size_t bytes) { spend_steps(bytes / 64); }

void spend_memory(size_t bytes) {
  if (!spent.counts) return;
  if (bytes > max_memory_bytes - spent.memory) reach_limit(Error::Kind::memory, max_memory_bytes);
  spent.memory += bytes;
}

void check_text_size(size_t bytes) {
  if (bytes > max_output_bytes) reach_limit(Error::Kind::output, max_output_bytes);
}

void check_depth(size_t depth) {
  if (depth > max_depth) reach_limit(Error::Kind::depth, max_depth);
}

Nested::Nested() {
  check_depth(spent.depth + 1);
  ++spent.depth;
}

Nested::~Nested() { --spent.depth; }

}  // namespace fettle::jinja
