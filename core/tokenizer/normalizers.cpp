#include <openssl/evp.h>

#include "core/base/text.h"
#include "core/tokenizer/findings.h"
#include "core/tokenizer/pipeline.h"

namespace fettle::tokenizing {
namespace {

template <class Text>
Text without(const Text& text, bool (*unwanted)(char32_t)) {
  Text kept;
  for (size_t begin = 0, end = 0; begin < bytes_of(text).size(); begin = end) {
    if (const char32_t character = unicode::next(bytes_of(text), end); !unwanted(character))
      put_character(kept, character, text, begin);
  }
  return kept;
}

std::string ascii_lowered(const std::string& text) { return ascii_lower(text); }
TracedText ascii_lowered(const TracedText& text) { return {ascii_lower(text.text), text.origins}; }

Normalizer bert(const Description& description) {
  const bool clean = value_or(description, "clean_text", true);
  const bool chinese = value_or(description, "handle_chinese_chars", true);
  const bool lowercase = value_or(description, "lowercase", true);
  const bool strip_accents = value_or(description, "strip_accents", lowercase);
  return [=]<class Text>(const Text& text) -> Text {
    const std::string& bytes = bytes_of(text);
    Text result;
    for (size_t begin = 0, end = 0; begin < bytes.size(); begin = end) {
      while (end < bytes.size() && bytes[end] >= ' ' && bytes[end] <= '~') ++end;
      if (end > begin) {
        copy_bytes(result, text, begin, end);
        continue;
      }
      const char32_t character = unicode::next(bytes, end);
      if (clean && (character == 0xFFFD || unicode::is_control(character))) continue;
      const bool stands_alone = chinese && unicode::is_chinese(character);
      if (stands_alone) put_bytes(result, " ", text, begin);
      put_character(result, clean && unicode::is_space(character) ? U' ' : character, text, begin);
      if (stands_alone) put_bytes(result, " ", text, begin);
    }
    if (unicode::is_ascii(bytes_of(result))) return lowercase ? ascii_lowered(result) : result;
    if (strip_accents) result = without(normalized(result, unicode::Form::nfd), unicode::is_nonspacing_mark);
    return lowercase ? lowered(result) : result;
  };
}

Normalizer strip(const Description& description) {
  return [left = value_or(description, "strip_left", true),
          right = value_or(description, "strip_right", true)](const auto& text) {
    const std::string& bytes = bytes_of(text);
    size_t begin = 0;
    size_t end = bytes.size();
    for (size_t at = begin; left && at < end && unicode::is_space(unicode::next(bytes, at));) begin = at;
    for (size_t at = end; right && at > begin && unicode::is_space(unicode::previous(bytes, at));) end = at;
    return part_of(text, begin, end);
  };
}

Normalizer replace(const Description& description) {
  return [pattern = make_pattern(description.at("pattern")),
          content = description.at("content").get<std::string>()]<class Text>(const Text& text) {
    Text result;
    size_t done = 0;
    for (const unicode::Span match : pattern.find_all(bytes_of(text))) {
      copy_bytes(result, text, done, match.begin);
      put_bytes(result, content, text, std::max<size_t>(match.end, 1) - 1);
      done = match.end;
    }
    copy_bytes(result, text, done, bytes_of(text).size());
    return result;
  };
}

Normalizer sequence(const Description& description) {
  std::vector<Normalizer> steps;
  for (const Description& step : description.at("normalizers")) steps.push_back(make_normalizer(step));
  return [steps = std::move(steps)](auto text) {
    for (const Normalizer& step : steps) text = step(std::move(text));
    return text;
  };
}

std::string from_base64(const std::string& text) {
  std::string bytes(text.size(), '\0');
  const int size = EVP_DecodeBlock(reinterpret_cast<uint8_t*>(bytes.data()),
                                   reinterpret_cast<const uint8_t*>(text.data()), static_cast<int>(text.size()));
  if (size < 0) throw std::invalid_argument("its character map is not Base64");
  bytes.resize(size);
  return bytes;
}

}  // namespace

Normalizer make_normalizer(const Description& description) {
  if (description.is_null()) return [](auto text) { return text; };
  const std::string type = description.at("type");
  using enum unicode::Form;
  const std::map<std::string, unicode::Form> forms = {{"NFC", nfc}, {"NFD", nfd}, {"NFKC", nfkc}, {"NFKD", nfkd}};
  if (forms.contains(type)) return [form = forms.at(type)](const auto& text) { return normalized(text, form); };
  if (type == "BertNormalizer") return bert(description);
  if (type == "Lowercase") return [](const auto& text) { return lowered(text); };
  if (type == "StripAccents") return [](const auto& text) { return without(text, unicode::is_mark); };
  if (type == "Strip") return strip(description);
  if (type == "Replace") return replace(description);
  if (type == "Prepend") {
    return [prefix = description.at("prepend").get<std::string>()](auto text) {
      if (!bytes_of(text).empty()) prepend(text, prefix);
      return text;
    };
  }
  if (type == "Precompiled")
    return make_charsmap_normalizer(from_base64(value_or<std::string>(description, "precompiled_charsmap", "")));
  if (type == "Sequence") return sequence(description);
  fail(findings::tokenizer_unsupported({{"step", "normalizer"}, {"type", excerpt(type)}}));
}

}  // namespace fettle::tokenizing
