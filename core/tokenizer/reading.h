#pragma once

#include "core/base/finding.h"
#include "core/tokenizer/pipeline.h"
#include "core/tokenizer/tokenizer.h"

namespace fettle::tokenizing {

/// A folder's tokenizer, as two files that agree with each other.
struct Reading {
  Description description;  ///< `tokenizer.json`
  Description settings;     ///< `tokenizer_config.json`
  Findings warnings;
  Json model_config;
};

/// Settles what the files of a model's folder say, as `AutoTokenizer` does. It departs from that only where a class's
/// defaults would overrule a `tokenizer.json`, or where the class cannot work with the vocabulary.
Reading read_tokenizer(const fs::path& folder, TokenizerRules rules);

}  // namespace fettle::tokenizing
