#pragma once

#include "core/base/progress.h"
#include "core/tasks/dataset.h"
#include "core/tokenizer/tokenizer.h"

namespace fettle {

/// How a tokenizer sees one table, row by row, with nothing cut.
struct TokenCounts {
  std::vector<uint32_t> lengths;
  std::vector<size_t> rows_with_unknown;
  uint64_t tokens = 0;  ///< Without the special ones.
  uint64_t unknown = 0;
  uint64_t words = 0;
  uint64_t bytes = 0;
};

struct ShownToken {
  std::string text;  ///< Its part of the decoded row. Of the tokens that share a character, the last has it.
  bool trained;
};

/// A model's tokenizer, for people to look through. It needs none of the weights.
class TokenView {
 public:
  TokenView(const Config& config, const OnProgress& on_progress);

  /// The `model.max_length` and `model.truncation` that a run with this config would have.
  Truncation truncation(const Task& task, const Config& config) const;
  /// On every core. Progress may throw to cancel.
  TokenCounts count(const Task& task, const Source& source, const OnProgress& on_progress) const;
  /// What the model's tokens and the length limit do to the rows. `counts` are per source.
  Findings review(const Dataset& dataset, const std::vector<TokenCounts>& counts, const Truncation& truncation,
                  const OnProgress& on_progress) const;
  /// A row's tokens as the model gets them, spelt for reading.
  std::vector<std::string> tokens_of(const Source& source, size_t row, const Truncation& truncation) const;
  /// The same for a task in which this model learns to predict tokens. Empty for any other, and for a row that the
  /// chat template refuses.
  std::vector<ShownToken> trained_tokens_of(const Task& task, const Source& source, size_t row,
                                            const Truncation& truncation) const;

 private:
  TokenView(const fs::path& folder, const Config& config);

  TokenCounts count_texts(const Source& source, const OnProgress& on_progress) const;

  Tokenizer tokenizer_;
  BackboneSpec backbone_;
  std::vector<std::string> spellings_;
  int32_t unknown_id_ = -1;
};

}  // namespace fettle
