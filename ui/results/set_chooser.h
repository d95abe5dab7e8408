#pragma once

#include <QComboBox>

#include "core/tasks/run_results.h"
#include "ui/models/background.h"

namespace fettle::ui {

/// Chooses which rows' results are shown: the validation rows, the test file, or another scored file.
class SetChooser : public QComboBox {
  Q_OBJECT

 public:
  SetChooser();

  /// Calls `find` in the background and chooses the set in `wanted`, or else the test file, the validation rows or the
  /// newest file. With `names_models`, a file is listed with its model.
  void list(const std::function<std::vector<ScoredSet>()>& find, const fs::path& wanted, bool names_models);
  void forget();

 Q_SIGNALS:
  void chosen(const fettle::ScoredSet& set);
  void found_none();

 private:
  std::vector<ScoredSet> sets_;
  CancellationToken token_;
};

}  // namespace fettle::ui
