#pragma once

#include <QComboBox>
#include <QLineEdit>

#include "ui/models/labelling.h"
#include "ui/plots/chart.h"
#include "ui/widgets/bar_list.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// The labelling loop: the next text, the classes, the estimated accuracy, and accepting guesses in bulk.
class LoopTab : public QWidget {
  Q_OBJECT

 public:
  LoopTab(Draft& draft, DataSession& session, Labelling& labelling);

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  void add_classes(QBoxLayout* card);
  void add_estimate(QBoxLayout* card);
  void add_accepting(QBoxLayout* card);
  double least_confidence() const { return least_->currentData().toDouble(); }
  void refresh();
  void show_guesses();
  void show_classes(const LabelGuesses& latest);
  void show_estimate(const LabelGuesses& latest);
  void show_accepting();

  DataSession& session_;
  Labelling& labelling_;
  QWidget* unsuited_;
  QWidget* preparing_;
  QWidget* question_;
  QWidget* working_ = new QWidget;
  BarList* classes_ = new BarList("loop_classes", tr("Classes"));
  std::vector<std::string> listed_;
  QLineEdit* new_classes_ = new QLineEdit;
  QLabel* counts_ = new ElidedLabel("caption");
  QLabel* accuracy_ = label("", "figure");
  QLabel* interval_ = paragraph("", "caption");
  Chart* chart_ = new Chart(tr("Labels"), tr("Accuracy, %"));
  QLabel* no_curve_ = paragraph(tr("A curve of the estimates grows here as you label."));
  QComboBox* least_ = new QComboBox;
  QLabel* accepting_ = paragraph("", "caption");
  QPushButton* accept_ = button(tr("Accept"), "accept_confident");
  QPushButton* take_back_ = button(tr("Take back"), "take_back_accepted");
};

}  // namespace fettle::ui
