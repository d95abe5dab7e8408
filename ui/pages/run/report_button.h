#pragma once

#include <QPushButton>

#include "ui/models/jobs.h"

namespace fettle::ui {

/// Saves a run's report, with or without example texts, and opens it in the browser.
class ReportButton : public QPushButton {
  Q_OBJECT

 public:
  ReportButton(const RunFolder& run, JobList& jobs);

  /// Another run, or the folder of an evaluation.
  void set_folder(const QString& folder) { run_ = folder; }

 Q_SIGNALS:
  /// With the errors, which are none if it was saved.
  void finished(const fettle::Findings& errors);

 private:
  void offer_choices();
  void save(bool with_examples);

  QString run_;
  JobWatch job_;
};

}  // namespace fettle::ui
