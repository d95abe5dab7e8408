#pragma once

#include "core/runs/host_link.h"

namespace fettle::remote {

using fettle::from_json;
using fettle::to_json;

/// A queued run or a study that a host has been given, and whose end this machine has not seen yet. Each is a file in
/// `$XDG_DATA_HOME/fettle/sent/HOST`.
struct SentWork {
  static constexpr int latest_format = 1;

  static fs::path folder_for(const std::string& host);
  /// In the order of their sending.
  static std::vector<SentWork> all_on(const std::string& host);
  void save() const;
  void remove() const;

  int format = latest_format;
  std::string run;  ///< The folder of its mirror.
  HostLink link;    ///< What that mirror begins with.
  /// Whether it is in the host's own queue. It then gets its mirror only once it has begun.
  bool is_queued = false;
  bool has_mirror = true;
  double sent = 0;  ///< Unix seconds.

  FETTLE_FIELDS(format, run, link, is_queued, has_mirror, sent)
};

/// For a study or a job, so that `follow_host` finds it.
void note_as_sent(const RunFolder& mirror, const HostLink& link);

}  // namespace fettle::remote
