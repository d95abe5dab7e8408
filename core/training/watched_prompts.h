#pragma once

#include "core/preflight/preflight.h"

namespace fettle {

/// The prompts that a model answers again and again while it is trained. Workers know them as tokens only.
class WatchedPrompts {
 public:
  /// The first validation rows that fit the model, or else training rows. None for a task that does not generate.
  explicit WatchedPrompts(const PreflightResult& checked);

  const std::vector<GenerationRequest>& requests() const { return requests_; }
  /// A worker's `samples` event with text in place of its tokens. Any other event stays as it is.
  Json in_words(Json event) const;

 private:
  Tokenizer tokenizer_;
  std::vector<GenerationRequest> requests_;
  Json described_ = Json::array();  ///< `row`, `prompt` and `reference` for each request.
};

}  // namespace fettle
