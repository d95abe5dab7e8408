#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "core/search/study.h"
#include "ui/models/jobs.h"

namespace fettle::ui {

/// Searches and cross-validations, newest first: the window's own, those in the queue, and those opened from elsewhere.
class StudyList : public QObject {
  Q_OBJECT

 public:
  struct Entry {
    bool is_search() const;
    /// Such as "Search on tickets".
    QString name() const;

    QString path;
    fs::file_time_type changed;  ///< Of its folder. It is read again only when that or its status changes.
    RunStatus status = RunStatus::interrupted;
    Study study = {};
    Json answer = {};  ///< See `Study::answer`.
    bool is_stopping = false;
    Findings errors = {};  ///< Why it cannot be read.
    std::optional<MirrorState> mirror = {};
  };
  using Entries = std::vector<std::shared_ptr<const Entry>>;

  explicit StudyList(JobList& jobs);

  const Entries& entries() const { return entries_; }
  /// Null while it is not listed.
  std::shared_ptr<const Entry> find(const QString& path) const;
  /// Lists a study from now on, also after the window is opened again.
  void remember(const QString& path);

  /// `arguments` are a command of `fettle` with its flags. Checking the config is a job, and can be cancelled.
  void start(const Config& config, const QStringList& arguments, const std::optional<QString>& machine = {});
  /// With the settings that the run was asked for, and on its machine.
  void cross_validate(const QString& run);
  JobWatch& starting() { return starting_; }

  void stop(const QString& path);
  void resume(const QString& path);
  void move_to_trash(const QString& path, HostCopy copy = HostCopy::keep);
  JobList& jobs() const { return jobs_; }

 Q_SIGNALS:
  void changed();
  void started(const QString& path);
  void refused(const fettle::Findings& findings);
  void ended(const QString& words);
  /// About stopping, resuming or removing one.
  void failed(const fettle::Findings& findings);

 private:
  void scan();
  void adopt(const Entries& entries);
  void change_on_disk(const std::function<void()>& change);

  JobList& jobs_;
  Host& host_;
  JobWatch starting_;
  Entries entries_;
  QTimer timer_;
  QElapsedTimer since_runner_started_;
};

}  // namespace fettle::ui
