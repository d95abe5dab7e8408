#include "core/remote/link.h"

#include <algorithm>

#include "core/base/environment.h"
#include "core/base/text.h"
#include "core/hosts/build_id.h"
#include "core/remote/findings.h"
#include "core/remote/local_paths.h"

namespace fettle::remote {
namespace {

constexpr int not_found_status = 97;
constexpr double longest_login = 60;
/// The agent speaks every second, even while it works.
constexpr double longest_silence = 20;

/// The only text that the host's shell ever sees.
std::string agent_script(const HostEntry& host) {
  const auto in_home = [](const std::string& path) { return R"("$HOME"/)" + shell_word(path); };
  // Another build may have started the run that is to be followed.
  std::string places = in_home(installed_folder() + "/bin/fettle") + " fettle " + in_home(".local/bin/fettle") + ' ' +
                       in_home(fs::path(installed_folder()).parent_path()) + "/*/bin/fettle";
  if (const std::string given = environment("FETTLE_REMOTE").value_or(host.program); !given.empty())
    places = given.starts_with("~/") ? in_home(given.substr(2)) : shell_word(given);
  return "for f in " + places + R"(; do command -v "$f" >/dev/null 2>&1 && exec "$f" agent; done; exit )" +
         std::to_string(not_found_status);
}

[[noreturn]] void fail_for_version(const std::string& host, const std::string& theirs) {
  fail(findings::host_version_differs({{"host", host}, {"theirs", excerpt(theirs)}, {"ours", own_version()}}));
}

[[noreturn]] void fail_to_greet(const std::string& host, SshProcess& ssh) {
  const int status = ssh.finish();
  if (status == not_found_status) fail(findings::host_lacks_fettle({{"host", host}}));
  if (ssh.errors().find("[usage]") != std::string::npos) fail_for_version(host, TR("an older one"));
  fail(findings::host_fettle_broken({{"host", host}, {"reason", last_words(ssh.errors())}}));
}

}  // namespace

Link::Link(const std::string& host, OnProgress on_progress, Versions versions)
    : entry_(host_named(host)), on_progress_(std::move(on_progress)), versions_(versions) {}

void Link::connect() {
  auto ssh = std::make_unique<SshProcess>(host(), agent_script(entry_));
  std::string heard;
  size_t begin = std::string::npos;
  size_t end = std::string::npos;
  // Login scripts may print anything first.
  for (const double deadline = steady_seconds() + longest_login; end == std::string::npos;) {
    if (ssh->output_ended()) fail_to_greet(host(), *ssh);
    if (steady_seconds() > deadline)
      fail(findings::host_unreachable({{"host", host()}, {"reason", TR("it did not answer for a minute")}}));
    if (heard.size() > max_body_bytes)
      fail(findings::host_answer_invalid({{"host", host()}, {"detail", excerpt(heard)}}));
    wait();
    std::string_view nothing;
    heard += ssh->exchange(nothing, 0.1);
    begin = heard.find(greeting_mark);
    if (begin != std::string::npos) end = heard.find('\n', begin += greeting_mark.size());
  }
  const std::string greeting = heard.substr(begin, end - begin);
  const std::string version = greeting.substr(greeting.find(' ') + 1);
  if (!greeting.starts_with(std::to_string(protocol_version) + ' ') ||
      (versions_ == Versions::same && version != own_version()))
    fail_for_version(host(), version);
  parser_ = {};
  parser_.feed(std::string_view(heard).substr(end + 1));
  last_heard_ = steady_seconds();
  ssh_ = std::move(ssh);
}

void Link::wait() {
  try {
    on_progress_({Progress::Activity::uploading, host()});
  } catch (...) {
    drop();
    throw;
  }
}

void Link::drop() { ssh_.reset(); }

void Link::lose() {
  drop();
  fail(findings::host_link_lost({{"host", host()}}));
}

void Link::refuse(const std::string& detail) {
  drop();
  fail(findings::host_answer_invalid({{"host", host()}, {"detail", excerpt(detail, 200)}}));
}

size_t Link::take(std::string_view& input, int also) {
  if (!ssh_ || ssh_->output_ended()) lose();
  const std::string bytes = ssh_->exchange(input, 0.1, also);
  if (!bytes.empty()) last_heard_ = steady_seconds();
  if (steady_seconds() - last_heard_ > longest_silence) lose();
  parser_.feed(bytes);
  return bytes.size();
}

void Link::send(const Json& request, std::string body) {
  if (!ssh_) connect();
  const std::string bytes = encode({request, std::move(body)});
  size_t unread = 0;
  for (std::string_view rest = bytes; !rest.empty();) {
    if ((unread += take(rest)) > 8 * max_head_bytes) refuse(TR("replies that were not asked for"));
    if (!rest.empty()) wait();
  }
}

std::optional<Frame> Link::next_answer() {
  try {
    std::optional<Frame> frame = parser_.next();
    while (frame && frame->head.contains("alive")) frame = parser_.next();
    if (frame && frame->head.contains("errors")) {
      Findings errors = findings_from_host(frame->head["errors"], host());
      if (!has_errors(errors)) throw ProtocolError(to_text(frame->head));
      drop();  // Answers to later requests may be on their way.
      throw Failure(std::move(errors));
    }
    answers_ += frame ? 1 : 0;
    return frame;
  } catch (const ProtocolError& error) {
    refuse(error.what());
  }
}

std::optional<Frame> Link::poll(int also) {
  if (std::optional<Frame> frame = next_answer()) return frame;
  std::string_view nothing;
  take(nothing, also);
  return next_answer();
}

Frame Link::receive() {
  for (;; wait()) {
    if (std::optional<Frame> frame = poll()) return std::move(*frame);
  }
}

Frame Link::ask(const Json& request, std::string body) {
  send(request, std::move(body));
  return receive();
}

void Link::checked(const std::function<void()>& work) {
  try {
    work();
  } catch (const ProtocolError& error) {
    refuse(error.what());
  } catch (const Json::exception& error) {
    refuse(error.what());
  } catch (...) {
    drop();
    throw;
  }
}

void Link::persist(const std::function<void()>& work) {
  constexpr int most_losses = 20;
  double deadline = 0;
  for (int losses = 0;;) {
    const int64_t before = answers_;
    Findings errors;
    if (collect(errors, [&] { checked(work); })) return;
    if (answers_ > before || deadline == 0) {
      deadline = steady_seconds() + 60;
      ++losses;
    }
    // A host that has never answered is more likely misnamed than away for a moment.
    if (!is_passing(errors) || answers_ == 0 || losses > most_losses) throw Failure(errors);
    if (steady_seconds() > deadline) lose();
    pause(1);
  }
}

void Link::pause(double seconds) {
  for (const double end = steady_seconds() + seconds; steady_seconds() < end; sleep_seconds(0.05)) wait();
}

bool is_passing(const Findings& errors) { return std::ranges::all_of(errors, is_network_fault); }

Findings findings_from_host(const Json& list, const std::string& host, const Json& paths) {
  Findings found;
  try {
    found = in_local_terms(list, paths).get<Findings>();
  } catch (const Json::exception&) {
    return {findings::host_answer_invalid({{"host", host}, {"detail", excerpt(to_text(list))}})};
  }
  for (Finding& finding : found) {
    if (!finding.args.is_object()) finding.args = Json::object();
    finding.args["host"] = host;
    // The agent does not know what this machine calls it.
    if (finding.code == findings::disk_full.code) finding = findings::host_disk_full(finding.args);
    if (finding.code == findings::host_run_missing.code) finding = findings::host_run_missing(finding.args);
    if (finding.code == findings::host_run_live.code) finding = findings::host_run_live(finding.args);
    // Their own fix, "fettle setup", would fetch it for this machine.
    if (finding.code == "runtime-missing" || finding.code == "parquet-unavailable")
      finding.fix = fill_in(
          R"(It is {host} that lacks it. Run "fettle install --host {host}", which fetches it there.)", finding.args);
  }
  return found;
}

}  // namespace fettle::remote
