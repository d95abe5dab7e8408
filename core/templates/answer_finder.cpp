#include "core/templates/answer_finder.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/jinja/strings.h"

namespace fettle {
namespace {

constexpr size_t nowhere = std::string_view::npos;

size_t shared_length(std::string_view a, std::string_view b) { return std::ranges::mismatch(a, b).in1 - a.begin(); }
bool has_part(std::string_view text, std::string_view part) { return jinja::find_text(text, part) != nowhere; }
bool is_assistant(const Json& message) { return value_or(message, "role", Json()) == "assistant"; }

/// Without the blanks that a template may trim. Empty unless it is a string.
std::string_view content_of(const Json& message) {
  const auto content = message.find("content");
  if (content == message.end() || !content->is_string()) return {};
  return jinja::stripped(content->get_ref<const std::string&>(), jinja::Sides::both);
}

/// It survives a template that escapes the content or cuts off its reasoning.
std::string_view last_word(std::string_view text) {
  const auto is_letter = [](char c) {
    return (c & 0x80) != 0 || (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
  };
  const auto end = std::find_if(text.rbegin(), text.rend(), is_letter);
  return {std::find_if_not(end, text.rend(), is_letter).base(), end.base()};
}

/// Whether a text names each of these tools or calls.
bool names_all(std::string_view text, const Json& functions) {
  return std::all_of(functions.begin(), functions.end(), [&](const Json& entry) {
    const Json name = value_or(value_or(entry, "function", entry), "name", Json());
    return !name.is_string() || has_part(text, name.get_ref<const std::string&>());
  });
}

bool is_left_out(const DialogueText& rendered, size_t number, const Json& message) {
  const std::string_view turn = rendered.of(rendered.turns[number]);
  const std::string_view content = content_of(message);
  // A system turn is often written before the loop.
  const bool has_content = (!turn.empty() && has_part(turn, last_word(content))) || has_part(rendered.text, content);
  return !has_content || !names_all(turn, value_or(message, "tool_calls", Json()));
}

}  // namespace

AnswerFinder::AnswerFinder(DialogueRenderer renderer, const Tokenizer& tokenizer, std::vector<int32_t> end_ids)
    : renderer_(std::move(renderer)), end_ids_(std::move(end_ids)) {
  try {
    learn_from_probe(tokenizer);
  } catch (const jinja::Error& error) {
    if (error.kind != jinja::Error::Kind::raised && error.kind != jinja::Error::Kind::failed) throw;
    follows_loop_ = false;  // It may still take the user's dialogues.
  }
  for (const int32_t id : end_ids_) {
    if (const std::string text(trim(tokenizer.decode(std::array{id}))); !text.empty()) end_texts_.push_back(text);
  }
}

void AnswerFinder::learn_from_probe(const Tokenizer& tokenizer) {
  const std::string answer = "Quite so";
  const Json probe = {{{"role", "user"}, {"content", "Is it late"}}, {{"role", "assistant"}, {"content", answer}}};
  const DialogueText asked = renderer_.render(probe, {}, true, 1);
  const DialogueText whole = renderer_.render(probe, {}, false);
  const std::string_view turn = whole.of(whole.turns[1]);
  follows_loop_ = has_part(turn, answer);
  if (follows_loop_) {
    const size_t prompt_start =
        std::min(asked.turns[0].end > 0 ? asked.turns[0].end : whole.turns[1].begin, asked.text.size());
    header_ = turn.substr(0, shared_length(turn, std::string_view(asked.text).substr(prompt_start)));
  }

  const size_t at = whole.text.rfind(answer);
  if (at == nowhere) return;
  for (const int32_t id : tokenizer.encode_bare(std::string_view(whole.text).substr(at)).ids) {
    const bool is_known = std::ranges::count(end_ids_, id) > 0;
    const std::string text(trim(tokenizer.decode(std::array{id})));
    // Some templates open the next turn whether or not they are asked to.
    const bool may_end =
        !text.empty() && tokenizer.decode(std::array{id}, Specials::skip).empty() && !has_part(header_, text);
    if (!is_known && !may_end) continue;
    if (!is_known) end_ids_.push_back(id);
    return;
  }
}

void AnswerFinder::locate_by_prefixes(const Json& messages, const Json& tools, DialogueText& rendered) const {
  const auto shared_with = [&](size_t count, bool asks) {
    return count == 0 ? 0 : shared_length(rendered.text, renderer_.render(messages, tools, asks, count).text);
  };
  for (size_t i = 0; i < messages.size(); ++i) {
    rendered.turns[i] = {};
    if (!is_assistant(messages[i])) continue;
    const size_t begin = shared_with(i, true);
    rendered.turns[i] = {begin, std::max(begin, shared_with(i + 1, false))};
  }
}

AnswerPlace AnswerFinder::place_in(const DialogueText& rendered, size_t number, const Json& message) const {
  ByteRange range = rendered.turns[number];
  const size_t header = jinja::find_text(rendered.of(range), header_);
  range.begin += header != nowhere ? header + header_.size() : shared_length(rendered.of(range), header_);
  const std::string_view body = rendered.of(range);

  // An end token within the content ends nothing.
  const std::string_view content = content_of(message);
  const size_t content_at = jinja::find_text(body, content);
  const size_t content_end = content_at == nowhere ? 0 : content_at + content.size();
  const std::string_view after = jinja::stripped(std::string_view(rendered.text).substr(range.end), jinja::Sides::left);
  size_t within = 0;
  size_t beyond = 0;  // Some templates write it after the loop.
  for (const std::string& end : end_texts_) {
    if (const size_t at = body.rfind(end); at != nowhere && at >= content_end)
      within = std::max(within, at + end.size());
    if (after.starts_with(end)) beyond = after.data() + end.size() - body.data();
  }
  const size_t ended = within > 0 ? within : beyond;
  return {number,
          {range.begin, range.begin + (ended > 0 ? ended : jinja::stripped(body, jinja::Sides::right).size())},
          ended > 0};
}

RenderedChat AnswerFinder::find(const Json& messages, const Json& tools) const {
  DialogueText rendered = renderer_.render(messages, tools, false);
  if (!follows_loop_) locate_by_prefixes(messages, tools, rendered);
  RenderedChat chat;
  for (size_t i = 0; i < messages.size(); ++i) {
    const bool is_written = rendered.turns[i].end > rendered.turns[i].begin;
    if (is_assistant(messages[i]) && is_written) chat.answers.push_back(place_in(rendered, i, messages[i]));
    if ((is_assistant(messages[i]) && !is_written) || is_left_out(rendered, i, messages[i])) chat.left_out.push_back(i);
  }
  chat.tools_left_out = !names_all(rendered.text, tools);
  chat.text = std::move(rendered.text);
  return chat;
}

}  // namespace fettle
