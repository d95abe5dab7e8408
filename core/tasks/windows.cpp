#include "core/tasks/windows.h"

#include "core/examples/pieces.h"
#include "core/tasks/searching.h"

namespace fettle {

Ragged<float> outputs_by_row(const Task& task, const fs::path& tokens, Ragged<float> outputs) {
  if (const auto* searches = ability<Searches>(task)) return searches->rankings(ExampleStore::load(tokens), outputs);
  const auto* windows = ability<HasWindows>(task);
  if (windows != nullptr) return windows->join_windows(ExampleStore::load(tokens), outputs);
  return join_pieces(tokens, std::move(outputs));
}

}  // namespace fettle
