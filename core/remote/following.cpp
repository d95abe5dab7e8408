#include "core/remote/following.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/base/environment.h"
#include "core/remote/command.h"
#include "core/remote/earlier_links.h"
#include "core/remote/findings.h"
#include "core/remote/sent_work.h"

namespace fettle::remote {
namespace {

using Say = std::function<void(const std::string&)>;

constexpr double usual_pause = 0.3;
constexpr double longest_pause = 5;

/// Repeats `attempt` while `goes_on` says so, and less often while the link is lost. That hears the attempt's errors.
template <class Follower>
void keep_trying(Link& link, Follower& follower, const std::function<void()>& attempt,
                 const std::function<bool(const Findings&)>& goes_on) {
  for (double pause = usual_pause;; link.pause(pause)) {
    Findings errors;
    if (!collect(errors, attempt)) {
      follower.disconnect(errors.front().code == findings::cancelled.code ? Findings() : errors);
      // Trying a refused login again and again could get the user locked out.
      if (!is_passing(errors)) throw Failure(errors);
    }
    if (!goes_on(errors)) return;
    pause = errors.empty() ? usual_pause : std::min(2 * pause, longest_pause);
  }
}

/// All that has been sent to one host, over one conversation.
class HostFollower {
 public:
  HostFollower(Link& link, const Say& say) : link_(link), say_(say) {}

  /// Gives whether anything is left to wait for.
  bool advance() {
    std::vector<SentWork> sent = SentWork::all_on(link_.host());
    const bool is_due = steady_seconds() - last_asked_ > seconds_between_slow_questions;
    if (is_due) last_asked_ = steady_seconds();
    if (is_due && std::ranges::any_of(sent, &SentWork::is_queued)) ask_for_queue();
    bool goes_on = false;
    for (SentWork& work : sent) goes_on = advance(work, is_due) || goes_on;
    return goes_on;
  }

  void disconnect(const Findings& causes) {
    for (auto& [run, mirror] : mirrors_) mirror.disconnect(causes);
    may_lack_runner_ = true;
  }

 private:
  /// For what only waits.
  static constexpr double seconds_between_slow_questions = 1;

  void ask_for_queue() {
    std::vector<std::string> words = {"queue"};
    if (may_lack_runner_) words.emplace_back("--start");  // The host may have been restarted.
    link_.checked([&] {
      const Json answer = ask_command(link_, words);
      can_start_.clear();
      for (const Json& entry : answer.at("queue")) can_start_[entry.value("folder", "")] = entry.at("findings").empty();
    });
    may_lack_runner_ = false;
  }

  bool advance(SentWork& work, bool is_due) {
    const auto waiting = can_start_.find(work.link.folder);
    const bool is_listed = waiting != can_start_.end();
    if (!work.has_mirror && (!is_due || is_listed)) return !is_due || waiting->second;
    Findings errors;
    bool has_ended = false;
    collect(errors, [&] { has_ended = sync(work, is_due); });
    const auto is_gone = [](const Finding& error) {
      return error.code == findings::host_run_missing.code || error.code == findings::not_a_mirror.code;
    };
    if (!std::ranges::all_of(errors, is_gone)) throw Failure(errors);
    if (errors.empty() && !has_ended) return true;

    const auto mirror = mirrors_.extract(work.run);
    if (!errors.empty() && mirror && HostLink::load(mirror.mapped().run())) mirror.mapped().disconnect(errors);
    const std::string status = errors.empty() ? mirror.mapped().state().status : "";
    // The queue takes up an interrupted run again.
    if (work.is_queued && status == name_of(RunStatus::interrupted) && (!is_due || is_listed))
      return !is_due || waiting->second;
    if (!status.empty()) say_("Run " + status + ": " + work.run);
    work.remove();
    return false;
  }

  /// Gives whether it has ended.
  bool sync(SentWork& work, bool is_due) {
    const RunFolder run(work.run);
    if (!work.has_mirror) {
      // One that was taken off the queue gets no folder here.
      link_.checked([&] {
        link_.ask({{"op", "describe"}, {"folder", work.link.folder}});
        note_queued_hub_names(link_, run, work.link.paths);
      });
      if (!HostLink::load(run)) mirrors_.try_emplace(work.run, run, work.link);
      work.has_mirror = true;
      work.save();
    }
    if (!HostLink::load(run)) fail(findings::not_a_mirror({{"path", work.run}}));
    Mirror& mirror = mirrors_.try_emplace(work.run, run).first->second;
    const bool only_waits = mirror.state().connected && value_or(mirror.state().job, "state", Json()) == "pending";
    if (mirror.try_lock() && (is_due || !only_waits)) mirror.sync(link_);
    return mirror.state().has_ended();
  }

  Link& link_;
  const Say& say_;
  std::map<std::string, Mirror> mirrors_;
  std::map<std::string, bool> can_start_;  ///< For each run in the host's queue, by its folder there.
  double last_asked_ = -HUGE_VAL;
  bool may_lack_runner_ = true;
};

}  // namespace

void follow(Mirror& mirror, Link& link, const std::function<bool()>& goes_on) {
  const auto attempt = [&] {
    if (mirror.try_lock()) mirror.sync(link);
  };
  keep_trying(link, mirror, attempt, [&](const Findings& errors) {
    if (mirror.state().has_ended()) throw_if_errors(errors);
    return goes_on() && !mirror.state().has_ended();
  });
}

void follow_host(Link& link, const Say& say) {
  const RunFolder turn(SentWork::folder_for(link.host()));
  make_folder(turn.path());
  std::optional<Descriptor> lock;
  while (!(lock = turn.try_lock())) link.pause(usual_pause);

  HostFollower follower(link, say);
  bool has_work = true;
  bool is_connected = true;
  const auto attempt = [&] { has_work = follower.advance(); };
  keep_trying(link, follower, attempt, [&](const Findings& errors) {
    if (has_work && std::exchange(is_connected, errors.empty()) != errors.empty()) {
      say(is_connected ? "Connected to " + link.host() + " again"
                       : "Not connected to " + link.host() + ". The work goes on there, and Fettle keeps trying.");
    }
    return has_work;
  });
}

}  // namespace fettle::remote
