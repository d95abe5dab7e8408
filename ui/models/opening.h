#pragma once

#include "ui/models/draft.h"

namespace fettle::ui {

/// What a path turns out to be. Making one reads files, and throws if they are not usable.
struct Opened {
  enum class Kind { run, config, data, imported, evaluation, study };

  static Opened from(const QString& path);
  /// A run's request as the start of a new one.
  static Opened clone_of(const QString& run);
  static Opened next_stage_of(const QString& run);

  /// For the kinds that are a set-up or a part of one.
  void apply_to(Draft& draft) const;

  Kind kind;
  QString path;
  Config config = {};
  fs::path config_file = {};
  Findings findings = {};
  QString machine = {};  ///< The SSH host of the run that it comes from.
};

}  // namespace fettle::ui
