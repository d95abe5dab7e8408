#pragma once

#include <list>

#include "core/predict/text_generator.h"
#include "core/serve/service.h"

namespace fettle::serving {

/// What one request wants written.
struct Prompts {
  std::vector<GenerationRequest> requests;
  std::vector<std::string> stops;  ///< An answer ends before any of these.
};

/// Passes the prompts of all requests to one worker, whose batch they join as they come. Generating is deterministic,
/// so after a failure the next worker writes each answer again, and the client gets only what it lacks.
class Generations final : public WorkerDuties {
 public:
  using OnPiece = std::function<void(size_t index, const std::string& text)>;

  /// It refers to `context`.
  Generations(const ServiceContext& context, Tokenizer tokenizer)
      : context_(context), tokenizer_(std::move(tokenizer)) {}

  /// Waits for the answers. Any thread may call it, and `on_piece` runs on that one. If it throws, they are cancelled.
  std::vector<Answer> generate(const Prompts& prompts, const std::function<bool()>& client_left,
                               const OnPiece& on_piece = {});

  void work() override;
  void retry(const Finding& error) override;
  void give_up(const Finding& error) override;

 private:
  struct Order;
  struct Sequence;
  using Sequences = std::list<std::shared_ptr<Sequence>>;

  void start_waiting(TextGenerator& generator);
  void cancel_unwanted(TextGenerator& generator);
  void finish(Sequence& sequence, Answer answer);

  const ServiceContext& context_;
  const Tokenizer tokenizer_;
  Sequences running_;

  std::mutex mutex_;
  std::condition_variable arrived_;
  Sequences waiting_;
};

}  // namespace fettle::serving
