#include "core/tokenizer/stream_decoder.h"

#include "core/tokenizer/spellings.h"

namespace fettle {

StreamDecoder::StreamDecoder(Tokenizer tokenizer, Specials specials)
    : tokenizer_(std::move(tokenizer)), specials_(specials) {}

std::string StreamDecoder::push(int32_t id) {
  const tokenizing::Spellings& spellings = tokenizer_.spellings();
  if (!spellings.is_shown(id, specials_ == Specials::skip)) return "";
  window_.push_back(id);
  // One bad byte spoils its whole run of byte tokens, so a run is settled only by the token after it.
  return spellings.is_byte(id) ? "" : take_whole();
}

std::string StreamDecoder::take_whole() { return tokenizer_.decode(window_).ends_with("\uFFFD") ? "" : finish(); }

std::string StreamDecoder::finish() {
  if (window_.size() == returned_) return "";
  const std::string text = tokenizer_.decode(window_);
  const size_t known = tokenizer_.decode(std::span(window_).first(returned_)).size();
  window_.erase(window_.begin(), window_.begin() + static_cast<ptrdiff_t>(returned_));
  returned_ = window_.size();
  return text.substr(std::min(known, text.size()));
}

std::vector<std::string> Tokenizer::pieces(std::span<const int32_t> ids) const {
  StreamDecoder decoder(*this, Specials::keep);
  std::vector<std::string> parts;
  for (const int32_t id : ids) {
    parts.push_back(decoder.push(id));
    if (spellings().is_byte(id)) parts.back() = decoder.take_whole();
  }
  if (!parts.empty()) parts.back() += decoder.finish();
  return parts;
}

}  // namespace fettle
