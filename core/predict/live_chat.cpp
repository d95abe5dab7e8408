#include "core/predict/live_chat.h"

#include "core/data/dialogue_rows.h"
#include "core/predict/generation_findings.h"

namespace fettle {

GenerationRequest request_in_line(Json line, int64_t number, const PromptEncoder& encoder, GenerationOptions options,
                                  const Config& config) {
  int64_t row = number - 1;
  if (line.is_object()) {
    // With a seed of its own, a request gets the same sample wherever it stands.
    if (!value_or(line, "seed", Json()).is_null()) row = 0;
    GenerationOptions::each_field(options, [&]<class T>(const char* name, std::optional<T>& field) {
      const Json value = value_or(line, name, Json());
      if (!value.is_null() && !(std::is_integral_v<T> ? value.is_number_integer() : value.is_number()))
        fail(findings::request_invalid({{"line", number}, {"name", name}}));
      field_from_json(value, field);
      line.erase(name);
    });
    line.erase("id");
    options.check();
  }
  const ParsedDialogue parsed =
      line.is_discarded() ? ParsedDialogue{.fault = DialogueFault::unreadable} : read_dialogue(line, config);
  if (parsed.fault == DialogueFault::unreadable) fail(findings::prompt_invalid({{"line", number}}));
  if (parsed.fault != DialogueFault::none) {
    Table input;
    input.add_row({""}, number);
    fail(fault_finding(input, {0}, parsed.fault, parsed.detail));
  }
  return encoder.request(parsed.dialogue, options, row);
}

LiveChat::LiveChat(const PromptEncoder& encoder, TextGenerator& generator, const Config& config,
                   const GenerationOptions& defaults, Emit emit)
    : encoder_(encoder), generator_(generator), config_(config), defaults_(defaults), emit_(std::move(emit)) {}

void LiveChat::take(const Json& line) {
  ++lines_;
  if (line.is_object() && line.contains("cancel")) {
    const auto found = unfinished_.find(to_text(line["cancel"]));
    if (found != unfinished_.end()) generator_.cancel(found->second);
    return;
  }
  const Json id = line.is_object() ? value_or(line, "id", Json(lines_)) : Json(lines_);
  if (Findings errors; !collect(errors, [&] { start(id, line); })) emit("error", id, {{"findings", errors}});
}

void LiveChat::start(const Json& id, const Json& line) {
  const std::string key = to_text(id);
  if ((!id.is_string() && !id.is_number_integer()) || unfinished_.contains(key))
    fail(findings::request_invalid({{"line", lines_}, {"name", "id"}}));
  const auto on_answer = [this, id, key](const Answer& answer) {
    poll();
    unfinished_.erase(key);
    const std::optional<Finding> error = answer.error();
    emit(error ? "error" : "answer", id, error ? Json{{"findings", Findings{*error}}} : answer.to_json());
  };
  const auto on_piece = [this, id](const std::string& text) {
    poll();
    emit("piece", id, {{"text", text}});
  };
  GenerationRequest request = request_in_line(line, lines_, encoder_, defaults_, config_);
  unfinished_[key] = generator_.start(std::move(request), {on_answer, on_piece});
}

void LiveChat::poll() {
  if (!generator_.worker().is_loaded() || std::exchange(announced_, true)) return;
  Findings warnings = encoder_.warnings();
  append(warnings, generator_.worker().warnings());
  emit_({{"type", "ready"}, {"findings", warnings}});
}

void LiveChat::emit(const char* type, const Json& id, const Json& fields) const {
  Json line = {{"type", type}, {"id", id}};
  line.update(fields);
  emit_(line);
}

}  // namespace fettle
