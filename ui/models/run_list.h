#pragma once

#include <QAbstractTableModel>
#include <QDateTime>
#include <QTimer>
#include <set>

#include "core/runs/events.h"
#include "core/runs/run_notes.h"
#include "core/training/queue.h"
#include "ui/models/jobs.h"
#include "ui/models/run_settings.h"

namespace fettle::ui {

/// The runs in the window's own folder and those that were opened from elsewhere, newest first, and the queue.
class RunList : public QAbstractTableModel {
  Q_OBJECT

 public:
  /// From `first_option` on there is a column for each of `all_options()`.
  enum Column { name, state, score, model, dataset, duration, started, note, machine, brief, first_option };
  /// Roles for the value that a column sorts by, and for a row's folder.
  static constexpr int sort_role = Qt::UserRole;
  static constexpr int path_role = Qt::UserRole + 1;

  struct Entry {
    QString path;
    QDateTime started;
    RunStatus status;
    RunNotes notes;
    Json metrics;
    fs::file_time_type changed;  ///< Of the folder. An ended run is read again only when that changes.
    std::shared_ptr<const RunSettings> settings;
    Options swept = {};  ///< If the name in its notes is the queue's.
    Distinction distinction = {};
    std::optional<MirrorState> mirror = {};

    /// The user's name for it, or else what sets it apart.
    QString name() const;
    /// "data · model"
    QString title() const { return name_in_words(*settings, {}); }
    bool operator==(const Entry&) const = default;
  };

  /// What takes an ended run's large files to tell, and so is known a little later.
  struct Outcome {
    fs::file_time_type changed;
    double trained_seconds = 0;
    Findings doubts = {};  ///< About a model that has learnt nothing.
  };

  explicit RunList(JobList& jobs);

  const std::vector<Entry>& entries() const { return entries_; }
  /// Both are null while the run is not listed.
  const Entry* find(const QString& path) const;
  const Outcome* outcome_of(const QString& path) const;
  /// Its folder's name stands in while the run is not listed.
  QString name_of_run(const QString& path) const;
  /// Whether a column tells some runs apart, or is always shown.
  bool is_telling(int column) const;

  const std::vector<QueuedRun>& queue() const { return queue_; }
  /// Lists a run from now on, also after the window is opened again.
  void remember(const QString& path);
  /// A live run is left alone.
  void move_to_trash(const QStringList& paths, HostCopy copy = HostCopy::keep);
  void scan_now() { timer_.start(0); }

  int rowCount(const QModelIndex& parent) const override;
  int columnCount(const QModelIndex& parent) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
  Qt::ItemFlags flags(const QModelIndex& index) const override;
  bool setData(const QModelIndex& index, const QVariant& value, int role) override;

 Q_SIGNALS:
  void scanned();
  /// After any change to what is known of the runs.
  void changed();
  void run_ended(const QString& words);
  void failed(const fettle::Findings& findings);

 private:
  void scan();
  void adopt(const std::vector<Entry>& entries);
  void read_next_outcome();
  void announce_change(int first_row, int last_row);
  QString text_of(const Entry& entry, int column) const;
  QVariant sort_key_of(const Entry& entry, int column) const;

  JobList& jobs_;
  QStringList remembered_;
  std::vector<Entry> entries_;
  std::map<QString, Outcome> outcomes_;
  bool reading_outcomes_ = false;
  std::set<const OptionSpec*> varying_;
  std::string common_score_;  ///< The metric, if all runs have the same.
  std::vector<QueuedRun> queue_;
  QTimer timer_;
  int latest_scan_ = 0;
};

QString status_name(RunStatus status);
/// The same, with what is known of the link and of Slurm's queue.
QString status_name(RunStatus status, const std::optional<MirrorState>& mirror);

}  // namespace fettle::ui
