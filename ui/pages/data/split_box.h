#pragma once

#include <QComboBox>

#include "ui/models/data_session.h"
#include "ui/models/draft.h"

namespace fettle::ui {

/// Chooses which rows are held out: any, whole groups by some column, or the latest by some column.
class SplitBox : public QComboBox {
  Q_OBJECT

 public:
  SplitBox(Draft& draft, DataSession& session);

 private:
  void refresh();

  Draft& draft_;
  DataSession& session_;
};

}  // namespace fettle::ui
