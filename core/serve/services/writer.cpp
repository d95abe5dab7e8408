#include "core/serve/services/writer.h"

#include <random>

#include "core/data/dialogue_rows.h"

namespace fettle::serving {
namespace {

std::vector<std::string> stops_in(Parameters& parameters) {
  std::vector<std::string> stops = parameters.optional_texts("stop");
  const auto is_unfit = [](const std::string& stop) { return stop.empty() || stop.size() > 256; };
  if (stops.size() > 16 || std::ranges::any_of(stops, is_unfit))
    fail_parameter("stop", "at most 16 texts of 1 to 256 bytes");
  return stops;
}

void add_request(Prompts& prompts, GenerationRequest request, const WritingOptions& options) {
  if (options.repetition_penalty) request.sampling.repetition_penalty = *options.repetition_penalty;
  prompts.requests.push_back(std::move(request));
  prompts.stops = options.stops;
}

}  // namespace

WritingOptions WritingOptions::take(Parameters& parameters, const char* limit_name) {
  WritingOptions options{{.max_new_tokens = parameters.integer(limit_name, 1, 1 << 20),
                          .temperature = parameters.number("temperature", 0, 100),
                          .top_p = parameters.number("top_p", 0, 1),
                          .seed = parameters.integer("seed", INT64_MIN, INT64_MAX)},
                         parameters.number("repetition_penalty", 0.01, 100),
                         stops_in(parameters)};
  GenerationOptions& own = options.generation;
  if (!own.temperature && own.top_p.value_or(1) < 1) own.temperature = 1;  // Greedy choice would ignore it.
  if (!own.seed) own.seed = std::random_device()();  // A client that asks twice expects another sample.
  return options;
}

Writer::Writer(const ServiceContext& context)
    : context_(context),
      config_(config_for_prompts(context.predictor.config(), context.predictor.model())),
      encoder_(context.predictor.model(), context.predictor.task(), config_),
      generations_(context, encoder_.tokenizer()) {}

Dialogue Writer::read(const Json& prompt, const char* name) const {
  const ParsedDialogue parsed = read_dialogue(prompt, config_);
  if (parsed.fault == DialogueFault::role_unknown) fail_parameter("role", "system, developer, user, assistant or tool");
  if (parsed.fault == DialogueFault::not_text) fail_parameter("content", "text, since the model reads nothing else");
  if (parsed.fault == DialogueFault::unreadable || parsed.dialogue.messages.empty())
    fail_parameter(name, "a list of messages, each with a role and a content");
  return parsed.dialogue;
}

void Writer::add_dialogue(Prompts& prompts, const Dialogue& dialogue, const WritingOptions& options) const {
  std::unique_lock lock(template_mutex_, std::defer_lock);
  if (!chats()) lock.lock();
  GenerationRequest request = encoder_.request(dialogue, options.generation, std::ssize(prompts.requests));
  if (!dialogue.tools.empty() &&
      encoder_.request(Dialogue{dialogue.messages}, options.generation, 0).prompt == request.prompt)
    fail_parameter("tools", "left out, since this model's chat template passes over them");
  add_request(prompts, std::move(request), options);
}

void Writer::add_text(Prompts& prompts, const std::string& text, const WritingOptions& options) const {
  std::vector<int32_t> ids = encoder_.tokenizer().encode(text).ids;
  add_request(prompts, encoder_.request(std::move(ids), options.generation, std::ssize(prompts.requests)), options);
}

}  // namespace fettle::serving
