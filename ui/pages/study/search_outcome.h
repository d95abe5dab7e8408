#pragma once

#include "ui/widgets/parts.h"

namespace fettle::ui {

/// A completed search's winner, and whether it really beats the default.
class SearchOutcome : public QFrame {
  Q_OBJECT

 public:
  /// See `Study::answer`.
  explicit SearchOutcome(const Json& answer);

 Q_SIGNALS:
  void run_wanted(const QString& run);
  void clone_wanted(const QString& run);
};

}  // namespace fettle::ui
