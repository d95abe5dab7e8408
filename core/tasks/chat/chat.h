#pragma once

#include "core/tasks/next_token_task.h"

namespace fettle::chat {

/// Teaches a decoder the assistant's turns of dialogues, which its chat template lays out.
///
/// `chat.cpp` reads and checks the dialogues, and `chat_tokens.cpp` makes and checks their tokens.
class Chat : public NextTokenTask {
 public:
  const TaskTraits& traits() const override;

  fs::path tokenize(const Dataset& dataset, const Tokenizer& tokenizer, const Truncation& truncation,
                    const OnProgress& on_progress) const override;
  RowEncoder encoder(const Tokenizer& tokenizer) const override;
  Findings review_tokens(const Dataset& dataset, const fs::path& tokens, const Tokenizer& tokenizer,
                         const BackboneSpec& decoder, int64_t max_length) const override;
};

TaskType task_type();

}  // namespace fettle::chat
