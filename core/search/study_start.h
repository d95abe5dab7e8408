#pragma once

#include "core/preflight/preflight.h"
#include "core/search/study.h"

/// Putting a study into the queue. None of this starts the queue's runner.
namespace fettle {

/// A study that is being set up, and has no folder yet.
struct NewStudy {
  /// Fixes the split, so that all trials share it.
  NewStudy(const char* kind, Config config, const fs::path& folder);

  /// The study that is in the folder already, if it was begun with the same request and `asked`. It goes on if it had
  /// stopped. Throws if the folder holds anything else.
  std::optional<Study> take_up_earlier(const Json& asked);
  /// Pre-flight for one trial: on one device, and on all of them if it does not fit there. Throws with the errors.
  PreflightResult check(const Trial& trial, const OnProgress& on_progress);
  /// Writes the folder, and enters it in the queue.
  Study enqueue();

  Config request;
  Study study;

 private:
  Json asked_;
  std::vector<std::string> all_devices_;  ///< Those that a trial needs, if one is too little.
};

/// Puts a study that has stopped, failed or been cut off back into the queue. A completed one is left as it is.
Study resume_study(const fs::path& folder);

}  // namespace fettle
