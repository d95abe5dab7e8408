#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/base/finding.h"
#include "core/tokenizer/chat_files.h"

namespace fettle {

namespace tokenizing {
class Spellings;
}

/// What a text that is too long keeps.
enum class Keep { head, tail, both };

Keep keep_named(std::string_view name);

struct Truncation {
  int64_t max_length = INT64_MAX;  ///< Special tokens included.
  Keep keep = Keep::head;
};

struct Encoding {
  std::vector<int32_t> ids;
  std::vector<uint8_t> types;
  bool truncated = false;
};

/// A token with its place in the text, as `offsets` and `word_ids` in `tokenizers`.
struct PlacedToken {
  int32_t id = 0;
  int32_t start = 0;  ///< In code points.
  int32_t end = 0;
  int32_t word = -1;  ///< Counts the words that the text was split into; -1 for a token that was put around the text.
  uint8_t type = 0;
  bool in_pair = false;  ///< It is of the second text.
};

/// A stretch of a text, in bytes.
struct ByteRange {
  size_t begin = 0;
  size_t end = 0;

  bool operator==(const ByteRange&) const = default;
};

struct MarkedIds {
  std::vector<int32_t> ids;
  std::vector<uint8_t> marked;  ///< 1 or 0 for each id.
};

/// What decoding does with special tokens.
enum class Specials { keep, skip };

enum class TokenizerRules {
  transformers,  ///< The settings beside a `tokenizer.json` apply, as they do in `AutoTokenizer`.
  file_alone,    ///< As in runs of format 1.
};

/// Gives the ids that `transformers` gives. Needs no file once it is made, and is safe to use from several threads.
class Tokenizer {
 public:
  /// From the `tokenizer.json` in a model's folder, or from the older files that stand in for it.
  explicit Tokenizer(const std::filesystem::path& folder, TokenizerRules rules = TokenizerRules::transformers);

  Encoding encode(std::string_view text, std::optional<std::string_view> pair = {},
                  const Truncation& truncation = {}) const;

  /// The same tokens, more slowly.
  std::vector<PlacedToken> encode_placed(std::string_view text, std::optional<std::string_view> pair = {},
                                         const Truncation& truncation = {}) const;

  /// As with `add_special_tokens=False`. A token is marked if it has a byte in one of `ranges`, which are in order.
  MarkedIds encode_bare(std::string_view text, std::span<const ByteRange> ranges = {}) const;

  /// As `decode` in `transformers`, without its clean-up of spaces. An id that no token has gives nothing.
  std::string decode(std::span<const int32_t> ids, Specials specials = Specials::keep) const;
  /// Each token's part of the decoded text, in whole characters. Of the tokens that share a character, the last has it.
  std::vector<std::string> pieces(std::span<const int32_t> ids) const;

  /// The id of an added token, such as `<|im_end|>`.
  std::optional<int32_t> added_id(const std::string& text) const;
  /// The id of the special token with a role, such as "eos_token" or "pad_token".
  std::optional<int32_t> id_for(const char* role) const;

  /// One more than the highest id.
  int64_t size() const;
  int64_t special_token_count(bool pair) const;
  /// The text of a `tokenizer.json` for this tokenizer, with padding and truncation off.
  const std::string& to_json() const;
  /// The `tokenizer_config.json` with which `transformers` reads `to_json()` as this tokenizer.
  const Json& settings() const;
  /// Where its files contradict each other.
  const Findings& warnings() const;

  const ChatFiles& chat_files() const { return *chat_files_; }
  Tokenizer with(ChatFiles chat_files) const;

 private:
  friend class StreamDecoder;

  const tokenizing::Spellings& spellings() const;

  struct Pipeline;
  std::shared_ptr<const Pipeline> pipeline_;
  std::shared_ptr<const ChatFiles> chat_files_;
};

}  // namespace fettle
