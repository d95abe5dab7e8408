#include <iostream>

#include "app/cli/commands.h"
#include "core/base/text.h"
#include "core/data/dialogue_rows.h"
#include "core/data/token_cache.h"
#include "core/hub/locate.h"
#include "core/predict/findings.h"
#include "core/preflight/findings.h"
#include "core/templates/chat_template.h"
#include "core/templates/chosen_template.h"

namespace fettle::cli {
namespace {

std::vector<TextPair> texts_in(const std::vector<Json>& inputs) {
  std::vector<TextPair> rows;
  for (const Json& input : inputs) {
    const auto text = [](const Json& value) { return std::string_view(value.get_ref<const std::string&>()); };
    rows.push_back(input.is_string() ? TextPair{text(input), {}} : TextPair{text(input[0]), text(input[1])});
  }
  return rows;
}

void print_offsets(const Tokenizer& tokenizer, const std::vector<Json>& inputs, const Truncation& truncation) {
  for (const TextPair& row : texts_in(inputs)) {
    Json line = {{"ids", Json::array()}, {"offsets", Json::array()}, {"words", Json::array()}};
    for (const PlacedToken& token : place_row(tokenizer, row, truncation)) {
      line["ids"].push_back(token.id);
      line["offsets"].push_back({token.start, token.end});
      line["words"].push_back(token.word < 0 ? Json() : Json(token.word));
    }
    std::cout << to_text(line) << '\n';
  }
  std::cout << std::flush;
}

void print_ids(const Tokenizer& tokenizer, const std::vector<Json>& inputs, const Truncation& truncation) {
  const TokenRows tokens = tokenize_rows(tokenizer, texts_in(inputs), truncation, [](const Progress&) {});
  std::string lines;
  for (int64_t row = 0; row < tokens.ids.rows(); ++row) {
    lines += '[';
    for (const int32_t id : tokens.ids[row]) lines.append(lines.back() == '[' ? "" : ",").append(std::to_string(id));
    lines += "]\n";
  }
  std::cout << lines << std::flush;
}

/// Messages with roles go to the template as they are, as in `apply_chat_template`. Anything else is read as a row of a
/// data file would be.
Dialogue dialogue_on_line(const std::string& line, int64_t number, const Config& config) {
  const Json input = try_parse_json(line);
  const auto has_role = [](const Json& message) { return message.contains("role"); };
  if (input.is_array() && !input.empty() && std::all_of(input.begin(), input.end(), has_role)) return {input};
  const ParsedDialogue parsed = read_dialogue(input.is_structured() ? input : Json(), config);
  if (parsed.fault != DialogueFault::none || parsed.dialogue.messages.empty())
    fail(findings::line_not_dialogue({{"line", number}}).in("standard input", {number}));
  return parsed.dialogue;
}

void print_dialogues(const ChatTemplate& chat_template, const Config& config, const Truncation& truncation) {
  int64_t number = 0;
  for (std::string line; std::getline(std::cin, line);) {
    ++number;
    if (trim(line).empty()) continue;
    const Dialogue dialogue = dialogue_on_line(line, number, config);
    RenderedChat chat = chat_template.encode(dialogue.messages, dialogue.tools);
    if (chat.refusal) {
      Finding finding = chat.refusal->finding;
      fail(chat.refusal->kind == TemplateRefusal::Kind::limit ? finding
                                                              : std::move(finding).in("standard input", {number}));
    }
    chat_template.shorten(chat, truncation);
    Json trained = Json::array();
    for (const uint8_t mark : chat.trained) trained.push_back(mark != 0);
    std::cout << to_text({{"ids", chat.ids}, {"trained", trained}}) << std::endl;
  }
}

}  // namespace

ExitStatus tokenize(const Arguments& arguments, Console& console) {
  const Config config = config_of(arguments);
  const Tokenizer tokenizer(
      locate_model(arguments.target, config[options::revision], ModelParts::tokenizer, console.on_progress()).folder);
  console.clear();
  const int64_t max_length =
      arguments.max_length > 0 ? arguments.max_length : config.find(options::max_length).value_or(INT64_MAX);
  const Truncation truncation{max_length, keep_named(config[options::truncation])};

  std::ios::sync_with_stdio(false);
  if (arguments.chat) {
    print_dialogues(ChatTemplate(with_chosen_template(tokenizer, config)), config, truncation);
    return ExitStatus::done;
  }
  const auto print = arguments.offsets ? print_offsets : print_ids;
  constexpr size_t lines_at_once = 8192;
  std::vector<Json> inputs;
  int64_t number = 0;
  for (std::string line; std::getline(std::cin, line);) {
    ++number;
    if (trim(line).empty()) continue;
    Json input = try_parse_json(line);
    const bool is_pair = input.is_array() && input.size() == 2 && input[0].is_string() && input[1].is_string();
    if (!input.is_string() && !is_pair) {
      print(tokenizer, inputs, truncation);
      fail(findings::line_invalid({{"line", number}}).in("standard input", {number}));
    }
    if (const int64_t special = tokenizer.special_token_count(is_pair); max_length < special) {
      fail(findings::max_length_too_small({{"max_length", max_length}, {"special", special}}));
    }
    inputs.push_back(std::move(input));
    // Someone who types gets each answer at once.
    if (inputs.size() == lines_at_once || std::cin.rdbuf()->in_avail() <= 0)
      print(tokenizer, std::exchange(inputs, {}), truncation);
  }
  print(tokenizer, inputs, truncation);
  return ExitStatus::done;
}

}  // namespace fettle::cli
