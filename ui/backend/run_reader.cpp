#include "ui/backend/run_reader.h"

#include "core/base/files.h"
#include "core/config/config.h"
#include "ui/models/format.h"

namespace fettle::ui {
namespace {

/// The end of a file; empty if it cannot be read.
QString tail_of(const fs::path& file) {
  constexpr size_t shown_bytes = 32 << 10;
  QString text;
  Findings unreadable;
  collect(unreadable, [&] {
    const MappedFile mapped(file);
    text = qt(mapped.bytes().substr(mapped.bytes().size() - std::min(mapped.bytes().size(), shown_bytes)));
  });
  return text;
}

}  // namespace

RunReader::State RunReader::state() const {
  State state{status_of(run_), tail_of(run_.config()), {}};
  state.mirror = MirrorState::of(run_);
  Findings none_yet;
  if (!is_going(state.status))
    collect(none_yet, [&] { state.workers = value_or(read_json(run_.summary()), "workers", Json()); });
  for (int rank = 0; path_exists(run_.worker_log(rank)); ++rank) state.logs << tail_of(run_.worker_log(rank));
  return state;
}

std::optional<Finding> RunReader::silence() const {
  std::optional<Finding> found;
  Findings unreadable;
  collect(unreadable, [&] { found = check_silence(run_, Config::load(run_.config())[options::stall_seconds]); });
  return found;
}

void RunReader::request_stop() const { write_file(run_.stop_request(), ""); }

}  // namespace fettle::ui
