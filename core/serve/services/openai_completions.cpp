#include <random>

#include "core/base/environment.h"
#include "core/serve/services/writer.h"

namespace fettle::serving {
namespace {

/// How the answers of chats and of plain text differ.
struct CompletionForm {
  const char* id_prefix;
  const char* whole_object;
  const char* chunk_object;
  Json (*whole)(const std::string& text);
  Json (*piece)(const std::string& text, bool is_first);
};

constexpr CompletionForm chat_form = {"chatcmpl-", "chat.completion", "chat.completion.chunk",
                                      [](const std::string& text) {
                                        return Json{{"message", {{"role", "assistant"}, {"content", text}}}};
                                      },
                                      [](const std::string& text, bool is_first) {
                                        Json delta = {{"content", text}};
                                        if (is_first) delta["role"] = "assistant";
                                        return Json{{"delta", delta}};
                                      }};

constexpr CompletionForm text_form = {"cmpl-", "text_completion", "text_completion",
                                      [](const std::string& text) {
                                        return Json{{"text", text}};
                                      },
                                      [](const std::string& text, bool /*is_first*/) {
                                        return Json{{"text", text}};
                                      }};

/// The parameters that both routes have, beside those for generating.
struct CompletionOptions {
  /// Refuses all that are then left.
  explicit CompletionOptions(Parameters& parameters)
      : samples(parameters.integer("n", 1, INT32_MAX).value_or(1)), streams(parameters.flag("stream").value_or(false)) {
    parameters.unpack("stream_options");
    streams_usage = parameters.flag("include_usage").value_or(false);
    parameters.ignore({"model", "user", "metadata", "store", "service_tier", "safety_identifier", "prompt_cache_key",
                       "prompt_cache_retention", "include_obfuscation", "parallel_tool_calls"});
    for (const char* name : {"frequency_penalty", "presence_penalty", "top_logprobs"}) parameters.allow_only(name, {0});
    parameters.allow_only("logit_bias", {Json::object(), Json::array()});
    parameters.allow_only("logprobs", {false});
    parameters.refuse_rest();
  }

  size_t samples;
  bool streams;
  bool streams_usage = false;
};

Json choice_of(size_t index, const Json& content, const Json& finish_reason) {
  Json choice = {{"index", index}};
  choice.update(content);
  choice.update({{"logprobs", nullptr}, {"finish_reason", finish_reason}});
  return choice;
}

/// A prompt counts once, however many samples it has.
Json usage_of(const std::vector<Answer>& answers, size_t samples) {
  int64_t read = 0;
  int64_t written = 0;
  for (size_t i = 0; i < answers.size(); ++i) {
    read += i % samples == 0 ? answers[i].prompt_tokens : 0;
    written += std::ssize(answers[i].completion.tokens);
  }
  return {{"prompt_tokens", read}, {"completion_tokens", written}, {"total_tokens", read + written}};
}

Reply complete(Writer& writer, const Call& call, const Prompts& prompts, const CompletionOptions& options,
               const CompletionForm& form) {
  std::random_device random;
  Json head = {{"id", form.id_prefix + std::to_string(uint64_t{random()} << 32U | random())},
               {"object", options.streams ? form.chunk_object : form.whole_object},
               {"created", static_cast<int64_t>(unix_seconds())},
               {"model", writer.context().model_name},
               {"system_fingerprint", "fettle-" FETTLE_VERSION},
               {"choices", Json::array()}};
  if (!options.streams) {
    const std::vector<Answer> answers = writer.generations().generate(prompts, call.client_left);
    for (size_t i = 0; i < answers.size(); ++i)
      head["choices"].push_back(choice_of(i, form.whole(answers[i].text), name_of(answers[i].completion.finish)));
    head["usage"] = usage_of(answers, options.samples);
    return Reply::of(head);
  }
  return {"", [=, &writer, client_left = call.client_left](const Reply::SendEvent& send) {
            Json chunk = head;
            std::vector<uint8_t> begun(prompts.requests.size());
            const auto send_piece = [&](size_t index, const std::string& text, const Json& finish_reason = {}) {
              chunk["choices"][0] =
                  choice_of(index, form.piece(text, std::exchange(begun[index], 1) == 0), finish_reason);
              send(to_text(chunk));
            };
            const std::vector<Answer> answers = writer.generations().generate(prompts, client_left, send_piece);
            for (size_t i = 0; i < answers.size(); ++i) send_piece(i, "", name_of(answers[i].completion.finish));
            chunk.update({{"choices", Json::array()}, {"usage", usage_of(answers, options.samples)}});
            if (options.streams_usage) send(to_text(chunk));
            send("[DONE]");
          }};
}

}  // namespace

Reply complete_chat(Writer& writer, Call& call) {
  Parameters& parameters = call.parameters;
  const Json messages = parameters.take("messages");
  if (!messages.is_array() || messages.empty() || !std::all_of(messages.begin(), messages.end(), is_message))
    fail_parameter("messages", "a list of messages, each with a role and a content");
  const WritingOptions writing = WritingOptions::take(
      parameters, parameters.has("max_completion_tokens") ? "max_completion_tokens" : "max_tokens");
  parameters.ignore({"max_tokens"});  // The newer name stands.
  parameters.allow_only("tools", {Json::array()});
  parameters.allow_only("tool_choice", {"none", "auto"});
  parameters.allow_only("response_format", {Json{{"type", "text"}}});
  parameters.allow_only("modalities", {Json::array({"text"})});
  const CompletionOptions options(parameters);
  writer.context().limits.check_inputs(options.samples);

  Dialogue dialogue = writer.read({{"messages", messages}}, "messages");
  // A file's last answer is left out, but here it would be a beginning for the model to go on from.
  if (dialogue.messages.back()["role"] == "assistant")
    fail_parameter("messages", "a list that does not end with a turn of the assistant");
  Prompts prompts;
  while (prompts.requests.size() < options.samples) writer.add_dialogue(prompts, dialogue, writing);
  return complete(writer, call, prompts, options, chat_form);
}

Reply complete_text(Writer& writer, Call& call) {
  Parameters& parameters = call.parameters;
  const std::vector<std::string> texts = parameters.texts("prompt");
  const WritingOptions writing = WritingOptions::take(parameters, "max_tokens");
  parameters.allow_only("best_of", {1});
  parameters.allow_only("echo", {false});
  parameters.allow_only("suffix", {""});
  const CompletionOptions options(parameters);
  writer.context().limits.check_inputs(texts.size() * options.samples);

  Prompts prompts;
  for (const std::string& text : texts) {
    for (size_t i = 0; i < options.samples; ++i) writer.add_text(prompts, text, writing);
  }
  return complete(writer, call, prompts, options, text_form);
}

}  // namespace fettle::serving
