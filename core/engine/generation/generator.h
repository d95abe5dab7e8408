#pragma once

#include <deque>

#include "core/engine/generation/cached_pass.h"
#include "core/engine/generation/logits_head.h"
#include "core/plan/generation.h"

namespace fettle::engine {

/// What bounds a generator's memory. A sequence that is alone may exceed them.
struct GenerationLimits {
  static GenerationLimits usual_on(at::Device device);

  int64_t sequences;
  int64_t prompt_tokens;  ///< In one pass.
  int64_t cache_bytes;
};

/// Generates for many sequences at once. Each joins the batch as soon as there is room, and leaves when it ends.
class Generator {
 public:
  /// The model must have a language model's head.
  Generator(ShardedModel& model, Kernels kernels, const GenerationLimits& limits);

  void add(GenerationRequest request);
  /// The sequence's last word, unless it has ended already.
  std::optional<GeneratedToken> cancel(int64_t id);
  bool idle() const { return waiting_.empty() && running_.empty(); }

  /// Exactly one pass through the model: over the waiting prompts that have room, else over the newest token of each
  /// running sequence. An idle generator computes nothing, but joins the collectives of the other workers' passes.
  std::vector<GeneratedToken> step();

 private:
  struct Sequence {
    int64_t most_read() const { return std::ssize(request.prompt) + request.max_new_tokens - 1; }

    GenerationRequest request;
    std::vector<int32_t> tokens;  ///< The prompt, and what has been generated.
    SequenceCache cache = {};
  };
  using Queue = std::deque<Sequence>;

  /// Takes those that can start now from the waiting ones.
  Queue admit();
  /// [sequences, vocabulary], or undefined if memory ran out.
  Tensor logits_for(Queue& sequences);
  /// Gives each sequence its token. Those that go on become running ones.
  std::vector<GeneratedToken> advance(Queue sequences, const Tensor& logits);
  /// Puts prompts back to be tried with less beside them, or gives up one that was alone.
  std::vector<GeneratedToken> after_oom(Queue prompts);

  ShardedModel& model_;
  const LogitsHead head_;
  const Kernels kernels_;
  const GenerationLimits given_limits_;
  GenerationLimits limits_;  ///< Lower after memory ran out.
  Queue waiting_;
  Queue running_;
};

}  // namespace fettle::engine
