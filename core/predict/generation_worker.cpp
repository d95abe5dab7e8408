#include "core/predict/generation_worker.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace fettle {

GenerationWorker::GenerationWorker(const fs::path& model, const std::string& device, const std::string& precision) {
  const fs::path pipe = job_.folder() / "requests";
  // Opened for reading too, so that it does not wait for the worker.
  if (::mkfifo(pipe.c_str(), S_IRWXU) == 0) pipe_ = Descriptor(::open(pipe.c_str(), O_RDWR | O_CLOEXEC | O_NONBLOCK));
  if (!pipe_) fail_to_write(pipe, errno);
  job_.start(device, to_arguments(GenerateCommand{model, device, precision, pipe}));
}

void GenerationWorker::send(const GenerationOrder& order) { unsent_ += to_text(order) + '\n'; }

void GenerationWorker::pass_on_orders() {
  if (unsent_.empty()) return;
  if (const ssize_t written = ::write(pipe_.get(), unsent_.data(), unsent_.size()); written > 0)
    unsent_.erase(0, written);
}

void GenerationWorker::watch(const std::function<void(const GeneratedToken&)>& on_token,
                             const std::function<bool()>& on_poll) {
  const auto on_message = [&](int /*rank*/, const WorkerMessage& message) {
    if (const auto* pass = std::get_if<TokensMessage>(&message)) std::ranges::for_each(pass->tokens, on_token);
    if (const auto* event = std::get_if<EventMessage>(&message)) warnings_.push_back(event->event.get<Finding>());
    if (std::holds_alternative<ProgressMessage>(message)) is_loaded_ = true;
  };
  const auto poll_and_pass_on = [&] {
    const bool done = on_poll();
    pass_on_orders();
    return done;
  };
  job_.watch({.on_message = on_message, .on_poll = poll_and_pass_on, .wakes_for_messages = true});
}

}  // namespace fettle
