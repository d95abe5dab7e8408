#include "core/data/preference_rows.h"

#include "core/base/text.h"
#include "core/data/python_literal.h"

namespace fettle {
namespace {

std::string take_last_turn(ParsedDialogue& parsed) {
  Json& messages = parsed.dialogue.messages;
  std::string text = messages.back()["content"];
  messages.erase(messages.size() - 1);
  return text;
}

/// An answer that is one message and no list, as in ShareGPT's form. Null for a plain text.
Json lone_message(const Table& table, size_t row, size_t column) {
  const std::string& name = table.columns[column];
  Json message = Json::object();
  if (name.ends_with(".value") || name.ends_with(".content")) {
    const std::string prefix = name.substr(0, name.rfind('.') + 1);
    for (size_t part = 0; part < table.columns.size(); ++part) {
      if (table.columns[part].starts_with(prefix) && (part == column || !table.cell(row, part).empty()))
        message[table.columns[part].substr(prefix.size())] = table.cell(row, part);
    }
  } else if (const std::string_view cell = trim(table.cell(row, column)); cell.starts_with('{')) {
    message = parse_json_or_python(cell);
  }
  return message.is_object() && is_message(message) ? message : Json();
}

bool is_transcript(std::string_view text) { return trim(text).starts_with("Human:"); }

/// Anthropic's form: "\n\nHuman: …\n\nAssistant: …".
void add_transcript(ParsedDialogue& parsed, std::string_view text) {
  constexpr std::array<std::string_view, 2> marks = {"\n\nHuman:", "\n\nAssistant:"};
  const char* role = "user";
  text.remove_prefix(text.find(':') + 1);
  while (true) {
    size_t end = text.find("\n\n");
    const auto starts_turn = [&](std::string_view mark) { return text.substr(end).starts_with(mark); };
    while (end != std::string_view::npos && std::ranges::none_of(marks, starts_turn)) end = text.find("\n\n", end + 1);
    parsed.add_turn(role, std::string(trim(text.substr(0, end))));
    if (end == std::string_view::npos) break;
    role = starts_turn(marks[0]) ? "user" : "assistant";
    text.remove_prefix(text.find(':', end) + 1);
  }
}

bool is_list_of_messages(std::string_view cell) {
  const Json list = trim(cell).starts_with('[') ? parse_json_or_python(cell) : Json();
  return list.is_array() && !list.empty() && is_message(list.front());
}

/// A prompt's text may spell whole turns: OpenAI's `input` in one cell, or a transcript that awaits its answer.
void unfold_prompt(ParsedDialogue& parsed) {
  constexpr std::string_view awaiting = "\n\nAssistant:";
  Json& messages = parsed.dialogue.messages;
  const auto asked =
      std::find_if(messages.begin(), messages.end(), [](const Json& message) { return message["role"] == "user"; });
  if (asked == messages.end()) return;
  const std::string text(trim((*asked)["content"].get_ref<const std::string&>()));
  const Json input = text.starts_with('{') ? parse_json_or_python(text) : Json();
  const bool is_input = input.contains("messages") && is_list_of_messages(to_text(input["messages"]));
  if (!is_input && !(is_transcript(text) && text.ends_with(awaiting))) return;
  Json answer(asked + 1, messages.end());
  messages.erase(asked, messages.end());
  if (is_input) {
    parsed.add_messages(input["messages"]);
    parsed.set_tools(value_or(input, "tools", Json()));
  } else {
    add_transcript(parsed, std::string_view(text).substr(0, text.size() - awaiting.size()));
    for (Json& turn : answer) turn["content"] = std::string(trim(turn["content"].get_ref<const std::string&>()));
  }
  messages.insert(messages.end(), answer.begin(), answer.end());
}

/// Chinese and Japanese have no blanks, so there the words end with their sentence.
size_t end_of_whole_words(std::string_view text) {
  const size_t blank = text.find_last_of(" \t\n");
  size_t end = blank == std::string_view::npos ? 0 : blank;
  for (const std::string_view stop : {"。", "？", "！", "："}) {
    if (const size_t at = text.rfind(stop); at != std::string_view::npos) end = std::max(end, at + stop.size());
  }
  return end;
}

/// Where each of two plain texts holds the prompt and then its answer, the prompt is the words that they start with.
void divide_texts(ParsedPreference& pair) {
  const std::string chosen = take_last_turn(pair.chosen);
  const std::string rejected = take_last_turn(pair.rejected);
  if (is_transcript(chosen) && is_transcript(rejected)) {
    add_transcript(pair.chosen, chosen);
    return add_transcript(pair.rejected, rejected);
  }
  const auto shared = static_cast<size_t>(std::ranges::mismatch(chosen, rejected).in1 - chosen.begin());
  const size_t end = end_of_whole_words(std::string_view(chosen).substr(0, shared));
  for (const auto& [parsed, text] : {std::pair{&pair.chosen, &chosen}, std::pair{&pair.rejected, &rejected}}) {
    if (end > 0) parsed->add_turn("user", text->substr(0, end));
    parsed->add_turn("assistant", text->substr(end));
  }
}

/// In ms-swift's form, the rejected answer is a plain text that stands in for the dialogue's last turn.
void replace_last_answer(ParsedPreference& pair) {
  const Json& messages = pair.chosen.dialogue.messages;
  if (messages.empty() || messages.back()["role"] != "assistant") return;
  std::string rejected = take_last_turn(pair.rejected);
  pair.rejected.dialogue.messages = Json(messages.begin(), messages.end() - 1);
  pair.rejected.add_turn("assistant", std::move(rejected));
}

/// Takes the weight off the turns that the two have in common, and says whether those are a prompt.
bool mark_prompt(Json& chosen, Json& rejected) {
  size_t turns = 0;
  bool asks = false;
  for (; turns + 1 < std::min(chosen.size(), rejected.size()) && chosen[turns] == rejected[turns]; ++turns) {
    asks = asks || chosen[turns]["role"] == "user";
    if (chosen[turns]["role"] == "assistant") chosen[turns]["weight"] = rejected[turns]["weight"] = 0;
  }
  return asks && chosen[turns]["role"] == "assistant" && rejected[turns]["role"] == "assistant";
}

/// Files that were joined may have rows of messages among rows of plain texts.
DialogueLayout layout_of_row(const Table& table, size_t row, DialogueLayout layout) {
  const auto look = [&](bool& has_messages, std::optional<size_t> column) {
    has_messages = has_messages || (column && is_list_of_messages(table.cell(row, *column)));
  };
  look(layout.prompt_has_messages, layout.prompt);
  look(layout.answer_has_messages, layout.answer);
  look(layout.rejected_has_messages, layout.rejected);
  return layout;
}

}  // namespace

ParsedPreference read_preference(const Table& table, size_t row, const DialogueLayout& usual) {
  const DialogueLayout layout = layout_of_row(table, row, usual);
  DialogueLayout better = layout;
  better.rejected.reset();
  better.merges_system = false;
  DialogueLayout worse = better;
  (layout.answer ? worse.answer.value() : worse.prompt) = layout.rejected.value();
  (layout.answer ? worse.answer_has_messages : worse.prompt_has_messages) = layout.rejected_has_messages;
  ParsedPreference pair{read_dialogue(table, row, better), read_dialogue(table, row, worse)};

  if (!layout.answer) {
    if (!layout.prompt_has_messages && !layout.rejected_has_messages) divide_texts(pair);
    if (layout.prompt_has_messages && !layout.rejected_has_messages) replace_last_answer(pair);
  } else if (!layout.answer_has_messages && !layout.rejected_has_messages) {
    const Json chosen = lone_message(table, row, *layout.answer);
    const Json rejected = lone_message(table, row, *layout.rejected);
    for (const auto& [parsed, message] : {std::pair{&pair.chosen, &chosen}, std::pair{&pair.rejected, &rejected}}) {
      if (chosen.is_null() || rejected.is_null()) break;
      take_last_turn(*parsed);
      parsed->add_messages(*message);
    }
  }
  for (ParsedDialogue* parsed : {&pair.chosen, &pair.rejected}) {
    if (layout.answer && !layout.prompt_has_messages) unfold_prompt(*parsed);
    if (layout.merges_system) parsed->dialogue.merge_system_turns();
  }
  pair.has_one_prompt = mark_prompt(pair.chosen.dialogue.messages, pair.rejected.dialogue.messages);
  return pair;
}

std::string completion_of(const Dialogue& dialogue) {
  std::vector<std::string> turns;
  for (const Json& message : dialogue.messages) {
    if (!turns.empty() || is_answer(message)) turns.push_back(text_of_turn(message));
  }
  return join(turns, "\n\n");
}

Dialogue prompt_of(const Dialogue& dialogue) {
  const Json& messages = dialogue.messages;
  return {Json(messages.begin(), std::find_if(messages.begin(), messages.end(), is_answer)), dialogue.tools};
}

}  // namespace fettle
