#pragma once

#include "app/cli/commands.h"
#include "core/remote/mirror.h"
#include "core/search/study.h"

namespace fettle::cli {

/// Shows a host's run or study as a local one is shown, and answers signals meanwhile.
class HostWatch {
 public:
  /// What Ctrl-C does. A second one leaves, as any other signal does: a laptop that shuts down stops no run.
  enum class Interrupt { leaves, stops_run };

  HostWatch(const std::string& host, remote::Link::Versions versions, const Arguments& arguments, Console& console);

  remote::Link& link() { return link_; }

  /// The events that the mirror has now are not shown.
  void skip_events(const RunFolder& run);
  /// Follows it to its end, and prints its result. If it is refused before it begins, `refusal` says why.
  ExitStatus show(remote::Mirror& mirror, Interrupt interrupt, bool fetches);
  const Findings& refusal() const { return refusal_; }

 private:
  void take_signals();
  void show_study(Study study);
  void show_news(const remote::Mirror& mirror, const std::function<void(const Json&)>& on_event);
  Json result_of(const remote::Mirror& mirror, bool fetches);
  ExitStatus end_without_result(const remote::Mirror& mirror, const Findings& found, ExitStatus exit_status);

  const Arguments& arguments_;
  Console& console_;
  remote::Link link_;
  std::optional<EventReader> events_;
  std::optional<RunFolder> run_to_stop_;
  std::optional<Study> study_;  ///< As last seen, if the mirror is a study's.
  std::string waiting_;         ///< What was last said of its job.
  bool is_leaving_ = false;
  bool is_cut_off_ = false;
  Findings refusal_;
};

}  // namespace fettle::cli
