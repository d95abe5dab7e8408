// The routes of a model that generates, and among them those of Text Generation Inference.

#include "core/serve/services/services.h"
#include "core/serve/services/writer.h"

namespace fettle::serving {
namespace {

const char* finish_reason_of(const Answer& answer) {
  if (answer.met_stop_text) return "stop_sequence";
  return answer.completion.finish == FinishReason::length ? "length" : "eos_token";
}

Json details_of(const Answer& answer, const WritingOptions& options) {
  const bool draws = options.generation.temperature.value_or(0) > 0;
  return {{"finish_reason", finish_reason_of(answer)},
          {"generated_tokens", answer.completion.tokens.size()},
          {"input_length", answer.prompt_tokens},
          {"seed", draws ? Json(*options.generation.seed) : Json()}};
}

std::string token_event(int64_t index, const std::string& text, const Json& whole = {}, const Json& details = {}) {
  return to_text({{"index", index},
                  {"token", {{"text", text}, {"special", false}}},
                  {"generated_text", whole},
                  {"details", details}});
}

class WriterService final : public Service {
 public:
  explicit WriterService(const ServiceContext& context) : writer_(context) {}

  std::vector<Route> routes() override {
    std::vector<Route> all = {{"/v1/completions", [this](Call& call) { return complete_text(writer_, call); }},
                              {"/generate", [this](Call& call) { return generate(call, false); }},
                              {"/answer", [this](Call& call) { return answer(call); }},
                              {"/", [this](Call& call) { return generate(call, true); }}};
    if (writer_.chats())
      all.insert(all.begin(), {"/v1/chat/completions", [this](Call& call) { return complete_chat(writer_, call); }});
    return all;
  }

  void describe(Json& info) const override {
    info["kind"] = writer_.chats() ? "chat" : "text";
    info["max_input_length"] = writer_.context().predictor.model().folder.spec.max_length();
  }

  Findings warnings() const override { return writer_.warnings(); }
  WorkerDuties& duties() override { return writer_.generations(); }

 private:
  Reply answer(Call& call) {
    Json inputs = call.parameters.take("inputs");
    const WritingOptions options = WritingOptions::take(call.parameters, "max_new_tokens");
    call.parameters.refuse_rest();
    const bool is_batch = inputs.is_array() && !inputs.empty() && !is_message(inputs[0]);
    if (!is_batch) inputs = Json::array({std::move(inputs)});
    writer_.context().limits.check_inputs(inputs.size());
    Prompts prompts;
    for (const Json& prompt : inputs) writer_.add_dialogue(prompts, writer_.read(prompt, "inputs"), options);
    Json lines = Json::array();
    for (const Answer& answer : writer_.generations().generate(prompts, call.client_left))
      lines.push_back(answer.to_json());
    return Reply::of(is_batch ? lines : lines[0]);
  }

  static WritingOptions take_inference_options(Parameters& parameters) {
    WritingOptions options = WritingOptions::take(parameters, "max_new_tokens");
    if (parameters.flag("do_sample").value_or(false) && !options.generation.temperature)
      options.generation.temperature = 1;
    parameters.ignore({"options"});
    parameters.allow_only("best_of", {1});
    for (const char* name : {"frequency_penalty", "top_n_tokens"}) parameters.allow_only(name, {0});
    for (const char* name : {"decoder_input_details", "watermark"}) parameters.allow_only(name, {false});
    return options;
  }

  /// At the root, the answer stands in a list.
  Reply generate(Call& call, bool in_list) {
    Parameters& parameters = call.parameters;
    parameters.unpack("parameters");
    const std::string text = parameters.text("inputs");
    const WritingOptions options = take_inference_options(parameters);
    const std::string start = parameters.flag("return_full_text").value_or(false) ? text : "";
    const bool has_details = parameters.flag("details").value_or(false);
    const bool streams = parameters.flag("stream").value_or(false);
    parameters.refuse_rest();
    Prompts prompts;
    writer_.add_text(prompts, text, options);

    if (streams) {
      return {"", [=, this, client_left = call.client_left](const Reply::SendEvent& send) {
                int64_t index = 0;
                const auto on_piece = [&](size_t /*prompt*/, const std::string& piece) {
                  send(token_event(++index, piece));
                };
                const Answer answer = writer_.generations().generate(prompts, client_left, on_piece)[0];
                send(token_event(++index, "", start + answer.text, details_of(answer, options)));
              }};
    }
    const Answer answer = writer_.generations().generate(prompts, call.client_left)[0];
    Json whole = {{"generated_text", start + answer.text}};
    if (has_details) whole["details"] = details_of(answer, options);
    return Reply::of(in_list ? Json::array({whole}) : whole);
  }

  Writer writer_;
};

}  // namespace

std::unique_ptr<Service> make_writer_service(const ServiceContext& context) {
  return std::make_unique<WriterService>(context);
}

}  // namespace fettle::serving
