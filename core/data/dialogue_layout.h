#pragma once

#include "core/data/columns.h"

/// Which columns of a table make up its dialogues. `core/data/dialogue_rows.h` reads them.
namespace fettle {

/// Whether a table must hold answers. One that is only to be answered need not.
enum class Answers { required, optional };

/// The columns that the config names, or else those that look like it. `text` has the prompts or the messages, and
/// `pair` any input that follows a prompt. The one label column has the answers. It is `text` again where the messages
/// hold them, and is absent only if they are optional.
Columns choose_dialogue_columns(const Table& table, const Config& config, Answers answers, Findings& found);

/// Whether it has columns of chosen and rejected answers, and the config names no other labels.
bool is_laid_out_for_preference(const Table& table, const Config& config);
/// The two label columns have the chosen and the rejected answers. `text` is the first of them again where each answer
/// comes with the prompt before it.
Columns choose_preference_columns(const Table& table, const Config& config, Findings& found);

struct DialogueLayout {
  /// Looks at the first rows, and finds the further columns by their names.
  static DialogueLayout of(const Table& table, const Columns& columns, const Config& config);

  bool uses(size_t column) const;
  bool has_lists_in(size_t column) const;

  size_t prompt = 0;
  std::optional<size_t> input;
  std::optional<size_t> answer;    ///< Nothing if the prompt's column holds all that there is.
  std::optional<size_t> rejected;  ///< Of a preference pair, whose chosen answer is the one above.
  std::optional<size_t> system;
  std::optional<size_t> tools;
  std::optional<size_t> history;  ///< Alpaca's earlier pairs of a prompt and an answer.
  bool prompt_has_messages = false;
  bool answer_has_messages = false;
  bool rejected_has_messages = false;
  bool merges_system = false;    ///< See `data.system_turns`.
  bool mends_line_ends = false;  ///< In a CSV file or a workbook, they depend on who saved it.
};

/// Whether most of the first cells of a column are lists of messages.
bool holds_messages(const Table& table, size_t column);

}  // namespace fettle
