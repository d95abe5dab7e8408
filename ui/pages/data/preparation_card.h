#pragma once

#include "ui/models/data_map.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// Stands in for a view while the model reads the texts, and says why if that has failed.
class PreparationCard : public QFrame {
  Q_OBJECT

 public:
  /// `map` is null for a view that needs only the vectors.
  PreparationCard(Draft& draft, TextVectors& vectors, DataMap* map);

 private:
  void refresh();

  TextVectors& vectors_;
  DataMap* map_;
  QLabel* heading_ = label("", "heading");
  FindingsView* errors_;
  QPushButton* again_ = button(tr("Read the texts"), "read_texts", "primary");
};

}  // namespace fettle::ui
