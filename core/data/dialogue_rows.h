#pragma once

#include "core/data/dialogue.h"
#include "core/data/source.h"

/// Reads dialogues in OpenAI's, ShareGPT's and Alpaca's form, and from columns of prompts and answers.
namespace fettle {

/// Never throws. The answer may be missing. Of a preference pair, it is the chosen one.
ParsedDialogue read_dialogue(const Table& table, size_t row, const DialogueLayout& layout);

/// One dialogue by itself: a prompt, a list of messages, or an object that could be a row of a file.
ParsedDialogue read_dialogue(const Json& value, const Config& config = {});

/// A row of a source that has `dialogues`, as far as it can be read.
inline Dialogue dialogue_of(const Source& source, size_t row) {
  return read_dialogue(source.table, row, source.dialogues.value()).dialogue;
}

/// Rows that have the same thing wrong with them, and what the first has.
struct NotedRows {
  void add(size_t row, const std::string& found) {
    if (rows.empty()) detail = found;
    if (rows.empty() || rows.back() != row) rows.push_back(row);
  }

  std::vector<size_t> rows;
  std::string detail;
};

/// The error for a fault, which `rows` share. `detail` is that of the first.
Finding fault_finding(const Table& table, const std::vector<size_t>& rows, DialogueFault fault,
                      const std::string& detail);

}  // namespace fettle
