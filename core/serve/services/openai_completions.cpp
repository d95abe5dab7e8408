#include <random>

#include "core/base/environment.h"
#include "core/serve/services/tool_calls.h"
#include "core/serve/services/writer.h"

namespace fettle::serving {
namespace {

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

/// How the answers of chats and of plain text differ.
struct CompletionForm {
  const char* object(bool streams) const {
    if (!is_chat) return "text_completion";
    return streams ? "chat.completion.chunk" : "chat.completion";
  }

  /// For a whole answer, or under the key `delta` for a piece of one.
  Json choice(size_t index, const std::string& text, FinishReason finish, const char* key) const {
    Json made = {{"index", index}, {"logprobs", nullptr}, {"finish_reason", nullptr}};
    if (finish != FinishReason::none) made["finish_reason"] = name_of(finish);
    if (!is_chat) {
      made["text"] = text;
      return made;
    }
    made[key] = message_with_calls(text, tools);
    if (made[key].contains("tool_calls") && finish == FinishReason::stop) made["finish_reason"] = "tool_calls";
    return made;
  }

  bool is_chat;
  Json tools = {};
};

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

/// Whether text is a call to a tool is known only at its end, so with tools an answer comes in one piece.
void stream_completion(Writer& writer, const Prompts& prompts, const CompletionOptions& options,
                       const CompletionForm& form, Json chunk, const std::function<bool()>& client_left,
                       const Reply::SendEvent& send) {
  std::vector<uint8_t> begun(prompts.requests.size());
  const auto send_piece = [&](size_t index, const std::string& text, FinishReason finish = FinishReason::none) {
    Json& choice = chunk["choices"][0] = form.choice(index, text, finish, "delta");
    if (form.is_chat && std::exchange(begun[index], 1) != 0) choice["delta"].erase("role");
    send(to_text(chunk));
  };
  const bool holds_back = !form.tools.empty();
  const std::vector<Answer> answers =
      writer.generations().generate(prompts, client_left, holds_back ? Generations::OnPiece() : send_piece);
  for (size_t i = 0; i < answers.size(); ++i)
    send_piece(i, holds_back ? answers[i].text : "", answers[i].completion.finish);
  chunk.update({{"choices", Json::array()}, {"usage", usage_of(answers, options.samples)}});
  if (options.streams_usage) send(to_text(chunk));
  send("[DONE]");
}

Reply complete(Writer& writer, const Call& call, const Prompts& prompts, const CompletionOptions& options,
               const CompletionForm& form) {
  std::random_device random;
  Json head = {{"id", (form.is_chat ? "chatcmpl-" : "cmpl-") + std::to_string(uint64_t{random()} << 32U | random())},
               {"object", form.object(options.streams)},
               {"created", static_cast<int64_t>(unix_seconds())},
               {"model", writer.context().model_name},
               {"system_fingerprint", "fettle-" FETTLE_VERSION},
               {"choices", Json::array()}};
  if (options.streams) {
    return {"", [=, &writer, client_left = call.client_left](const Reply::SendEvent& send) {
              stream_completion(writer, prompts, options, form, head, client_left, send);
            }};
  }
  const std::vector<Answer> answers = writer.generations().generate(prompts, call.client_left);
  for (size_t i = 0; i < answers.size(); ++i)
    head["choices"].push_back(form.choice(i, answers[i].text, answers[i].completion.finish, "message"));
  head["usage"] = usage_of(answers, options.samples);
  return Reply::of(head);
}

/// Only an assistant that calls a tool has no content. Anyone else's turn would be read as empty.
bool is_whole_message(const Json& item) {
  return is_message(item) && !(item.contains("content") && item["content"].is_null() && item.contains("role") &&
                               item["role"] != "assistant");
}

/// Null if the model is offered none.
Json tools_in(Parameters& parameters) {
  Json tools = parameters.take("tools");
  const auto is_function = [](const Json& tool) {
    return tool.contains("function") && tool["function"].contains("name");
  };
  if (!tools.is_null() && !(tools.is_array() && std::all_of(tools.begin(), tools.end(), is_function)))
    fail_parameter("tools", "a list of functions, each with a name");
  const bool is_offered = parameters.choice("tool_choice", {"auto", "none"}) != "none" && !tools.empty();
  if (is_offered) parameters.allow_only("parallel_tool_calls", {true});
  return is_offered ? tools : Json();
}

}  // namespace

Reply complete_chat(Writer& writer, Call& call) {
  Parameters& parameters = call.parameters;
  const Json messages = parameters.take("messages");
  if (!messages.is_array() || messages.empty() || !std::all_of(messages.begin(), messages.end(), is_whole_message))
    fail_parameter("messages", "a list of messages, each with a role and a content");
  const WritingOptions writing = WritingOptions::take(
      parameters, parameters.has("max_completion_tokens") ? "max_completion_tokens" : "max_tokens");
  parameters.ignore({"max_tokens"});  // The newer name stands.
  const Json tools = tools_in(parameters);
  parameters.allow_only("response_format", {Json{{"type", "text"}}});
  parameters.allow_only("modalities", {Json::array({"text"})});
  const CompletionOptions options(parameters);
  writer.context().limits.check_inputs(options.samples);

  Dialogue dialogue = writer.read({{"messages", messages}}, "messages");
  dialogue.tools = tools;
  // A file's last answer is left out, but here it would be a beginning for the model to go on from.
  if (dialogue.messages.back()["role"] == "assistant")
    fail_parameter("messages", "a list that does not end with a turn of the assistant");
  Prompts prompts;
  while (prompts.requests.size() < options.samples) writer.add_dialogue(prompts, dialogue, writing);
  return complete(writer, call, prompts, options, {true, tools});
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
  return complete(writer, call, prompts, options, {false});
}

}  // namespace fettle::serving
