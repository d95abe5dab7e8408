#pragma once

#include "core/predict/prompt_encoder.h"
#include "core/predict/text_generator.h"

namespace fettle {

/// The request in line `number` of standard input, which may have options of its own. Throws if it is none.
GenerationRequest request_in_line(Json line, int64_t number, const PromptEncoder& encoder, GenerationOptions options,
                                  const Config& config);

/// The protocol of `fettle predict --stream`, which `docs/generation.md` describes. A bad line gets an error, and the
/// model stays loaded.
class LiveChat {
 public:
  using Emit = std::function<void(const Json&)>;

  /// It refers to the first three.
  LiveChat(const PromptEncoder& encoder, TextGenerator& generator, const Config& config,
           const GenerationOptions& defaults, Emit emit);

  /// `line` is discarded if it was not JSON.
  void take(const Json& line);
  /// Says that the model is loaded, once it is.
  void poll();
  size_t unfinished() const { return unfinished_.size(); }

 private:
  void start(const Json& id, const Json& line);
  void emit(const char* type, const Json& id, const Json& fields) const;

  const PromptEncoder& encoder_;
  TextGenerator& generator_;
  const Config& config_;
  GenerationOptions defaults_;
  Emit emit_;
  std::map<std::string, int64_t> unfinished_;  ///< From the text of the caller's id to the generator's.
  int64_t lines_ = 0;
  bool announced_ = false;
};

}  // namespace fettle
