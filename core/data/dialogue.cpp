#include "core/data/dialogue.h"

#include <algorithm>
#include <map>

#include "core/base/text.h"
#include "core/data/python_literal.h"

namespace fettle {
namespace {

/// ShareGPT gives a tool call a role of its own.
constexpr const char* calling_role = "function_call";

/// Empty for a role that is not known.
std::string_view standard_role(std::string_view spelt) {
  static const std::map<std::string, std::string_view> roles = {{"system", "system"},
                                                                {"developer", "system"},
                                                                {"user", "user"},
                                                                {"human", "user"},
                                                                {"assistant", "assistant"},
                                                                {"gpt", "assistant"},
                                                                {"chatgpt", "assistant"},
                                                                {"model", "assistant"},
                                                                {"bot", "assistant"},
                                                                {"ai", "assistant"},
                                                                {"tool", "tool"},
                                                                {"function", "tool"},
                                                                {"observation", "tool"},
                                                                {"function_response", "tool"},
                                                                {"ipython", "tool"},
                                                                {"tool_call", calling_role},
                                                                {"function_call", calling_role}};
  const auto found = roles.find(ascii_lower(trim(spelt)));
  return found == roles.end() ? "" : found->second;
}

/// Lists and objects may be written inside a string, as OpenAI writes a call's arguments.
Json unwrapped(const Json& value) {
  if (!value.is_string()) return value;
  Json inner = parse_json_or_python(value.get_ref<const std::string&>());
  return inner.is_structured() ? inner : value;
}

/// Tools and their calls both stand under the key `function`, which some files leave out.
Json as_function(Json item) {
  if (item.contains("function") || !item.contains("name")) return item;
  return {{"type", "function"}, {"function", std::move(item)}};
}

/// Templates print the arguments as JSON, so a string of JSON would come out quoted twice.
Json standard_calls(const Json& given, ParsedDialogue& parsed) {
  Json calls = unwrapped(given);
  if (!calls.is_array()) calls = Json::array({calls});
  for (Json& call : calls) {
    call = as_function(std::move(call));
    if (!call.contains("function") || !call["function"].contains("name")) {
      parsed.note(DialogueFault::unreadable, as_cell(given));
      return Json::array();
    }
    Json& function = call["function"];
    function["arguments"] = unwrapped(value_or(function, "arguments", Json::object()));
  }
  return calls;
}

/// What a part of a turn's content holds; empty if this is no part. OpenAI and Anthropic name it as the `type`, and
/// Bedrock and Gemini by the part's only key.
std::string kind_of_part(const Json& part) {
  if (part.is_string()) return "text";
  if (!part.is_object()) return "";
  if (const Json type = value_or(part, "type", Json()); !type.is_null())
    return type == "input_text" || type == "output_text" ? "text" : as_cell(type);
  std::vector<std::string> keys;
  for (const auto& item : part.items()) {
    if (!item.value().is_null()) keys.push_back(item.key());
  }
  constexpr std::array known = {"text",       "image",    "video",      "document",     "toolUse",
                                "toolResult", "fileData", "inlineData", "functionCall", "functionResponse"};
  return keys.size() == 1 && std::ranges::count(known, keys[0]) > 0 ? keys[0] : "";
}

bool is_list_of_parts(const Json& content) {
  return content.is_array() &&
         std::none_of(content.begin(), content.end(), [](const Json& part) { return kind_of_part(part).empty(); });
}

std::string standard_content(const Json& content, bool is_result, ParsedDialogue& parsed) {
  if (content.is_null()) return "";
  if (!is_list_of_parts(content)) return as_cell(content);
  std::string text;
  for (const Json& part : content) {
    if (part.is_string()) {
      text += part.get<std::string>();
    } else if (kind_of_part(part) == "text" && value_or(part, "text", Json()).is_string()) {
      text += part["text"].get<std::string>();
    } else if (is_result) {
      return to_text(content);
    } else {
      parsed.note(DialogueFault::not_text, kind_of_part(part));
    }
  }
  return text;
}

void add_message(const Json& given, ParsedDialogue& parsed) {
  if (!is_message(given)) return parsed.note(DialogueFault::unreadable, to_text(given));
  const std::string spelt = as_cell(value_or(given, "role", given.value("from", Json())));
  const std::string_view role = standard_role(spelt);
  if (role.empty()) return parsed.note(DialogueFault::role_unknown, spelt);

  const Json content = value_or(given, "content", value_or(given, "value", given.value("parts", Json())));
  const bool only_calls = role == calling_role;
  Json message = {{"role", std::string(only_calls ? "assistant" : role)},
                  {"content", only_calls ? "" : standard_content(content, role == "tool", parsed)}};
  const Json calls = only_calls ? content : value_or(given, "tool_calls", given.value("function_call", Json()));
  if (!calls.empty() && calls != "") message["tool_calls"] = standard_calls(calls, parsed);
  // Parquet gives every message every key, with null where it had none.
  for (const auto& item : given.items()) {
    constexpr std::array taken = {"role", "from", "content", "value", "parts", "tool_calls", "function_call"};
    if (!item.value().is_null() && std::ranges::count(taken, item.key()) == 0) message[item.key()] = item.value();
  }
  parsed.dialogue.messages.push_back(std::move(message));
}

/// The number of messages if none is an answer.
size_t last_answer(const Json& messages) {
  for (size_t end = messages.size(); end > 0; --end) {
    if (is_answer(messages[end - 1])) return end - 1;
  }
  return messages.size();
}

}  // namespace

bool is_message(const Json& item) {
  const bool says_something = item.contains("content") || item.contains("parts") || item.contains("tool_calls") ||
                              item.contains("function_call");
  return (item.contains("role") && says_something) || (item.contains("from") && item.contains("value"));
}

std::string system_text(std::string cell) {
  if (!cell.starts_with('[') && !cell.starts_with('{')) return cell;
  const Json value = parse_json_or_python(cell);
  const Json parts = value.contains("parts") ? value["parts"] : value;
  if (parts.empty() || !is_list_of_parts(parts) || !parts.front().is_object()) return cell;
  ParsedDialogue parsed;
  std::string text = standard_content(parts, false, parsed);
  return parsed.fault == DialogueFault::none ? text : cell;
}

bool is_answer(const Json& message) { return message["role"] == "assistant" && message.value("weight", Json()) != 0; }

std::string text_of_turn(const Json& message) {
  std::string text = message["content"];
  for (const Json& call : message.value("tool_calls", Json()))
    text += (text.empty() ? "" : "\n") + to_text(call["function"]);
  return text;
}

Dialogue Dialogue::question() const {
  Dialogue start{Json::array(), tools};
  for (size_t i = 0, end = last_answer(messages); i < end; ++i) start.messages.push_back(messages[i]);
  return start;
}

std::string Dialogue::answer() const {
  const size_t last = last_answer(messages);
  return last < messages.size() ? text_of_turn(messages[last]) : "";
}

std::string Dialogue::prompt() const {
  std::vector<const Json*> turns;
  for (size_t i = 0, end = last_answer(messages); i < end; ++i) {
    if (messages[i]["role"] != "system" || end == 1) turns.push_back(&messages[i]);
  }
  if (turns.size() == 1) return text_of_turn(*turns[0]);
  std::vector<std::string> lines;
  for (const Json* turn : turns) lines.push_back((*turn)["role"].get<std::string>() + ": " + text_of_turn(*turn));
  return join(lines, "\n");
}

void Dialogue::merge_system_turns() {
  Json merged = Json::array();
  std::vector<std::string> waiting;
  for (Json& message : messages) {
    const bool is_system = message["role"] == "system";
    if (is_system || (message["role"] == "user" && !waiting.empty())) waiting.push_back(message["content"]);
    if (is_system) continue;
    if (!waiting.empty()) merged.push_back({{"role", "user"}, {"content", join(waiting, "\n\n")}});
    if (waiting.empty() || message["role"] != "user") merged.push_back(std::move(message));
    waiting.clear();
  }
  if (!waiting.empty()) merged.push_back({{"role", "user"}, {"content", join(waiting, "\n\n")}});
  messages = std::move(merged);
}

void ParsedDialogue::add_turn(const char* role, std::string content) {
  dialogue.messages.push_back({{"role", role}, {"content", std::move(content)}});
}

void ParsedDialogue::add_messages(const Json& list) {
  if (!list.is_array()) return add_message(list, *this);
  for (const Json& message : list) add_message(message, *this);
}

void ParsedDialogue::set_tools(const Json& list) {
  if (!list.is_array() && !list.is_null()) return note(DialogueFault::unreadable, as_cell(list));
  for (const Json& tool : list) {
    if (!tool.is_object()) return note(DialogueFault::unreadable, to_text(tool));
    dialogue.tools.push_back(as_function(tool));
  }
}

void ParsedDialogue::note(DialogueFault kind, std::string_view found) {
  if (fault != DialogueFault::none) return;
  fault = kind;
  detail = excerpt(found, 80);
}

}  // namespace fettle
