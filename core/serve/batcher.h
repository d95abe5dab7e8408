#pragma once

#include <deque>
#include <future>

#include "core/data/token_cache.h"
#include "core/plan/objective_spec.h"
#include "core/serve/service.h"

namespace fettle::serving {

/// Runs the texts of all waiting requests as one packed batch. After a failure, each of a batch's requests is run
/// alone, so that only the one at fault gets an error.
class Batcher final : public WorkerDuties {
 public:
  /// It refers to `context`.
  Batcher(const ServiceContext& context, ObjectiveSpec objective);

  /// Waits for the model's outputs, one row for each text. Any thread may call it.
  Ragged<float> outputs_of(const std::vector<TextPair>& texts, const std::function<bool()>& client_left);

  void work() override;
  void retry(const Finding& error) override;
  void give_up(const Finding& error) override;

 private:
  using Clock = std::chrono::steady_clock;

  /// It has its own copy of the texts, since its client may leave while it runs.
  struct Job {
    std::deque<std::string> strings;
    std::vector<TextPair> texts;
    size_t bytes = 0;
    bool was_tried = false;
    std::promise<Ragged<float>> outputs;
  };

  void take_batch();
  void run_batch();

  const ServiceContext& context_;
  const ObjectiveSpec objective_;
  const size_t most_bytes_;
  std::vector<std::shared_ptr<Job>> running_;
  size_t expected_ = 0;  ///< How many requests were under way when the last batch ended.
  Clock::time_point gather_until_;

  std::mutex mutex_;
  std::condition_variable arrived_;
  std::deque<std::shared_ptr<Job>> waiting_;
  size_t awaited_ = 1;  ///< How many must wait before the worker's thread is woken.
};

}  // namespace fettle::serving
