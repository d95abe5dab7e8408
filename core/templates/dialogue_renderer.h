#pragma once

#include "core/jinja/template.h"
#include "core/tokenizer/tokenizer.h"

namespace fettle {

struct DialogueText {
  std::string_view of(ByteRange range) const {
    return std::string_view(text).substr(range.begin, range.end - range.begin);
  }

  std::string text;
  /// For each message, what the template's loop wrote for it. Empty where that is nothing, or cannot be told.
  std::vector<ByteRange> turns;
};

/// One template, with the variables that `apply_chat_template` gives it. Both steps throw a `jinja::Error`.
class DialogueRenderer {
 public:
  DialogueRenderer(std::string_view source, const Tokenizer& tokenizer, const std::string& date);

  /// Of the first `count` messages. With `asks`, it ends with the generation prompt.
  DialogueText render(const Json& messages, const Json& tools, bool asks, size_t count = SIZE_MAX) const;

 private:
  jinja::Template template_;
  jinja::Namespace variables_;
};

}  // namespace fettle
