#pragma once

#include "core/data/dialogue.h"
#include "core/tasks/next_token_task.h"
#include "core/templates/chat_template.h"

namespace fettle {

/// What the tasks share whose rows are dialogues: how those become tokens, and what the chat template and the length
/// limit do to them.
class DialogueTask : public NextTokenTask {
 public:
  fs::path tokenize(const Dataset& dataset, const Tokenizer& tokenizer, const Truncation& truncation,
                    const OnProgress& on_progress) const override;
  RowEncoder encoder(const Tokenizer& tokenizer) const override;
  Findings review_tokens(const Dataset& dataset, const fs::path& tokens, const Tokenizer& tokenizer,
                         const BackboneSpec& decoder, int64_t max_length) const override;
  void record_choices(const Tokenizer& tokenizer, Config& resolved) const override;

  /// Each becomes one sequence of the row's example.
  virtual std::vector<Dialogue> dialogues_in(const Source& source, size_t row) const = 0;
  /// One for each dialogue, whole, with the tokens marked that count in the loss.
  virtual std::vector<RenderedChat> render(const ChatTemplate& chat_template,
                                           const std::vector<Dialogue>& dialogues) const = 0;
};

/// Those that every such task takes.
OptionList dialogue_options();

}  // namespace fettle
