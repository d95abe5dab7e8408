#pragma once

#include "core/data/token_cache.h"
#include "core/tasks/embedding/outputs/rankings.h"

namespace fettle::embedding {

/// One row of a token file. `rankings.h` and `shared_texts.h` say what its arrays mean.
struct LaidOutRow {
  RowKind kind;
  std::string text;
  std::optional<std::string_view> pair = {};
  std::vector<int32_t> numbers = {};
  std::vector<int32_t> relevant = {};
  std::vector<float> grades = {};
  std::vector<int32_t> companions = {};
  std::vector<int32_t> text_numbers = {};  ///< Either every row has some, or none has.
};

/// The file of these rows in the cache.
fs::path tokenize_layout(const std::vector<LaidOutRow>& rows, const Tokenizer& tokenizer, const Truncation& truncation,
                         const OnProgress& on_progress);

/// The arrays of such a file without its tokens.
ExampleStore layout_of(const ExampleStore& tokens);

std::vector<int64_t> rows_of_kinds(const ExampleStore& layout, std::initializer_list<RowKind> kinds);

}  // namespace fettle::embedding
