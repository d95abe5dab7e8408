#pragma once

#include "core/templates/chat_template.h"
#include "core/templates/dialogue_renderer.h"

namespace fettle {

/// Finds the answers in what a template writes. An answer is all that the model would have to write after the
/// generation prompt, up to and with its end token.
///
/// Comparing the renderings of ever longer dialogues would not do, because many templates write a turn differently
/// once another follows it. That is only the way for a template whose loop over the messages cannot be followed.
class AnswerFinder {
 public:
  /// Learns the template's header and end token from a short dialogue. Throws a `jinja::Error` at a limit.
  AnswerFinder(DialogueRenderer renderer, const Tokenizer& tokenizer, std::vector<int32_t> end_ids);

  /// The text, the answers and what was left out.
  RenderedChat find(const Json& messages, const Json& tools) const;

  const DialogueRenderer& renderer() const { return renderer_; }
  /// Those that were given, and the template's own.
  const std::vector<int32_t>& end_ids() const { return end_ids_; }

 private:
  void learn_from_probe(const Tokenizer& tokenizer);
  /// Sets the assistant's turns, without their headers, by comparing renderings.
  void locate_by_prefixes(const Json& messages, const Json& tools, DialogueText& rendered) const;
  AnswerPlace place_in(const DialogueText& rendered, size_t number, const Json& message) const;

  DialogueRenderer renderer_;
  std::vector<int32_t> end_ids_;
  std::vector<std::string> end_texts_;
  std::string header_;  ///< What an answer's turn shares with the generation prompt.
  bool follows_loop_ = true;
};

}  // namespace fettle
