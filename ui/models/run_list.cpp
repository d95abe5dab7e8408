#include "ui/models/run_list.h"

#include <QLocale>
#include <QSettings>

#include "core/metrics/metrics.h"
#include "ui/backend/mirroring.h"
#include "ui/models/background.h"
#include "ui/models/format.h"
#include "ui/models/run_scan.h"
#include "ui/models/trash.h"

namespace fettle::ui {
namespace {

constexpr const char* remembered_key = "runs/opened";

/// The one metric that stands for a run; empty if it has none yet.
std::string score_metric_of(const RunList::Entry& entry) {
  for (const Metric& metric : all_metrics()) {
    if (metric.prominence == Prominence::score && value_or(entry.metrics, metric.name, Json()).is_number())
      return metric.name;
  }
  return {};
}

/// Null for a column that shows no option.
const OptionSpec* option_in(int column) {
  if (column == RunList::model) return &options::model_name;
  if (column == RunList::dataset) return &options::train;
  return column < RunList::first_option ? nullptr : all_options().at(column - RunList::first_option);
}

}  // namespace

QString status_name(RunStatus status) {
  const std::array names = {RunList::tr("Running"), RunList::tr("Completed"),   RunList::tr("Stopped"),
                            RunList::tr("Failed"),  RunList::tr("Interrupted"), RunList::tr("Not connected")};
  return names.at(static_cast<size_t>(status));
}

QString status_name(RunStatus status, const std::optional<MirrorState>& mirror) {
  if (mirror && status == RunStatus::not_connected && mirror->findings.empty()) return RunList::tr("Connecting…");
  if (mirror && status == RunStatus::running && mirror->waits_in_slurm()) return RunList::tr("Queued");
  return status_name(status);
}

QString RunList::Entry::name() const {
  if (notes.name.empty() && settings->value(options::train).is_null()) return path.section('/', -1);  // No config.
  return notes.name.empty() || !swept.empty() ? name_in_words(*settings, distinction) : qt(notes.name);
}

RunList::RunList(JobList& jobs) : jobs_(jobs), remembered_(QSettings().value(remembered_key).toStringList()) {
  timer_.setSingleShot(true);
  connect(&timer_, &QTimer::timeout, this, &RunList::scan);
  scan_now();
}

const RunList::Entry* RunList::find(const QString& path) const {
  const auto found = std::ranges::find(entries_, path, &Entry::path);
  return found == entries_.end() ? nullptr : &*found;
}

const RunList::Outcome* RunList::outcome_of(const QString& path) const {
  const auto found = outcomes_.find(path);
  return found == outcomes_.end() ? nullptr : &found->second;
}

QString RunList::name_of_run(const QString& path) const {
  const Entry* entry = find(path);
  return entry != nullptr ? entry->name() : path.section('/', -1);
}

bool RunList::is_telling(int column) const {
  if (column == machine) return std::ranges::any_of(entries_, [](const Entry& run) { return run.mirror.has_value(); });
  if (column < first_option) return column != brief;
  return varying_.contains(option_in(column)) && option_in(column) != &options::model_name;
}

void RunList::remember(const QString& path) {
  if (!remembered_.contains(path) && fs::path(path.toStdString()).parent_path() != runs_folder()) {
    remembered_.append(path);
    QSettings().setValue(remembered_key, remembered_);
  }
  scan_now();
}

void RunList::move_to_trash(const QStringList& paths, HostCopy copy) {
  for (const QString& path : paths) {
    trash_folder(path, copy, jobs_, this, [this](const Findings& errors) {
      if (!errors.empty()) Q_EMIT failed(errors);
      scan_now();
    });
  }
}

void RunList::scan() {
  const auto look = [this, remembered = remembered_, known = entries_, number = ++latest_scan_]() -> Continuation {
    return [this, number, queue = queued_runs(), found = find_runs(remembered, known)] {
      if (number != latest_scan_) return;
      queue_ = queue;
      if (found) {
        varying_ = found->varying;
        adopt(found->entries);
      }
      for (const Entry& entry : entries_) {
        if (entry.mirror) jobs_.host().mirroring().keep_run_current(entry.path, entry.status, *entry.mirror);
      }
      read_next_outcome();
      Q_EMIT scanned();
    };
  };
  in_background(this, look, {}, TaskQueue::in_order);
  constexpr int scan_ms = 1500;
  timer_.start(scan_ms);
}

void RunList::adopt(const std::vector<Entry>& entries) {
  for (const Entry& before : entries_) {
    if (!is_going(before.status)) continue;
    const auto now = std::ranges::find(entries, before.path, &Entry::path);
    if (now != entries.end() && !is_going(now->status))
      Q_EMIT run_ended(now->name() + " · " + status_name(now->status));
  }
  std::set<std::string> metrics;
  for (const Entry& entry : entries) {
    metrics.insert(score_metric_of(entry));
    if (is_going(entry.status)) outcomes_.erase(entry.path);
  }
  metrics.erase("");
  common_score_ = metrics.size() == 1 ? *metrics.begin() : "";
  // Rows are added one by one, so that a selection or an open editor survives a sweep's next run.
  const auto fresh = static_cast<int>(entries.size()) - static_cast<int>(entries_.size());
  const auto same_run = [](const Entry& a, const Entry& b) { return a.path == b.path; };
  const bool only_grows = fresh >= 0 && std::equal(entries_.begin(), entries_.end(), entries.begin() + fresh, same_run);
  if (!only_grows) beginResetModel();
  if (only_grows && fresh > 0) beginInsertRows({}, 0, fresh - 1);
  entries_ = entries;
  if (only_grows && fresh > 0) endInsertRows();
  if (!only_grows) endResetModel();
  Q_EMIT headerDataChanged(Qt::Horizontal, score, score);
  announce_change(0, rowCount({}) - 1);
}

void RunList::announce_change(int first_row, int last_row) {
  if (first_row <= last_row) Q_EMIT dataChanged(index(first_row, 0), index(last_row, columnCount({}) - 1));
  Q_EMIT changed();
}

/// One at a time, which leaves the other threads free.
void RunList::read_next_outcome() {
  const auto next = std::ranges::find_if(entries_, [this](const Entry& entry) {
    const Outcome* known = outcome_of(entry.path);
    return !is_going(entry.status) && (known == nullptr || known->changed != entry.changed);
  });
  if (next == entries_.end() || std::exchange(reading_outcomes_, true)) return;
  in_background(this, [this, entry = *next]() -> Continuation {
    return [this, path = entry.path, outcome = read_outcome(entry)] {
      reading_outcomes_ = false;
      if (const Entry* listed = find(path); listed != nullptr && !is_going(listed->status)) {
        outcomes_[path] = outcome;
        const auto row = static_cast<int>(listed - entries_.data());
        announce_change(row, row);
      }
      read_next_outcome();
    };
  });
}

int RunList::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(entries_.size());
}

int RunList::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : first_option + static_cast<int>(all_options().size());
}

QVariant RunList::data(const QModelIndex& index, int role) const {
  const Entry& entry = entries_.at(index.row());
  if (role == path_role) return entry.path;
  if (role == sort_role) return sort_key_of(entry, index.column());
  if (role == Qt::DisplayRole || role == Qt::EditRole) return text_of(entry, index.column());
  if (role != Qt::ToolTipRole) return headerData(index.column(), Qt::Horizontal, role);
  QStringList lines = {entry.name(), entry.title(), entry.path};
  if (const Outcome* outcome = outcome_of(entry.path)) {
    for (const Finding& doubt : outcome->doubts) lines << message_of(doubt);
  }
  lines.removeDuplicates();
  return as_tooltip(index.column() == note ? qt(entry.notes.note) : lines.join('\n'));
}

QString RunList::text_of(const Entry& entry, int column) const {
  if (const OptionSpec* option = option_in(column)) return setting_in_words(*option, entry.settings->value(*option));
  const Outcome* outcome = outcome_of(entry.path);
  switch (column) {
    case name: return entry.name();
    case state: {
      const bool doubted = outcome != nullptr && !outcome->doubts.empty() && entry.status == RunStatus::completed;
      return doubted ? tr("Learnt nothing") : status_name(entry.status, entry.mirror);
    }
    case score: {
      const std::string metric = score_metric_of(entry);
      if (metric.empty()) return {};
      return (common_score_.empty() ? metric_name(metric) + ' ' : QString()) +
             metric_value(metric, entry.metrics.at(metric).get<double>());
    }
    case duration: return outcome != nullptr ? duration_in_words(outcome->trained_seconds) : QString();
    case started: return QLocale().toString(entry.started, tr("d MMM HH:mm"));
    case note: return qt(entry.notes.note);
    case machine: return entry.mirror ? entry.mirror->host : tr("This machine");
    default:
      return entry.name() + '\n' + text_of(entry, state) + " · " + text_of(entry, entry.mirror ? machine : started);
  }
}

QVariant RunList::sort_key_of(const Entry& entry, int column) const {
  constexpr double lowest = std::numeric_limits<double>::lowest();
  if (column == started) return entry.started;
  if (column == score) return value_or(entry.metrics, score_metric_of(entry).c_str(), lowest);
  if (column == duration) return outcome_of(entry.path) != nullptr ? outcome_of(entry.path)->trained_seconds : lowest;
  const OptionSpec* option = option_in(column);
  if (option == nullptr || (option->type != OptionType::integer && option->type != OptionType::number))
    return text_of(entry, column).toLower();
  const Json& value = entry.settings->value(*option);
  return value.is_number() ? value.get<double>() : lowest;
}

QVariant RunList::headerData(int section, Qt::Orientation orientation, int role) const {
  if (role == Qt::TextAlignmentRole && (section == score || section == duration))
    return int{Qt::AlignRight | Qt::AlignVCenter};
  if (role != Qt::DisplayRole || orientation == Qt::Vertical) return {};
  if (section >= first_option) return translated(option_in(section)->label);
  const QString metric = common_score_.empty() ? tr("Score") : metric_name(common_score_);
  return QStringList{tr("Name"),     tr("Status"),  metric,     tr("Model"),  tr("Data"),
                     tr("Duration"), tr("Started"), tr("Note"), tr("Machine")}
      .value(section);
}

Qt::ItemFlags RunList::flags(const QModelIndex& index) const {
  return QAbstractTableModel::flags(index) |
         (index.column() == name || index.column() == note ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool RunList::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
  Entry& entry = entries_.at(index.row());
  if (value.toString() == text_of(entry, index.column())) return true;  // A name that was not touched stays automatic.
  if (index.column() == name) entry.swept.clear();
  (index.column() == name ? entry.notes.name : entry.notes.note) = value.toString().trimmed().toStdString();
  announce_change(index.row(), index.row());
  ++latest_scan_;  // One that is under way has the old words.
  const auto save = [notes = entry.notes, run = RunFolder(entry.path.toStdString())] {
    notes.save(run);
    return Continuation();
  };
  in_background(
      this, save, [this](const Findings& errors) { Q_EMIT failed(errors); }, TaskQueue::in_order);
  return true;
}

}  // namespace fettle::ui
