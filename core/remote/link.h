#pragma once

#include <memory>
#include <set>

#include "core/hosts/host_list.h"
#include "core/remote/frames.h"
#include "core/remote/ssh.h"

namespace fettle::remote {

/// A conversation with `fettle agent` on a host. It connects at the first request, and again after a loss.
class Link {
 public:
  /// A run that has begun can be followed by any version that speaks the protocol.
  enum class Versions { same, any };

  /// `on_progress` is also called during every wait, so that it can cancel.
  Link(const std::string& host, OnProgress on_progress, Versions versions = Versions::same);

  const std::string& host() const { return entry_.name; }
  /// The host's settings, as they were stored when this began.
  const HostEntry& entry() const { return entry_; }
  const OnProgress& on_progress() const { return on_progress_; }

  /// `request` has an `op`. Throws what went wrong there.
  Frame ask(const Json& request, std::string body = {});
  /// The two halves of `ask`, so that several requests can be under way.
  void send(const Json& request, std::string body = {});
  Frame receive();
  /// For a running command: the next frame, or nothing once the descriptor `also` has input or a moment has passed.
  std::optional<Frame> poll(int also = -1);
  /// Ends the conversation, and with it whatever is under way.
  void drop();
  /// Drops it, and throws that the host has sent something that it must not.
  [[noreturn]] void refuse(const std::string& detail);
  /// Gives `on_progress` its chance to cancel, once or for a while.
  void wait();
  void pause(double seconds);

  /// Calls `work`, where an answer of the wrong shape becomes a finding.
  void checked(const std::function<void()>& work);
  /// The same, and again while the link is lost, for up to a minute without success. `work` must bear repeating.
  void persist(const std::function<void()>& work);

  /// What `provide_from_hub` goes by.
  struct {
    bool is_left_alone = false;    ///< For a command that is to download no weights.
    bool is_out_of_reach = false;  ///< For the host, whose commands then do not wait for it.
    std::set<std::string> provided;
  } hub;

 private:
  void connect();
  size_t take(std::string_view& input, int also = -1);
  std::optional<Frame> next_answer();
  [[noreturn]] void lose();

  HostEntry entry_;
  OnProgress on_progress_;
  Versions versions_;
  std::unique_ptr<SshProcess> ssh_;
  FrameParser parser_;
  double last_heard_ = 0;
  int64_t answers_ = 0;
};

/// Whether waiting may mend it.
bool is_passing(const Findings& errors);

/// The findings in something that a host has sent, in this machine's terms. See local_paths.h for `paths`.
Findings findings_from_host(const Json& list, const std::string& host, const Json& paths = Json::object());

}  // namespace fettle::remote
