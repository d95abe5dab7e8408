#pragma once

#include "core/base/progress.h"
#include "core/tasks/token_classification/outputs/words.h"
#include "core/tokenizer/tokenizer.h"

namespace fettle::token_classification {

struct TextToTag {
  std::string_view text;
  bool has_own_words = false;  ///< Its file has a tag for each word, and those words are what lies between its spaces.
};

/// The arrays of a `TokenTable`, each window's row, and the words that each window answers for.
///
/// Unless a text has its own, a word is what the tokenizer splits a text into. Where that leaves punctuation attached,
/// or a script has no spaces, a new word also starts between the tokens there.
///
/// Windows of one text overlap by a quarter, and short ones by up to a half. Each word belongs to the window in which
/// it is further from the edge.
ExampleStore windows_of_texts(const std::vector<TextToTag>& texts, const Tokenizer& tokenizer, int64_t max_length,
                              const OnProgress& on_progress);

}  // namespace fettle::token_classification
