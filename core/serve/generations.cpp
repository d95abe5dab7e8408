#include "core/serve/generations.h"

#include "core/serve/findings.h"
#include "core/serve/stop_texts.h"

namespace fettle::serving {

/// Where the worker's thread leaves what a request's thread waits for.
struct Generations::Order {
  struct News {
    std::vector<std::pair<size_t, std::string>> pieces;
    std::vector<std::pair<size_t, Answer>> answers;
    std::optional<Finding> error;
  };

  void post(const std::function<void(News&)>& add) {
    const std::scoped_lock lock(mutex);
    add(news);
    has_news = true;
    posted.notify_one();
  }

  void fail_with(const Finding& error) {
    post([&](News& own) { own.error = error; });
  }

  News collect_news() {
    std::unique_lock lock(mutex);
    posted.wait_for(lock, std::chrono::milliseconds(100), [this] { return has_news; });
    has_news = false;
    return std::exchange(news, {});
  }

  std::mutex mutex;
  std::condition_variable posted;
  News news;
  bool has_news = false;
};

/// One answer, as the worker's thread knows it.
struct Generations::Sequence {
  void take(std::string_view piece) {
    const size_t known = std::min(piece.size(), written.size() - repeated);
    differs = differs || written.compare(repeated, known, piece, 0, known) != 0;
    if (differs) return;
    repeated += piece.size();
    written += piece.substr(known);
    pass_on(stops.push(piece.substr(known)));
  }

  void pass_on(const std::string& piece) {
    text += piece;
    if (const auto own = order.lock(); own && !piece.empty())
      own->post([&](Order::News& news) { news.pieces.emplace_back(index, piece); });
  }

  std::weak_ptr<Order> order;  ///< It expires when nobody waits.
  size_t index;
  GenerationRequest request;
  StopTexts stops;
  std::string written = {};  ///< By any worker.
  size_t repeated = 0;       ///< How much of that the present one has written.
  std::string text = {};     ///< What was passed on.
  int64_t id = 0;
  bool differs = false;  ///< Rounding in another batch has led the second worker to other words.
  bool was_tried = false;
  bool is_cancelled = false;
};

std::vector<Answer> Generations::generate(const Prompts& prompts, const std::function<bool()>& client_left,
                                          const OnPiece& on_piece) {
  const auto order = std::make_shared<Order>();
  std::vector<Answer> answers(prompts.requests.size());
  {
    const std::scoped_lock lock(mutex_);
    context_.worker.require_available();
    for (size_t i = 0; i < answers.size(); ++i)
      waiting_.push_back(std::make_shared<Sequence>(Sequence{order, i, prompts.requests[i], StopTexts(prompts.stops)}));
  }
  arrived_.notify_one();
  for (size_t finished = 0; finished < answers.size();) {
    if (client_left()) throw ClientLeft();
    Order::News news = order->collect_news();
    for (const auto& [index, piece] : news.pieces) {
      if (on_piece) on_piece(index, piece);
    }
    if (news.error) fail(*news.error);
    for (auto& [index, answer] : news.answers) answers[index] = std::move(answer);
    finished += news.answers.size();
  }
  return answers;
}

void Generations::work() {
  TextGenerator generator(context_.predictor, tokenizer_);
  generator.watch([&] {
    if (generator.worker().is_loaded() && !context_.worker.is_loaded()) {
      context_.worker.report(generator.worker().warnings());
      context_.worker.mark_loaded();
    }
    if (context_.worker.is_loaded()) start_waiting(generator);
    cancel_unwanted(generator);
    return context_.worker.is_stopping();
  });
}

void Generations::start_waiting(TextGenerator& generator) {
  std::unique_lock lock(mutex_);
  if (running_.empty()) arrived_.wait_for(lock, std::chrono::milliseconds(100), [this] { return !waiting_.empty(); });
  for (const auto& sequence : std::exchange(waiting_, {})) {
    if (sequence->order.expired()) continue;
    const auto place = running_.insert(running_.end(), sequence);
    const auto on_answer = [this, place](const Answer& answer) {
      finish(**place, answer);
      running_.erase(place);
    };
    sequence->id = generator.start(sequence->request,
                                   {on_answer, [sequence](const std::string& piece) { sequence->take(piece); }});
  }
  context_.metrics.active_generations = std::ssize(running_);
}

void Generations::cancel_unwanted(TextGenerator& generator) {
  for (const auto& sequence : running_) {
    const bool is_abandoned = sequence->order.expired();
    if (sequence->is_cancelled || !(is_abandoned || sequence->stops.is_met() || sequence->differs)) continue;
    sequence->is_cancelled = true;
    generator.cancel(sequence->id);
    if (is_abandoned) ++context_.metrics.cancelled_generations;
  }
}

void Generations::finish(Sequence& sequence, Answer answer) {
  context_.metrics.generated_tokens += std::ssize(answer.completion.tokens);
  --context_.metrics.active_generations;
  const std::shared_ptr<Order> order = sequence.order.lock();
  if (!order) return;
  if (sequence.stops.is_met()) {
    answer.completion.finish = FinishReason::stop;
    answer.met_stop_text = true;
  } else if (const std::optional<Finding> error = answer.error()) {
    return order->fail_with(findings::model_failed({{"detail", error->message}}));
  } else if (sequence.differs || sequence.repeated < sequence.written.size()) {
    return order->fail_with(
        findings::model_failed({{"detail", "Its worker failed, and the next one wrote other words."}}));
  }
  ++context_.metrics.inputs;
  sequence.pass_on(sequence.stops.finish());
  answer.text = sequence.text;
  order->post([&](Order::News& news) { news.answers.emplace_back(sequence.index, std::move(answer)); });
}

void Generations::retry(const Finding& error) {
  const std::scoped_lock lock(mutex_);
  context_.metrics.active_generations = 0;
  for (; !running_.empty(); running_.pop_back()) {
    Sequence& sequence = *running_.back();
    sequence.repeated = 0;
    sequence.is_cancelled = false;
    if (!std::exchange(sequence.was_tried, true)) {
      waiting_.push_front(running_.back());
    } else if (const auto order = sequence.order.lock()) {
      order->fail_with(error);
    }
  }
}

void Generations::give_up(const Finding& error) {
  const std::scoped_lock lock(mutex_);
  for (const auto& sequence : std::exchange(waiting_, {})) {
    if (const auto order = sequence->order.lock()) order->fail_with(error);
  }
}

}  // namespace fettle::serving
