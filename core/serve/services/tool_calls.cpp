#include "core/serve/services/tool_calls.h"

#include <algorithm>
#include <random>

#include "core/base/text.h"

namespace fettle::serving {
namespace {

/// From the brace that `text` starts with to the one that closes it. Empty if none does.
std::string_view braced_start(std::string_view text) {
  int depth = 0;
  bool in_string = false;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\\') {
      ++i;
    } else if (text[i] == '"') {
      in_string = !in_string;
    } else if (!in_string && (text[i] == '{' || text[i] == '}') && (depth += text[i] == '{' ? 1 : -1) == 0) {
      return text.substr(0, i + 1);
    }
  }
  return {};
}

/// Null if `text` calls none of the tools.
Json call_in(std::string_view text, const Json& tools) {
  const Json whole = try_parse_json(text);
  const Json call = value_or(whole, "function", whole);
  const Json name = value_or(call, "name", Json());
  const auto is_called = [&](const Json& tool) {
    return value_or(value_or(tool, "function", tool), "name", Json()) == name;
  };
  if (!name.is_string() || std::none_of(tools.begin(), tools.end(), is_called)) return nullptr;
  const Json arguments = value_or(call, "arguments", value_or(call, "parameters", Json::object()));
  // Some templates insist on an id of nine characters.
  return {{"id", std::to_string(100'000'000 + std::random_device()() % 900'000'000)},
          {"type", "function"},
          {"function", {{"name", name}, {"arguments", as_cell(arguments)}}}};
}

std::string_view without_opening_frame(std::string_view text) {
  for (const std::string_view frame : {"[", "[TOOL_CALLS]", "<tool_call>", "```json"}) {
    text = trim(text);
    if (text.ends_with(frame)) text.remove_suffix(frame.size());
  }
  return trim(text);
}

}  // namespace

Json message_with_calls(const std::string& answer, const Json& tools) {
  Json message = {{"role", "assistant"}, {"content", answer}};
  for (size_t at = 0; !tools.empty() && (at = answer.find('{', at)) != std::string::npos; ++at) {
    const std::string_view object = braced_start(std::string_view(answer).substr(at));
    Json call = call_in(object, tools);
    if (call.is_null()) continue;
    if (!message.contains("tool_calls")) {
      const std::string_view before = without_opening_frame(std::string_view(answer).substr(0, at));
      message["content"] = before.empty() ? Json() : Json(before);
    }
    call["index"] = message["tool_calls"].size();
    message["tool_calls"].push_back(std::move(call));
    at += object.size() - 1;
  }
  return message;
}

}  // namespace fettle::serving
