// WordPiece: the longest known piece first, and one unknown token for a word that cannot be covered.

#include "core/tokenizer/vocabulary.h"

namespace fettle::tokenizing {

WordModel make_wordpiece(const Description& description) {
  Vocabulary vocabulary(description.at("vocab"));
  const int32_t unknown = vocabulary.at(description.at("unk_token"));
  const auto continuation = value_or<std::string>(description, "continuing_subword_prefix", "##");
  const auto max_characters = value_or<int64_t>(description, "max_input_chars_per_word", 100);

  return [=, vocabulary = std::move(vocabulary)](std::string_view word, Ids& ids, Places* places) {
    const size_t before = ids.size();
    const auto give_up = [&] {
      ids.resize(before);
      ids.push_back(unknown);
      if (places != nullptr) *places = {{0, word.size()}};
    };
    if (std::count_if(word.begin(), word.end(), [](char byte) { return (byte & 0xC0) != 0x80; }) > max_characters)
      return give_up();
    std::string rest(word);
    for (size_t prefix = 0; rest.size() > prefix; prefix = continuation.size()) {
      std::optional<int32_t> id;
      size_t end = rest.size();
      while (end > prefix && !(id = vocabulary.find(std::string_view(rest).substr(0, end))))
        unicode::previous(rest, end);
      if (!id) return give_up();
      ids.push_back(*id);
      if (places != nullptr) places->push_back({word.size() + prefix - rest.size(), word.size() + end - rest.size()});
      rest.replace(0, end, continuation);
    }
  };
}

}  // namespace fettle::tokenizing
