#include "core/predict/prompt_encoder.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/predict/generation_findings.h"
#include "core/templates/chosen_template.h"

namespace fettle {
namespace {

bool is_lone_text(const Dialogue& dialogue) {
  return dialogue.messages.size() == 1 && dialogue.messages[0]["role"] == "user";
}

double repetition_penalty_of(const Tokenizer& tokenizer) {
  const Json penalty = value_or(tokenizer.chat_files().generation_config, "repetition_penalty", Json());
  return penalty.is_number() && penalty > 0 ? penalty.get<double>() : 1;
}

}  // namespace

Config config_for_prompts(Config config, const LoadedModel& model) {
  const Json turns = noted_in(model.folder.config, "system_turns");
  if (turns == "merge" && !config.is_given(options::system_turns)) config.set(options::system_turns, turns);
  return config;
}

PromptEncoder::PromptEncoder(const LoadedModel& model, const Task& task, const Config& config)
    : tokenizer_(with_chosen_template(model.tokenizer, config)),
      max_length_(model.folder.spec.max_length()),
      continues_text_(config.has(options::task) ? config[options::task] == "language_modeling"
                                                : task.traits().writes == Writes::continuations) {
  if (!task.traits().generates()) fail(findings::model_cannot_generate({{"path", model.folder.path.string()}}));
  if (!continues_text_) chat_template();
}

const ChatTemplate& PromptEncoder::chat_template() const {
  if (!template_) template_.emplace(tokenizer_);
  return *template_;
}

GenerationRequest PromptEncoder::request(Dialogue dialogue, const GenerationOptions& options, int64_t row) const {
  Json& messages = dialogue.messages;
  if (!messages.empty() && messages.back()["role"] == "assistant") messages.erase(messages.size() - 1);
  if (messages.empty()) fail(findings::prompt_empty());
  if (continues_text_ && is_lone_text(dialogue))
    return request(tokenizer_.encode(messages[0]["content"].get<std::string>()).ids, options, row);

  RenderedChat rendered = chat_template().prompt(messages, dialogue.tools);
  if (rendered.refusal) fail(rendered.refusal->finding);
  GenerationRequest made = request(std::move(rendered.ids), options, row);
  made.end_tokens = chat_template().end_ids();
  return made;
}

GenerationRequest PromptEncoder::request(std::vector<int32_t> prompt, const GenerationOptions& options,
                                         int64_t row) const {
  const int64_t room = max_length_ - std::ssize(prompt);
  if (prompt.empty()) fail(findings::prompt_empty());
  if (room < 1) fail(findings::prompt_too_long({{"tokens", prompt.size()}, {"limit", max_length_}}));
  std::vector<int32_t> end_tokens = tokenizer_.chat_files().end_ids;
  if (const auto own = tokenizer_.id_for("eos_token"); own && end_tokens.empty()) end_tokens = {*own};
  return {.prompt = std::move(prompt),
          .max_new_tokens = std::min(options.max_new_tokens.value_or(GenerationOptions::usual_new_tokens), room),
          .end_tokens = std::move(end_tokens),
          .sampling = {.temperature = options.temperature.value_or(0),
                       .top_p = options.top_p.value_or(1),
                       .repetition_penalty = repetition_penalty_of(tokenizer_),
                       .seed = mix(stream_seed(options.seed.value_or(0), Stream::sample), row)}};
}

std::string PromptEncoder::reference(const Dialogue& dialogue) const {
  if (continues_text_) return dialogue.answer();
  const RenderedChat rendered = chat_template().encode(dialogue.messages, dialogue.tools);
  if (rendered.answers.empty()) return dialogue.answer();
  const auto [begin, end] = rendered.answers.back().text;
  std::vector<int32_t> ids = tokenizer_.encode_bare(std::string_view(rendered.text).substr(begin, end - begin)).ids;
  if (!ids.empty() && std::ranges::count(chat_template().end_ids(), ids.back()) > 0) ids.pop_back();
  return std::string(trim(tokenizer_.decode(ids, Specials::skip)));
}

Findings PromptEncoder::warnings() const {
  // Each with the value that does nothing. These change even a greedy answer in `transformers`.
  static const Json unapplied = Json::parse(R"({"num_beams": 1, "no_repeat_ngram_size": 0, "min_length": 0,
    "min_new_tokens": 0, "bad_words_ids": [], "suppress_tokens": [], "begin_suppress_tokens": [], "sequence_bias": [],
    "stop_strings": [], "forced_bos_token_id": null, "forced_eos_token_id": null})");
  std::vector<std::string> keys;
  for (const auto& item : unapplied.items()) {
    if (value_or(tokenizer_.chat_files().generation_config, item.key().c_str(), item.value()) != item.value())
      keys.push_back(item.key());
  }
  return keys.empty() ? Findings() : Findings{findings::generation_settings_ignored({{"keys", join(keys, ", ")}})};
}

}  // namespace fettle
