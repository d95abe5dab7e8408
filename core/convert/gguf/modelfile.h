#pragma once

#include "core/convert/gguf/vocabulary.h"

namespace fettle::gguf {

struct ModelfileSettings {
  std::string file;  ///< The GGUF file beside it.
  int64_t context;
  double repetition_penalty;
  bool merges_system_turns;  ///< Into the user's turn, as `data.system_turns` can ask.
};

/// The text from which `ollama create` makes a model that answers as Fettle does. `chat` is null for a model that
/// continues plain text. `found` gains a warning if the template could be carried over only in part.
std::string modelfile_text(const ModelfileSettings& settings, const Vocabulary& vocabulary, const ChatTemplate* chat,
                           Findings& found);

}  // namespace fettle::gguf
