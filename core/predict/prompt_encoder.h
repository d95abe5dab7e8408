#pragma once

#include "core/data/dialogue.h"
#include "core/plan/generation.h"
#include "core/predict/generation_options.h"
#include "core/preflight/loaded_model.h"
#include "core/tasks/task.h"
#include "core/templates/chat_template.h"

namespace fettle {

/// `config`, with what the model's training did to dialogues unless it says otherwise.
Config config_for_prompts(Config config, const LoadedModel& model);

/// Turns dialogues into what a worker is asked.
class PromptEncoder {
 public:
  /// `config` may choose the template. Its `data.task` decides whether a lone text is a user's turn or is continued,
  /// and by default the model's task does. Throws if the model cannot generate.
  PromptEncoder(const LoadedModel& model, const Task& task, const Config& config);

  /// A final turn of the assistant is left out. A sample depends only on the seed and `row`. Throws if the prompt is
  /// empty or too long, or if the template refuses it.
  GenerationRequest request(Dialogue dialogue, const GenerationOptions& options, int64_t row) const;
  GenerationRequest request(std::vector<int32_t> prompt, const GenerationOptions& options, int64_t row) const;
  /// The final turn as the model should write it, which for tool calls depends on the template.
  std::string reference(const Dialogue& dialogue) const;

  bool continues_text() const { return continues_text_; }
  const Tokenizer& tokenizer() const { return tokenizer_; }
  /// About the model's own settings for generating.
  Findings warnings() const;

 private:
  const ChatTemplate& chat_template() const;

  Tokenizer tokenizer_;
  int64_t max_length_;
  bool continues_text_;
  mutable std::optional<ChatTemplate> template_;  ///< Made on first use, since plain text needs none.
};

}  // namespace fettle
