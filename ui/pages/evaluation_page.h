#pragma once

#include "ui/models/file_scoring.h"
#include "ui/results/results_panel.h"
#include "ui/results/set_chooser.h"
#include "ui/widgets/findings_view.h"

namespace fettle::ui {

/// Scores any trained model, from the Hub or a folder, on a labelled file, and shows such results.
class EvaluationPage : public QWidget {
  Q_OBJECT

 public:
  /// `opened` is a folder from `fettle evaluate --out` to show first, or empty.
  EvaluationPage(JobList& jobs, const QString& opened);

 private:
  void add_form(QBoxLayout* parent);
  /// Where the model fails, in the results' place on request, and the report.
  void add_handover(JobList& jobs, QBoxLayout* buttons, QBoxLayout* page, FindingsView* errors);
  QStringList column_flags() const;
  void score();
  void list_sets(const QString& wanted);

  fs::path opened_;
  FileScoring scoring_;
  QLineEdit* model_ = new QLineEdit;
  QLineEdit* file_ = new QLineEdit;
  QLineEdit* text_ = new QLineEdit;
  QLineEdit* label_ = new QLineEdit;
  QLineEdit* names_ = new QLineEdit;
  QPushButton* score_ = button(tr("Score", "verb"), "score_model", "primary");
  SetChooser* sets_ = new SetChooser;
  ResultsPanel* panel_ = new ResultsPanel;
};

}  // namespace fettle::ui
