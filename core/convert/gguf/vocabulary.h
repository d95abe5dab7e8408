#pragma once

#include "core/convert/gguf/container.h"
#include "core/templates/chat_template.h"

namespace fettle::gguf {

/// A tokenizer, with its chat template and end tokens, as llama.cpp wants it described.
struct Vocabulary {
  Metadata settings;
  std::string added_start;              ///< The token that llama.cpp puts before a prompt by itself, if any.
  std::vector<std::string> end_tokens;  ///< llama.cpp is told of the first `most_end_tokens`.
  /// Whether added tokens swallow the white space after them, in the way that llama.cpp knows from Phi-3.
  bool strips_as_phi3 = false;
};

inline constexpr size_t most_end_tokens = 3;

/// `size` is the model's number of embeddings. `chat` is null for a model that continues plain text. Throws if
/// llama.cpp would give other ids.
Vocabulary describe_vocabulary(const Tokenizer& tokenizer, int64_t size, const ChatTemplate* chat);

}  // namespace fettle::gguf
