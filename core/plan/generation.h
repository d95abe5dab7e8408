#pragma once

#include "core/base/fields.h"

/// What a worker is asked to generate, and what it gives back. It knows tokens, and no text.
namespace fettle {

/// How the next token is chosen.
struct Sampling {
  double temperature = 0;  ///< At 0 it is the likeliest.
  double top_p = 1;
  double repetition_penalty = 1;
  uint64_t seed = 0;  ///< The sequence's own. Its draws depend on nothing else.

  FETTLE_FIELDS(temperature, top_p, repetition_penalty, seed)
};

struct GenerationRequest {
  int64_t id = 0;
  std::vector<int32_t> prompt;  ///< Not empty. With all new tokens but the last, it fits the model.
  int64_t max_new_tokens = 1;
  std::vector<int32_t> end_tokens;
  Sampling sampling;

  FETTLE_FIELDS(id, prompt, max_new_tokens, end_tokens, sampling)
};

enum class FinishReason { none, stop, length, cancelled, out_of_memory, not_finite };

/// As `finish_reason` has it.
constexpr const char* name_of(FinishReason reason) {
  constexpr std::array names = {"", "stop", "length", "cancelled", "error", "error"};
  return names.at(static_cast<size_t>(reason));
}

/// One step of a sequence. Every request gets exactly one with a finish reason, which is its last.
struct GeneratedToken {
  int64_t id = 0;
  std::optional<int32_t> token;  ///< With `stop` it is the end token. A sequence that is given up gets none.
  FinishReason finish = FinishReason::none;

  FETTLE_FIELDS(id, token, finish)
};

/// All steps of a sequence.
struct Completion {
  void add(const GeneratedToken& step) {
    if (step.token && step.finish != FinishReason::stop) tokens.push_back(*step.token);
    finish = step.finish;
  }

  std::vector<int32_t> tokens;  ///< Without the end token.
  FinishReason finish = FinishReason::none;

  FETTLE_FIELDS(tokens, finish)
};

}  // namespace fettle
