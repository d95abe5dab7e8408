#pragma once

#include "core/base/parallel.h"
#include "core/base/progress.h"
#include "core/digest/digest.h"
#include "core/examples/token_table.h"
#include "core/tokenizer/tokenizer.h"

namespace fettle {

struct TextPair {
  std::string_view text;
  std::optional<std::string_view> pair;
};

/// Every kind of line end counts as one line feed, so that a text's tokens do not depend on who saved it.
Encoding encode_row(const Tokenizer& tokenizer, const TextPair& row, const Truncation& truncation);
/// The same tokens, with their places in the texts as they were given.
std::vector<PlacedToken> place_row(const Tokenizer& tokenizer, const TextPair& row, const Truncation& truncation = {});

/// Calls `encode` with every number below `count`, on every core, and gives `take` each number and its result in order.
template <class Encode, class Take>
void tokenize_in_rounds(size_t count, size_t rows_per_core, const Encode& encode, const Take& take,
                        const OnProgress& on_progress) {
  const size_t rows_per_round = rows_per_core * usable_cores();
  for (size_t first = 0; first < count; first += rows_per_round) {
    std::vector<decltype(encode(first))> results(std::min(rows_per_round, count - first));
    in_parallel(results.size(), [&](size_t i) { results[i] = encode(first + i); });
    for (size_t i = 0; i < results.size(); ++i) take(first + i, results[i]);
    on_progress({Progress::Activity::tokenizing, "", first + results.size(), count});
  }
}

/// Tokenizes on every core.
TokenRows tokenize_rows(const Tokenizer& tokenizer, const std::vector<TextPair>& rows, const Truncation& truncation,
                        const OnProgress& on_progress);

/// The file of these rows' tokens in the user's cache. It is named by all that decides its content, so an edited file
/// or tokenizer can never be served stale tokens.
fs::path cached_tokens(const Tokenizer& tokenizer, const std::vector<TextPair>& rows, const Truncation& truncation,
                       const OnProgress& on_progress);

/// For a task that makes its tokens itself. It adds its rows to this key, and `make` runs unless the cache has them.
Digest token_cache_key(const Tokenizer& tokenizer, const Truncation& truncation);
fs::path cached_tokens(Digest& key, const std::function<ExampleStore()>& make);

}  // namespace fettle
