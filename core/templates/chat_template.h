#pragma once

#include "core/tokenizer/tokenizer.h"

namespace fettle {

/// The end tokens that the tokenizer and `files` name. The tokenizer's own comes first: it is a template's `eos_token`.
std::vector<int32_t> named_end_ids(const Tokenizer& tokenizer, const ChatFiles& files);

/// Why a template gave no text for a dialogue.
struct TemplateRefusal {
  enum class Kind {
    system_turn,  ///< It takes the same dialogue without its system turns.
    raised,       ///< It called `raise_exception`, usually about the order of roles.
    failed,       ///< It met a value that it cannot work with, such as a message without content.
    limit,        ///< It ran into a limit, or into a part of Jinja that Fettle lacks. Other rows would too, so stop.
  };

  Kind kind;
  std::string message;  ///< The template's own words, or what went wrong.
  Finding finding;      ///< The same, with the template's file and line.
};

/// One message of the assistant, in a rendered dialogue.
struct AnswerPlace {
  size_t message;  ///< Its number in the dialogue, from 0.
  ByteRange text;  ///< Without the header, and with the end token.
  bool ended;      ///< Whether the template put an end token after it.
};

/// A dialogue as the model sees it. After a refusal, all else is empty.
struct RenderedChat {
  std::string text;
  std::vector<int32_t> ids;
  std::vector<uint8_t> trained;  ///< 1 or 0 for each id.
  std::vector<AnswerPlace> answers;
  std::vector<size_t> left_out;  ///< Messages whose content or tool calls the template passes over in silence.
  bool tools_left_out = false;
  std::optional<TemplateRefusal> refusal;
};

/// A model's chat template, which gives the ids of `apply_chat_template`. Safe to use from several threads, and cheap
/// to copy.
///
/// `messages` is a list as `transformers` takes it: objects with `role`, `content`, and perhaps `tool_calls`. `tools`
/// is a list of JSON schemas, or null. An assistant's message with `"weight": 0` is not trained.
class ChatTemplate {
 public:
  /// The template in the tokenizer's `chat_files`, or Fettle's plain one if there is none. Throws if it is not usable.
  explicit ChatTemplate(const Tokenizer& tokenizer);

  /// For training.
  RenderedChat encode(const Json& messages, const Json& tools = {}) const;
  /// For generating, as with `add_generation_prompt`. Nothing in it is trained.
  RenderedChat prompt(const Json& messages, const Json& tools = {}) const;
  /// Cuts the tokens to a limit. True if that takes away one that was to be learnt.
  bool shorten(RenderedChat& chat, const Truncation& truncation) const;

  /// The tokens that end an answer: the template's own, the tokenizer's and those in the model's configs.
  const std::vector<int32_t>& end_ids() const;
  /// All that its output depends on besides the tokenizer, for the key of a cache.
  std::string fingerprint() const;

  /// The files with which a trained model chats as it was trained: this template, and `end_ids` for generating.
  ChatFiles files_to_save() const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

}  // namespace fettle
