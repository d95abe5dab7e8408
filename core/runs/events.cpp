#include "core/runs/events.h"

#include <fstream>

#include "core/base/environment.h"
#include "core/base/text.h"
#include "core/runs/findings.h"
#include "core/runs/host_link.h"

namespace fettle {
namespace {

/// One that cannot be read counts as never connected.
std::optional<HostLink> readable_link(const RunFolder& run) {
  std::optional<HostLink> link;
  Findings unreadable;
  return collect(unreadable, [&] { link = HostLink::load(run); }) ? link : HostLink();
}

RunStatus status_of_mirror(const RunFolder& run, const HostLink& link) {
  using enum RunStatus;
  for (const RunStatus status : {completed, stopped, failed, interrupted}) {
    if (link.status == name_of(status)) return status;
  }
  return link.connected && run.has_live_supervisor() ? running : not_connected;
}

}  // namespace

const char* name_of(RunStatus status) {
  constexpr std::array names = {"running", "completed", "stopped", "failed", "interrupted", "not_connected"};
  return names.at(static_cast<size_t>(status));
}

ExitStatus exit_status_of(RunStatus status) {
  if (status == RunStatus::completed) return ExitStatus::done;
  return status == RunStatus::stopped ? ExitStatus::stopped : ExitStatus::failed;
}

RunStatus status_of(const RunFolder& run) {
  if (const auto link = readable_link(run)) return status_of_mirror(run, *link);
  // The lock is looked at first: a supervisor writes its summary before it lets go.
  if (run.has_live_supervisor()) return RunStatus::running;
  Json summary;
  Findings unreadable;
  collect(unreadable, [&] { summary = read_json(run.summary()); });
  for (const RunStatus status : {RunStatus::completed, RunStatus::stopped, RunStatus::failed}) {
    if (value_or(summary, "status", Json()) == name_of(status)) return status;
  }
  return RunStatus::interrupted;
}

std::optional<Finding> check_silence(const RunFolder& run, double stall_seconds) {
  if (path_exists(HostLink::file_in(run))) return std::nullopt;  // Its silence may be the link's.
  std::error_code absent;
  // A resumed run is checked before it writes again, and takes the lock afresh.
  const auto last = std::max(fs::last_write_time(run.events(), absent), fs::last_write_time(run.lock(), absent));
  const double silent = std::chrono::duration<double>(fs::file_time_type::clock::now() - last).count();
  if (absent || silent <= stall_seconds + 2 || !run.has_live_supervisor()) return std::nullopt;
  return findings::run_silent({{"seconds", std::llround(stall_seconds)}});
}

EventLog::EventLog(fs::path file) : path_(std::move(file)), file_(open_to_append(path_)) {
  const size_t whole_lines = MappedFile(path_).bytes().rfind('\n') + 1;
  fs::resize_file(path_, whole_lines);
}

Json EventLog::make(const char* type, const Json& fields) {
  Json event = {{"type", type}, {"time", unix_seconds()}};
  event.update(fields);
  return event;
}

void EventLog::append(const Json& event) {
  const uint64_t before = fs::file_size(path_);
  try {
    write_all(file_, to_text(event) + '\n', path_);
  } catch (const Failure&) {
    fs::resize_file(path_, before);  // Half a line would spoil the next one too.
    throw;
  }
}

std::string EventReader::read_lines() {
  std::error_code absent;
  const auto size = static_cast<int64_t>(fs::file_size(path_, absent));
  std::string text;
  for (int64_t wanted = 4 << 20; !absent && text.empty() && size > offset_; wanted *= 2) {
    // Opened afresh each time, which is what makes NFS show new data.
    std::ifstream stream(path_, std::ios::binary);
    text.resize(std::min(wanted, size - offset_));
    text.resize(stream.seekg(offset_).read(text.data(), std::ssize(text)).gcount());
    text.resize(text.rfind('\n') + 1);
    if (wanted >= size - offset_) break;
  }
  offset_ += std::ssize(text);
  return text;
}

std::vector<Json> EventReader::read() {
  const std::string text = read_lines();
  std::vector<Json> events;
  for (const std::string_view line : split(text, '\n')) {
    Json event = try_parse_json(line);
    if (event.is_object() && event.value("type", Json()).is_string()) events.push_back(std::move(event));
  }
  return events;
}

}  // namespace fettle
