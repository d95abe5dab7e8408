#include "core/data/token_cache.h"

#include "core/base/environment.h"
#include "core/base/finding.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/data/cache_folder.h"
#include "core/digest/digest.h"
#include "core/unicode/unicode.h"

namespace fettle {
namespace {

/// Raise it when the same input starts to give another file.
constexpr std::string_view cache_version = "2";

/// For each code point of `plain`, which is `with_line_feeds(given)`, and for its end: the place in `given`.
std::vector<int32_t> places_as_given(std::string_view given, std::string_view plain) {
  std::vector<int32_t> places = {0};
  for (size_t at = 0, in_given = 0; at < plain.size();) {
    const size_t before = in_given;
    if (unicode::next(plain, at) == '\n') {
      const std::string_view ending = given.substr(in_given, 4);
      const size_t feed = ending.find_first_not_of('\r');
      in_given += feed != std::string_view::npos && ending[feed] == '\n' ? feed + 1 : 1;
      places.push_back(places.back() + static_cast<int32_t>(in_given - before));
    } else {
      unicode::next(given, in_given);
      places.push_back(places.back() + 1);
    }
  }
  return places;
}

}  // namespace

std::vector<PlacedToken> place_row(const Tokenizer& tokenizer, const TextPair& row, const Truncation& truncation) {
  const std::array given = {row.text, row.pair.value_or("")};
  const std::array plain = {with_line_feeds(given[0]), with_line_feeds(given[1])};
  std::vector<PlacedToken> tokens = tokenizer.encode_placed(
      plain[0], row.pair ? std::optional<std::string_view>(plain[1]) : std::nullopt, truncation);
  for (size_t text = 0; text < 2; ++text) {
    if (plain.at(text).size() == given.at(text).size()) continue;
    const std::vector<int32_t> places = places_as_given(given.at(text), plain.at(text));
    for (PlacedToken& token : tokens) {
      if (token.in_pair == (text == 1))
        std::tie(token.start, token.end) = std::pair(places[token.start], places[token.end]);
    }
  }
  return tokens;
}

Encoding encode_row(const Tokenizer& tokenizer, const TextPair& row, const Truncation& truncation) {
  const std::string pair = with_line_feeds(row.pair.value_or(""));
  return tokenizer.encode(with_line_feeds(row.text), row.pair ? std::optional<std::string_view>(pair) : std::nullopt,
                          truncation);
}

TokenRows tokenize_rows(const Tokenizer& tokenizer, const std::vector<TextPair>& rows, const Truncation& truncation,
                        const OnProgress& on_progress) {
  TokenRows tokens;
  const auto encode = [&](size_t i) { return encode_row(tokenizer, rows[i], truncation); };
  const auto take = [&](size_t /*i*/, Encoding& encoding) {
    // Many decoders put no token around a text, and an empty one still needs an answer.
    if (encoding.ids.empty()) encoding = {{tokenizer.id_for("eos_token").value_or(0)}, {0}};
    tokens.add(encoding.ids, encoding.types, encoding.truncated);
  };
  tokenize_in_rounds(rows.size(), 2048, encode, take, on_progress);
  return tokens;
}

fs::path cached_tokens(const Tokenizer& tokenizer, const std::vector<TextPair>& rows, const Truncation& truncation,
                       const OnProgress& on_progress) {
  Digest key = token_cache_key(tokenizer, truncation);
  for (const auto& [text, pair] : rows) key.add_field(text).add(pair ? "2" : "1").add_field(pair.value_or(""));
  return cached_tokens(key, [&] { return tokenize_rows(tokenizer, rows, truncation, on_progress).finish(); });
}

Digest token_cache_key(const Tokenizer& tokenizer, const Truncation& truncation) {
  Digest key;
  key.add_field(cache_version).add_field(tokenizer.to_json()).add_field(to_text(tokenizer.settings()));
  key.add_field(std::to_string(truncation.max_length)).add_field(std::to_string(static_cast<int>(truncation.keep)));
  return key;
}

fs::path cached_tokens(Digest& key, const std::function<ExampleStore()>& make) {
  fs::path file = cache_folder("tokens") / (key.hex() + ".safetensors");
  if (Findings damage; collect(damage, [&] { const TokenTable readable(file); })) {
    mark_as_used(file);
  } else {
    remove_unused(file.parent_path());
    make().save(file);
  }
  return file;
}

}  // namespace fettle
