#pragma once

#include "ui/models/jobs.h"

namespace fettle::ui {

/// Where the window keeps the scores of models that are not from one of its runs.
fs::path evaluations_folder();

/// Runs `fettle evaluate` as a job, and keeps each result in a folder under `parent`.
class FileScoring : public JobWatch {
  Q_OBJECT

 public:
  FileScoring(JobList& jobs, const fs::path& parent);

  /// Scoring the same file with the same model again replaces the earlier result.
  void score(const QString& model, const QString& file, const QStringList& flags = {});

 Q_SIGNALS:
  void scored(const QString& folder);
  /// With none when the next job starts.
  void refused(const fettle::Findings& errors);

 private:
  fs::path parent_;
};

}  // namespace fettle::ui
