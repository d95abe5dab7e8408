#pragma once

#include "core/data/dialogue_rows.h"

/// Reads preference pairs in TRL's, ShareGPT's and OpenAI's form.
namespace fettle {

/// Two whole dialogues. The assistant's turns within their common prompt have a weight of 0.
struct ParsedPreference {
  ParsedDialogue chosen;
  ParsedDialogue rejected;
  bool has_one_prompt = false;  ///< They agree up to a turn of the assistant's, and a turn of the user's comes before.
};

/// Never throws. The layout must have a column of rejected answers.
ParsedPreference read_preference(const Table& table, size_t row, const DialogueLayout& usual);

/// The turns of a pair's dialogue before its answer.
Dialogue prompt_of(const Dialogue& dialogue);
/// The text of all that follows, which may be several turns.
std::string completion_of(const Dialogue& dialogue);

}  // namespace fettle
