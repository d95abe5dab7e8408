#pragma once

#include "core/tokenizer/pipeline.h"

namespace fettle::gguf {

/// Where a tokenizer in SentencePiece's style puts a space before a text.
enum class SpacePrefix { never, at_start, after_each_added_token };

/// A file names one of llama.cpp's built-in tokenizers, since it cannot describe one step by step.
struct TokenizerKind {
  bool reads_bytes;           ///< As GPT-2's does. If not, it is in SentencePiece's style.
  std::string pre_tokenizer;  ///< llama.cpp's name for how it splits a text into words.
  SpacePrefix prefix = SpacePrefix::never;
};

/// The one that works as a `tokenizer.json` describes. Throws if there is none, as a near one would give other ids.
TokenizerKind tokenizer_kind_of(const tokenizing::Description& description);

[[noreturn]] void refuse_tokenizer(const std::string& detail);

}  // namespace fettle::gguf
