#pragma once

#include "core/runs/history.h"
#include "core/search/study.h"

namespace fettle {

/// Carries on the studies in the queue: it queues their trials' legs, takes in the results and has each study's kind
/// plan what follows. Only the holder of the queue's lock may use one.
class StudyRunner {
 public:
  /// `running` are the folders of the runs that the queue has started. Gives whether any study goes on.
  bool advance(const std::vector<fs::path>& running);

 private:
  /// What is known of a leg from its events.
  struct Followed {
    EventReader events;
    History history = {};
  };

  void advance(Study& study, const std::vector<fs::path>& running, double elapsed);
  void follow(const Study& study, Trial& trial);

  std::map<fs::path, Study> studies_;  ///< By their entries in the queue.
  std::map<fs::path, Followed> followed_;
  double last_advanced_ = 0;
  double last_saved_ = 0;
};

}  // namespace fettle
