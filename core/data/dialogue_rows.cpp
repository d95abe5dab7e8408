#include "core/data/dialogue_rows.h"

#include "core/base/text.h"
#include "core/data/findings.h"
#include "core/data/preference_rows.h"
#include "core/data/python_literal.h"

namespace fettle {
namespace {

class DialogueRow {
 public:
  DialogueRow(const Table& table, size_t row, const DialogueLayout& layout)
      : table_(table), row_(row), layout_(layout) {}

  ParsedDialogue read() && {
    add_history();
    add_prompt();
    if (layout_.answer) add_answer();
    Json& messages = parsed_.dialogue.messages;
    const bool has_system = !messages.empty() && messages[0]["role"] == "system";
    if (const std::string system = system_text(text(layout_.system)); !has_system && !trim(system).empty())
      messages.insert(messages.begin(), Json{{"role", "system"}, {"content", system}});
    if (layout_.tools) parsed_.set_tools(list(*layout_.tools));
    if (layout_.merges_system) parsed_.dialogue.merge_system_turns();
    return std::move(parsed_);
  }

 private:
  std::string text(std::optional<size_t> column) const {
    const std::string_view cell = column ? table_.cell(row_, *column) : "";
    return layout_.mends_line_ends ? with_line_feeds(cell) : std::string(cell);
  }

  Json list(size_t column) {
    const std::string_view cell = trim(table_.cell(row_, column));
    Json value = cell.empty() ? Json::array() : parse_json_or_python(cell);
    if (value.is_array()) return value;
    parsed_.note(DialogueFault::unreadable, cell);
    return Json::array();
  }

  void add_history() {
    for (const Json& pair : layout_.history ? list(*layout_.history) : Json()) {
      if (!pair.is_array() || pair.size() != 2 || !pair[0].is_string() || !pair[1].is_string())
        return parsed_.note(DialogueFault::unreadable, to_text(pair));
      parsed_.add_turn("user", pair[0]);
      parsed_.add_turn("assistant", pair[1]);
    }
  }

  void add_prompt() {
    std::vector<std::string> parts = {text(layout_.input)};
    if (layout_.prompt_has_messages) {
      parsed_.add_messages(list(layout_.prompt));
    } else {
      parts.insert(parts.begin(), text(layout_.prompt));
    }
    std::erase_if(parts, [](const std::string& part) { return trim(part).empty(); });
    if (!parts.empty() || !layout_.prompt_has_messages) parsed_.add_turn("user", join(parts, "\n\n"));
  }

  void add_answer() {
    Json& messages = parsed_.dialogue.messages;
    // As in TRL, only the completion is learnt, and no answer within its prompt.
    for (Json& message : messages) {
      if (layout_.prompt_has_messages && message["role"] == "assistant") message["weight"] = 0;
    }
    if (!layout_.answer_has_messages) return parsed_.add_turn("assistant", text(layout_.answer));
    const size_t prompt_turns = messages.size();
    parsed_.add_messages(list(*layout_.answer));
    // Some files repeat the prompt at the start of each answer.
    if (messages.size() > prompt_turns && messages[prompt_turns]["role"] != "assistant")
      messages.erase(messages.begin(), messages.begin() + static_cast<ptrdiff_t>(prompt_turns));
  }

  const Table& table_;
  size_t row_;
  const DialogueLayout& layout_;
  ParsedDialogue parsed_;
};

}  // namespace

ParsedDialogue read_dialogue(const Table& table, size_t row, const DialogueLayout& layout) {
  return layout.rejected ? read_preference(table, row, layout).chosen : DialogueRow(table, row, layout).read();
}

ParsedDialogue read_dialogue(const Json& value, const Config& config) {
  Json fields = Json::object();
  if (value.is_object()) {
    fields = value;
  } else if (value.is_string() || value.is_array()) {
    fields[value.is_string() ? "prompt" : "messages"] = value;
  }
  Table table;
  table.reading = {{"format", "JSON"}};
  std::vector<std::string> cells;
  for (const auto& item : fields.items()) {
    if (item.value().is_null()) continue;
    table.columns.push_back(item.key());
    cells.push_back(as_cell(item.value()));
  }
  std::optional<DialogueLayout> layout;
  Findings ignored;
  collect(ignored, [&] {
    table.add_row(cells, 1);
    layout = DialogueLayout::of(table, choose_dialogue_columns(table, {}, Answers::optional, ignored), config);
  });
  if (!layout) return {.fault = DialogueFault::unreadable, .detail = excerpt(to_text(value), 80)};
  // One value is its own evidence: a string is text, whatever it spells.
  layout->prompt_has_messages = fields[table.columns[layout->prompt]].is_array();
  return read_dialogue(table, 0, *layout);
}

Finding fault_finding(const Table& table, const std::vector<size_t>& rows, DialogueFault fault,
                      const std::string& detail) {
  const Json args = {{"found", detail}};
  if (fault == DialogueFault::role_unknown) return table.finding(findings::role_unknown, rows, args);
  return table.finding(fault == DialogueFault::not_text ? findings::turn_not_text : findings::dialogue_unreadable, rows,
                       args);
}

}  // namespace fettle
