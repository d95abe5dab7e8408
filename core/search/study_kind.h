#pragma once

#include "core/search/study.h"

namespace fettle {

/// What sets one kind of study apart. The runner does the rest.
struct StudyKind {
  const char* name;
  /// Adds trials, sends paused ones on or ends them. If it leaves none pending, the study is over.
  void (*plan)(Study& study);
  /// The study's summary. Throws if there is nothing to tell.
  Json (*conclude)(Study& study);
};

}  // namespace fettle
