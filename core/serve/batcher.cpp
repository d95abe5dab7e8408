#include "core/serve/batcher.h"

#include "core/predict/predictor.h"
#include "core/serve/findings.h"

namespace fettle::serving {

Batcher::Batcher(const ServiceContext& context, ObjectiveSpec objective)
    : context_(context),
      objective_(std::move(objective)),
      most_bytes_(context.predictor.device() == "cpu" ? 16 << 10 : 256 << 10) {}

Ragged<float> Batcher::outputs_of(const std::vector<TextPair>& texts, const std::function<bool()>& client_left) {
  const auto job = std::make_shared<Job>();
  for (const auto& [text, pair] : texts) {
    job->texts.push_back({job->strings.emplace_back(text), {}});
    if (pair) job->texts.back().pair = job->strings.emplace_back(*pair);
    job->bytes += text.size() + pair.value_or("").size() + 8;  // An empty text has tokens too.
  }
  std::future<Ragged<float>> outputs = job->outputs.get_future();
  std::unique_lock lock(mutex_);
  context_.worker.require_available();
  waiting_.push_back(job);
  const bool is_enough = waiting_.size() >= awaited_;
  lock.unlock();
  if (is_enough) arrived_.notify_one();

  while (outputs.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
    if (!client_left()) continue;
    lock.lock();
    std::erase(waiting_, job);
    throw ClientLeft();
  }
  return outputs.get();
}

void Batcher::work() {
  Predictor& predictor = context_.predictor;
  predictor.start_worker(objective_);
  predictor.logits_of({{"a", {}}});
  context_.worker.mark_loaded();
  while (!context_.worker.is_stopping()) {
    take_batch();
    running_.empty() ? predictor.check_worker() : run_batch();
  }
}

// Clients that were just answered usually ask again at once. Without a short wait for them, they would split into
// groups that take turns in small batches. A lone client never waits, nor does a request to an idle server.
void Batcher::take_batch() {
  std::unique_lock lock(mutex_);
  const auto has_enough = [this] { return waiting_.size() >= awaited_; };
  awaited_ = expected_;
  arrived_.wait_until(lock, gather_until_, has_enough);
  awaited_ = 1;
  arrived_.wait_for(lock, std::chrono::milliseconds(100), has_enough);

  for (size_t bytes = 0; !waiting_.empty(); waiting_.pop_front()) {
    bytes += waiting_.front()->bytes;
    if (!running_.empty() && (bytes > most_bytes_ || running_[0]->was_tried)) break;
    running_.push_back(waiting_.front());
  }
}

void Batcher::run_batch() {
  const Clock::time_point started = Clock::now();
  std::vector<TextPair> texts;
  for (const auto& job : running_) texts.insert(texts.end(), job->texts.begin(), job->texts.end());
  const Ragged<float> outputs = context_.predictor.logits_of(texts);
  ++context_.metrics.batches;
  context_.metrics.inputs += std::ssize(texts);

  const Clock::time_point ended = Clock::now();
  gather_until_ = ended + std::min<Clock::duration>((ended - started) / 4, std::chrono::milliseconds(10));
  {
    const std::scoped_lock lock(mutex_);
    expected_ = running_.size() + waiting_.size();
  }
  int64_t row = 0;
  for (const auto& job : std::exchange(running_, {})) {
    Ragged<float> own;
    while (own.rows() < std::ssize(job->texts)) own.add(outputs[row++]);
    job->outputs.set_value(std::move(own));
  }
}

void Batcher::retry(const Finding& error) {
  Findings no_folder;  // The next worker then fails to start, which is reported.
  collect(no_folder, [this] { context_.predictor.end_worker(); });
  const std::scoped_lock lock(mutex_);
  for (; !running_.empty(); running_.pop_back()) {
    if (std::exchange(running_.back()->was_tried, true)) {
      running_.back()->outputs.set_exception(std::make_exception_ptr(Failure({error})));
    } else {
      waiting_.push_front(running_.back());
    }
  }
}

void Batcher::give_up(const Finding& error) {
  const std::scoped_lock lock(mutex_);
  for (const auto& job : std::exchange(waiting_, {}))
    job->outputs.set_exception(std::make_exception_ptr(Failure({error})));
}

}  // namespace fettle::serving
