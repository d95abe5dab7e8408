#include <charconv>

#include "core/base/text.h"
#include "core/tokenizer/findings.h"
#include "core/tokenizer/pipeline.h"

namespace fettle::tokenizing {
namespace {

/// With U+FFFD for what is not UTF-8.
std::string as_valid_text(std::string_view bytes) {
  std::string text;
  for (size_t at = 0; at < bytes.size();) unicode::append(text, unicode::next(bytes, at));
  return text;
}

/// `change` is given each token and its place.
Decoder for_each_token(std::function<std::string(std::string token, size_t place)> change) {
  return [change = std::move(change)](Words tokens) {
    for (size_t i = 0; i < tokens.size(); ++i) tokens[i] = change(std::move(tokens[i]), i);
    return tokens;
  };
}

Words decode_byte_level(const Words& tokens) {
  static const std::map<std::string, char, std::less<>> bytes_by_letter = [] {
    std::map<std::string, char, std::less<>> inverse;
    for (const std::string& letter : byte_alphabet()) inverse.emplace(letter, static_cast<char>(inverse.size()));
    return inverse;
  }();
  std::string bytes;
  for (const std::string_view token : tokens) {
    const size_t before = bytes.size();
    for (size_t begin = 0, end = 0; begin < token.size(); begin = end) {
      unicode::next(token, end);
      const auto byte = bytes_by_letter.find(token.substr(begin, end - begin));
      if (byte == bytes_by_letter.end()) {  // An added token is not spelt in that alphabet.
        bytes.replace(before, std::string::npos, token);
        break;
      }
      bytes += byte->second;
    }
  }
  return {as_valid_text(bytes)};
}

/// A run of byte tokens that is not UTF-8 as a whole becomes one U+FFFD for each.
Words decode_byte_tokens(Words tokens) {
  Words decoded;
  std::string run;
  const auto end_run = [&] {
    if (as_valid_text(run) != run)
      decoded.insert(decoded.end(), run.size(), "\uFFFD");
    else if (!run.empty())
      decoded.push_back(run);
    run.clear();
  };
  for (std::string& token : tokens) {
    if (const std::optional<char> byte = byte_of_token(token)) {
      run += *byte;
      continue;
    }
    end_run();
    decoded.push_back(std::move(token));
  }
  end_run();
  return decoded;
}

Decoder strip_decoder(const Description& description) {
  return for_each_token([mark = description.at("content").get<std::string>(), left = value_or(description, "start", 0),
                         right = value_or(description, "stop", 0)](std::string token, size_t) {
    for (int i = 0; i < left && !mark.empty() && token.starts_with(mark); ++i) token.erase(0, mark.size());
    for (int i = 0; i < right && !mark.empty() && token.ends_with(mark); ++i) token.resize(token.size() - mark.size());
    return token;
  });
}

Decoder metaspace_decoder(const Description& description) {
  const std::string mark = description.at("replacement");
  if (mark.empty()) throw std::invalid_argument("its mark for spaces is empty");
  const bool prepends =
      value_or<std::string>(description, "prepend_scheme",
                            value_or(description, "add_prefix_space", true) ? "always" : "never") != "never";
  return for_each_token([=](const std::string& token, size_t place) {
    return replace_all(token, mark, place == 0 && prepends ? "" : " ");
  });
}

Decoder wordpiece_decoder(const Description& description) {
  return for_each_token([prefix = value_or<std::string>(description, "prefix", "##"),
                         cleans = value_or(description, "cleanup", true)](std::string token, size_t place) {
    if (place > 0) token = token.starts_with(prefix) ? token.substr(prefix.size()) : ' ' + token;
    for (const std::string_view tight : {" .", " ?", " !", " ,", " n't", " 'm", " 's", " 've", " 're"}) {
      if (cleans) token = replace_all(token, tight, tight.substr(1));
    }
    return token;
  });
}

}  // namespace

std::optional<char> byte_of_token(std::string_view token) {
  uint8_t byte = 0;
  if (token.size() != 6 || !token.starts_with("<0x") || !token.ends_with('>')) return std::nullopt;
  if (std::from_chars(&token[3], &token[5], byte, 16).ptr != &token[5]) return std::nullopt;
  return static_cast<char>(byte);
}

Decoder make_decoder(const Description& description) {
  if (description.is_null()) return [](const Words& tokens) { return Words{join(tokens, " ")}; };
  const std::string type = description.at("type");
  if (type == "ByteLevel") return decode_byte_level;
  if (type == "ByteFallback") return decode_byte_tokens;
  if (type == "Fuse") return [](const Words& tokens) { return Words{join(tokens, "")}; };
  if (type == "Strip") return strip_decoder(description);
  if (type == "Metaspace") return metaspace_decoder(description);
  if (type == "WordPiece") return wordpiece_decoder(description);
  if (type == "Replace")
    return for_each_token(
        [replace = make_normalizer(description)](std::string token, size_t) { return replace(std::move(token)); });
  if (type != "Sequence") fail(findings::tokenizer_unsupported({{"step", "decoder"}, {"type", excerpt(type)}}));
  std::vector<Decoder> steps;
  for (const Description& step : description.at("decoders")) steps.push_back(make_decoder(step));
  return [steps = std::move(steps)](Words tokens) {
    for (const Decoder& step : steps) tokens = step(std::move(tokens));
    return tokens;
  };
}

}  // namespace fettle::tokenizing
