#pragma once

#include <deque>
#include <memory>

#include "core/remote/frames.h"
#include "core/remote/ssh.h"

namespace fettle::remote {

/// Where `fettle install` puts this version, below the host's home. It is looked for there first.
inline constexpr const char* installed_program = ".local/share/fettle/versions/" FETTLE_VERSION "/bin/fettle";

/// A conversation with `fettle agent` on a host. It connects at the first request, and again after a loss.
class Link {
 public:
  /// A run that has begun can be followed by any version that speaks the protocol.
  enum class Versions { same, any };

  /// `on_progress` is also called during every wait, so that it can cancel.
  Link(std::string host, OnProgress on_progress, Versions versions = Versions::same);

  const std::string& host() const { return host_; }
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

  /// Calls `work`, where an answer of the wrong shape becomes a finding.
  void checked(const std::function<void()>& work);
  /// The same, and again while the link is lost, for up to a minute without success. `work` must bear repeating.
  void persist(const std::function<void()>& work);

 private:
  void connect();
  void take(std::string_view& input, int also = -1);
  [[noreturn]] void lose();

  std::string host_;
  OnProgress on_progress_;
  Versions versions_;
  std::unique_ptr<SshProcess> ssh_;
  FrameParser parser_;
  std::deque<Frame> arrived_;
  double last_heard_ = 0;
  int64_t answers_ = 0;
};

/// Whether waiting may mend it.
bool is_passing(const Findings& errors);

/// The findings in something that a host has sent.
Findings findings_from_host(const Json& list, const std::string& host);

}  // namespace fettle::remote
