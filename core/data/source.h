#pragma once

#include <map>
#include <set>

#include "core/data/dialogue_layout.h"
#include "core/examples/example_store.h"

namespace fettle {

/// One file of labelled texts.
struct Source {
  Table table;
  Columns columns;
  std::vector<size_t> rows;            ///< The table's rows that are used.
  ExampleStore targets;                ///< The right answer to each of those, in the arrays that the task chooses.
  std::map<size_t, Json> edited = {};  ///< The table's row → its new label, or null if it is dropped.
  std::optional<DialogueLayout> dialogues = {};  ///< For a task that reads each row as a dialogue.
  std::optional<Table> prompts = {};  ///< Where the text column holds messages: each row's prompt, as its text.
  std::set<size_t> by_model = {};     ///< The table's rows whose label is a model's guess. They are never held out.

  bool is_dropped(size_t row) const { return edited.contains(row) && edited.at(row).is_null(); }
  std::string_view text(size_t row) const { return prompts ? prompts->cell(row, 0) : text_cell(row); }
  std::string_view text_cell(size_t row) const { return table.cell(row, columns.text); }
  std::optional<std::string_view> pair(size_t row) const {
    return columns.pair ? std::optional(table.cell(row, *columns.pair)) : std::nullopt;
  }
};

}  // namespace fettle
