#pragma once

#include "core/base/json.h"

namespace fettle {

/// One conversation, in the form that chat templates take, whatever form its file has.
struct Dialogue {
  /// The turns before the last answer, which is all of them if there is none.
  Dialogue question() const;
  /// The last answer: its text, and its tool calls as JSON. Empty if there is none.
  std::string answer() const;
  /// The question for people to read, without system turns. A lone turn is just its text.
  std::string prompt() const;
  /// For a template that takes no system turn: each becomes the start of the next user turn.
  void merge_system_turns();

  /// Objects with a `role` (system, user, assistant or tool) and a `content` that is a string. They may also have
  /// `tool_calls`, a `weight`, and whatever else the file gave them.
  Json messages = Json::array();
  Json tools = nullptr;  ///< A list of JSON schemas, or null.
};

/// Whether a message is the assistant's and is to be learnt.
bool is_answer(const Json& message);
/// A message's text, followed by its tool calls as JSON.
std::string text_of_turn(const Json& message);

/// What makes a dialogue unusable.
enum class DialogueFault { none, unreadable, role_unknown, not_text };

/// A dialogue as far as it could be read.
struct ParsedDialogue {
  void add_turn(const char* role, std::string content);
  /// Takes a list of OpenAI's or ShareGPT's messages.
  void add_messages(const Json& list);
  void set_tools(const Json& list);
  /// The first fault stands.
  void note(DialogueFault kind, std::string_view found);

  Dialogue dialogue = {};
  DialogueFault fault = DialogueFault::none;
  std::string detail = {};  ///< What was found in the place of a message, a role or a text.
};

/// Whether it has the keys of OpenAI's or ShareGPT's messages.
bool is_message(const Json& item);

/// The text of a cell that holds a system turn, which may be written as a list of text parts.
std::string system_text(std::string cell);

}  // namespace fettle
