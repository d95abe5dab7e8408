#pragma once

#include "core/predict/prompt_encoder.h"
#include "core/serve/generations.h"

namespace fettle::serving {

/// How a request wants its answers generated.
struct WritingOptions {
  /// Takes the parameters that all routes share. `limit_name` is the route's own for the most new tokens.
  static WritingOptions take(Parameters& parameters, const char* limit_name);

  GenerationOptions generation;
  std::optional<double> repetition_penalty;
  std::vector<std::string> stops;
};

/// What the routes of a model that generates have in common. Any thread may use it.
class Writer {
 public:
  /// It refers to `context`.
  explicit Writer(const ServiceContext& context);

  /// As `fettle predict` reads a prompt: a text, a list of messages, or an object like a row of a training file.
  /// `name` is its field's.
  Dialogue read(const Json& prompt, const char* name) const;
  /// Its sample is that of the row which has its number among the prompts.
  void add_dialogue(Prompts& prompts, const Dialogue& dialogue, const WritingOptions& options) const;
  /// The same for a text that is continued as it is, without a chat template.
  void add_text(Prompts& prompts, const std::string& text, const WritingOptions& options) const;

  bool chats() const { return !encoder_.continues_text(); }
  Findings warnings() const { return encoder_.warnings(); }
  const ServiceContext& context() const { return context_; }
  Generations& generations() { return generations_; }

 private:
  const ServiceContext& context_;
  const Config config_;
  const PromptEncoder encoder_;
  mutable std::mutex template_mutex_;  ///< A model that continues text gets its template on first use.
  Generations generations_;
};

/// `/v1/chat/completions` and `/v1/completions`.
Reply complete_chat(Writer& writer, Call& call);
Reply complete_text(Writer& writer, Call& call);

}  // namespace fettle::serving
