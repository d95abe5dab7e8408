#include "core/tokenizer/spellings.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/tokenizer/findings.h"

namespace fettle::tokenizing {

Spellings::Spellings(const Description& description) : spells_bytes_(reads_bytes(description)) {
  const Description& vocabulary = description.at("model").at("vocab");
  by_id_.reserve(vocabulary.size());
  if (vocabulary.is_array()) {
    for (const Description& piece : vocabulary)
      by_id_.emplace(static_cast<int32_t>(by_id_.size()), Spelling{piece.at(0)});
  } else {
    for (const auto& item : vocabulary.items()) by_id_[item.value().get<int32_t>()] = {item.key()};
  }
  for (const Description& token : value_or(description, "added_tokens", Description::array())) {
    const int32_t id = token.at("id");
    by_id_[id] = {token.at("content"), value_or(token, "special", false)};
    added_[by_id_[id].text] = id;
  }
  Findings problems;
  try {
    collect(problems, [&] { decoder_ = make_decoder(value_or(description, "decoder", Description())); });
  } catch (const std::exception& error) {
    problems.push_back(findings::tokenizer_invalid({{"detail", excerpt(error.what(), 200)}}));
  }
  if (!decoder_) decoder_ = [problems](const Words&) -> Words { throw Failure(problems); };
}

std::string Spellings::decode(std::span<const int32_t> ids, bool skips_special) const {
  Words tokens;
  for (const int32_t id : ids) {
    if (is_shown(id, skips_special)) tokens.push_back(by_id_.at(id).text);
  }
  return join(decoder_(std::move(tokens)), "");
}

bool Spellings::is_shown(int32_t id, bool skips_special) const {
  const auto found = by_id_.find(id);
  return found != by_id_.end() && !(skips_special && found->second.is_special);
}

bool Spellings::is_byte(int32_t id) const { return by_id_.contains(id) && byte_of_token(by_id_.at(id).text); }

size_t Spellings::width(std::span<const int32_t> ids) const {
  size_t sum = 0;
  for (const int32_t id : ids) {
    const auto found = by_id_.find(id);
    const std::string_view text = found == by_id_.end() ? std::string_view() : found->second.text;
    const auto is_lead = [](char byte) { return (byte & 0xC0) != 0x80; };
    sum += spells_bytes_ ? std::ranges::count_if(text, is_lead) : (byte_of_token(text) ? 1 : std::ssize(text));
  }
  return sum;
}

std::optional<int32_t> Spellings::added_id(const std::string& text) const {
  const auto found = added_.find(text);
  return found == added_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace fettle::tokenizing
