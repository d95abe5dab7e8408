#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/base/json.h"
#include "core/tokenizer/traced_text.h"

/// The steps of a `tokenizer.json`, each built from its part of that file.
namespace fettle::tokenizing {

/// Keyed by a tree, because a vocabulary is too large for the linear look-up of `fettle::Json`.
using Description = nlohmann::json;
using Ids = std::vector<int32_t>;
using Words = std::vector<std::string>;

using Normalizer = Step<std::string, TracedText>;
/// Splits each word further. The flag says whether the first one opens the whole text.
using PreTokenizer = Step<Words, std::vector<TracedText>, bool>;
using Places = std::vector<unicode::Span>;
/// Appends the ids of one word. `places` is null, or is empty and gets the bytes of the word that each id stands for.
using WordModel = std::function<void(std::string_view word, Ids& ids, Places* places)>;
/// Turns the spellings of tokens into parts of a text.
using Decoder = std::function<Words(Words)>;

Normalizer make_normalizer(const Description& description);
/// SentencePiece's compiled table of replacements.
Normalizer make_charsmap_normalizer(const std::string& table);
PreTokenizer make_pre_tokenizer(const Description& description);
WordModel make_wordpiece(const Description& description);
WordModel make_bpe(const Description& description);
WordModel make_unigram(const Description& description);
Decoder make_decoder(const Description& description);

/// Each byte as a printable character: itself where it is one in Latin-1, else the next free one from U+0100.
std::array<std::string, 256> byte_alphabet();
/// Whether a tokenizer's vocabulary is spelt in that alphabet.
inline bool reads_bytes(const Description& description) {
  return value_or(description, "pre_tokenizer", Description()).dump().find("ByteLevel") != std::string::npos;
}

/// Early files do not name their model's type.
inline std::string model_type_of(const Description& model) {
  const char* shape = model.contains("merges") ? "BPE" : "WordPiece";
  return value_or<std::string>(model, "type", model.at("vocab").is_array() ? "Unigram" : shape);
}

/// A setting that is true or false.
inline bool flag(const Description& settings, const char* key, bool fallback) {
  const auto value = value_or<Description>(settings, key, fallback);
  if (!value.is_boolean()) throw std::invalid_argument(std::string(key) + " must be true or false");
  return value;
}

/// From `{"String": …}` or `{"Regex": …}`.
inline unicode::Pattern make_pattern(const Description& description) {
  const bool literal = description.contains("String");
  return {description.at(literal ? "String" : "Regex").get<std::string>(), literal};
}

/// The name of the token that stands for one byte, such as `<0x0A>`.
inline std::string byte_token(char byte) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  const auto value = static_cast<uint8_t>(byte);
  return {'<', '0', 'x', digits[value / 16], digits[value % 16], '>'};
}
/// The way back. Nothing for any other token.
std::optional<char> byte_of_token(std::string_view token);

}  // namespace fettle::tokenizing
