#include "ui/models/run_follower.h"

#include "core/runs/findings.h"
#include "ui/models/background.h"

namespace fettle::ui {
namespace {

constexpr int live_poll_ms = 400;
constexpr int mirror_poll_ms = 200;  // Its events are late already.
constexpr int ended_poll_ms = 1000;  // It may be resumed from elsewhere.

void apply_lines(History& history, std::string_view lines) {
  for (size_t end = 0; (end = lines.find('\n')) != std::string_view::npos; lines.remove_prefix(end + 1))
    history.apply_line(lines.substr(0, end));
}

}  // namespace

RunFollower::RunFollower(Host& host, const RunFolder& run) : run_(run), reader_(host.follow(run)) {
  timer_.setSingleShot(true);
  connect(&timer_, &QTimer::timeout, this, &RunFollower::poll);
  timer_.start(0);
}

void RunFollower::poll() {
  const auto read = [this, reader = reader_, first = !state_]() -> Continuation {
    // The status comes first, so that an ended run is never shown without its last events.
    State state = reader->state();
    const std::optional<Finding> silence = state.status == RunStatus::running ? reader->silence() : std::nullopt;
    state.silent = silence.has_value();
    // What has happened so far may be a million steps, and is worked through here. Later it is a few at a time.
    const auto past = std::make_shared<History>();
    std::string lines = reader->new_events();
    for (; first && !lines.empty(); lines = reader->new_events()) apply_lines(*past, lines);
    return [this, state, silence, past, first, lines = std::move(lines)] {
      const bool same = lines.empty() && state == state_;
      if (first) history_ = std::move(*past);
      apply_lines(history_, lines);
      state_ = state;
      silence_ = silence;
      if (!is_live()) stop_requested_ = false;
      constexpr size_t backlog = 1 << 20;
      const int pause_ms = state.mirror ? mirror_poll_ms : live_poll_ms;
      timer_.start(lines.size() > backlog ? 0 : (is_live() ? pause_ms : ended_poll_ms));
      if (!same) Q_EMIT changed();
    };
  };
  in_background(this, read, [this](const Findings&) { timer_.start(ended_poll_ms); });
}

bool RunFollower::is_stopping() const {
  return is_live() && (stop_requested_ || history_.stopping || (mirror() != nullptr && mirror()->is_asked_to_stop));
}

QStringList RunFollower::host_flags() const {
  return mirror() == nullptr || mirror()->answers_here ? QStringList() : QStringList{"--host=" + mirror()->host};
}

Findings RunFollower::findings() const {
  Findings found = history_.findings;
  const Finding interrupted = fettle::findings::run_interrupted();
  std::erase_if(found, [&](const Finding& finding) { return finding.code == interrupted.code; });
  if (state_ && state_->status == RunStatus::interrupted) found.push_back(interrupted);
  if (silence_) found.push_back(*silence_);
  return found;
}

void RunFollower::request_stop() {
  stop_requested_ = true;
  Q_EMIT changed();
  in_background(this, [this, reader = reader_]() -> Continuation {
    Findings errors;
    collect(errors, [&] { reader->request_stop(); });
    return [this, errors] {
      if (!errors.empty()) stop_requested_ = false;
      add_findings(errors);
    };
  });
}

void RunFollower::add_findings(const Findings& findings) {
  for (const Finding& finding : findings) history_.apply(EventLog::make("finding", finding));
  Q_EMIT changed();
}

}  // namespace fettle::ui
