#include "core/templates/dialogue_renderer.h"

#include <unordered_map>

#include "core/templates/chat_date.h"

namespace fettle {
namespace {

/// `transformers` drops a message's nulls, and gives its reasoning under both names that templates read.
jinja::Value message_for_template(const Json& message) {
  jinja::Entries entries;
  const Json reasoning =
      value_or(message, "reasoning_content", value_or(message, "thinking", value_or(message, "reasoning", Json())));
  for (const auto& item : message.items()) {
    if (!item.value().is_null()) entries.emplace_back(item.key(), jinja::Value::from_json(item.value()));
  }
  for (const char* name : {"thinking", "reasoning_content"}) {
    if (!reasoning.is_null() && value_or(message, name, Json()).is_null())
      entries.emplace_back(name, jinja::Value::from_json(reasoning));
  }
  return entries;
}

}  // namespace

DialogueRenderer::DialogueRenderer(std::string_view source, const Tokenizer& tokenizer, const std::string& date)
    : template_(source) {
  for (const auto& item : tokenizer.settings().items()) {
    if (item.key().ends_with("_token") && item.value().is_string())
      variables_[item.key()] = item.value().get<std::string>();
  }
  variables_["documents"] = nullptr;
  variables_["strftime_now"] = jinja::Value::function([day = parse_chat_date(date)](const jinja::Arguments& given) {
    return jinja::Value(format_chat_date(day, given.at(0, "format").text()));
  });
}

DialogueText DialogueRenderer::render(const Json& messages, const Json& tools, bool asks, size_t count) const {
  jinja::Values list;
  std::unordered_map<const void*, size_t> numbers;
  for (size_t i = 0; i < std::min(count, messages.size()); ++i)
    numbers[list.emplace_back(message_for_template(messages[i])).identity()] = i;
  DialogueText result{{}, std::vector<ByteRange>(list.size())};
  jinja::Namespace variables = variables_;
  variables["messages"] = std::move(list);
  variables["tools"] = jinja::Value::from_json(tools);
  variables["add_generation_prompt"] = asks;

  jinja::Rendering rendering = template_.render(variables);
  result.text = std::move(rendering.text);
  for (const auto& [item, begin, end] : rendering.rounds) {
    if (!numbers.contains(item)) continue;
    if (ByteRange& turn = result.turns[numbers[item]]; end - begin > turn.end - turn.begin) turn = {begin, end};
  }
  return result;
}

}  // namespace fettle
