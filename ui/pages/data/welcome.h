#pragma once

#include <QGridLayout>

#include "ui/models/run_list.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// What the Data page shows until there is a file: where to drop one, examples, templates, and the latest runs.
class Welcome : public QWidget {
  Q_OBJECT

 public:
  explicit Welcome(RunList& runs);

 Q_SIGNALS:
  void path_chosen(const QString& path);

 private:
  QWidget* make_drop_zone();
  void add_examples(QGridLayout* grid);
  void add_templates(QGridLayout* grid);
};

}  // namespace fettle::ui
