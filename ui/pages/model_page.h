#pragma once

#include <QBoxLayout>
#include <QTreeWidget>

#include "ui/models/live_check.h"

namespace fettle::ui {

/// The model: one from the catalogue, any Hub name, or a folder.
class ModelPage : public QWidget {
  Q_OBJECT

 public:
  ModelPage(Draft& draft, LiveCheck& check);

 private:
  void fill_catalogue();
  void add_download(QBoxLayout* parent, LiveCheck& check);
  void show_choice();
  void show_marks();
  void ask_for_marks();
  void showEvent(QShowEvent* event) override;

  Draft& draft_;
  LiveCheck& check_;
  QTreeWidget* catalogue_ = new QTreeWidget;
};

}  // namespace fettle::ui
