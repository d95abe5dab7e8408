#pragma once

#include "core/predict/generation_worker.h"
#include "core/predict/predictor.h"
#include "core/tokenizer/stream_decoder.h"

namespace fettle {

/// What a model has written for one prompt.
struct Answer {
  /// As `fettle predict` prints it.
  Json to_json() const;
  /// Why it was given up, if it was.
  std::optional<Finding> error() const;

  std::string text;
  Completion completion;
  int64_t prompt_tokens = 0;
  bool met_stop_text = false;  ///< One that a client of the server gave ended it, and no end token.
};

/// What is told of one answer while it is generated.
struct AnswerListener {
  std::function<void(const Answer&)> on_answer;           ///< Exactly once, also after `cancel`.
  std::function<void(const std::string&)> on_piece = {};  ///< Whole characters, which add up to the answer's text.
};

/// Turns requests into text. Those that are under way at the same time share the worker's batch.
class TextGenerator {
 public:
  /// Starts a worker for the predictor's model on its device, which stays until this object goes. It computes in fp32
  /// unless `hardware.precision` is given, so that a file gets the same answers on every device.
  TextGenerator(const Predictor& predictor, Tokenizer tokenizer);

  /// Returns an id for `cancel`. The listener is called from `watch`.
  int64_t start(GenerationRequest request, AnswerListener listener);
  /// Does nothing if the answer has ended.
  void cancel(int64_t id);
  /// Until `on_poll` returns true. It may start and cancel answers. Throws if the worker fails.
  void watch(const std::function<bool()>& on_poll);

  /// In the order of the requests. `on_progress` gets the number that are done, many times a second.
  std::vector<Answer> answer_all(const std::vector<GenerationRequest>& requests,
                                 const std::function<void(size_t)>& on_progress);

  bool idle() const { return unfinished_.empty(); }
  const GenerationWorker& worker() const { return worker_; }

 private:
  struct Unfinished {
    AnswerListener listener;
    StreamDecoder decoder;
    Answer answer;
  };

  void receive(const GeneratedToken& step);

  Tokenizer tokenizer_;
  GenerationWorker worker_;
  std::map<int64_t, Unfinished> unfinished_;
  int64_t next_id_ = 0;
};

}  // namespace fettle
