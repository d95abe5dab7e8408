#include "ui/models/study_list.h"

#include <set>

#include "core/search/tuning.h"
#include "core/training/clone.h"
#include "core/training/queue_runner.h"
#include "ui/backend/mirroring.h"
#include "ui/models/background.h"
#include "ui/models/format.h"
#include "ui/models/run_list.h"
#include "ui/models/saved_state.h"
#include "ui/models/trash.h"

namespace fettle::ui {
namespace {

constexpr const char* opened_studies_key = "studies/opened";

std::shared_ptr<const StudyList::Entry> read_study(const fs::path& folder, fs::file_time_type changed) {
  StudyList::Entry entry{qt(folder.string()), changed};
  entry.mirror = MirrorState::of(RunFolder(folder));
  try {
    entry.study = Study::load(folder);
    entry.status = entry.study.status();
    entry.answer = entry.study.answer();
    entry.is_stopping = is_going(entry.status) && path_exists(entry.study.stop_request());
  } catch (const std::exception& error) {
    entry.status = RunStatus::failed;
    entry.errors = findings_of(error);
  }
  return std::make_shared<const StudyList::Entry>(std::move(entry));
}

StudyList::Entries find_studies(const std::vector<std::string>& remembered, const StudyList::Entries& known) {
  std::set<fs::path> folders(remembered.begin(), remembered.end());
  std::error_code absent;
  for (fs::directory_iterator each(studies_folder(), absent); each != fs::directory_iterator(); each.increment(absent))
    folders.insert(RunFolder(*each).path());
  Findings just_ended;
  for (const fs::path& entry : queued_studies()) collect(just_ended, [&] { folders.insert(read_file(entry)); });
  for (const auto& entry : known) folders.insert(entry->path.toStdString());

  StudyList::Entries entries;
  for (const fs::path& folder : folders) {
    if (!Study::lies_in(folder)) continue;
    const auto changed = fs::last_write_time(folder, absent);
    const auto before = std::ranges::find(known, qt(folder.string()), [](const auto& entry) { return entry->path; });
    const bool same = before != known.end() && (*before)->changed == changed &&
                      (*before)->mirror == MirrorState::of(RunFolder(folder)) &&
                      (!(*before)->errors.empty() || (*before)->study.status() == (*before)->status);
    entries.push_back(same ? *before : read_study(folder, changed));
  }
  std::ranges::stable_sort(entries, std::greater(), [](const auto& entry) { return entry->study.started; });
  return entries;
}

}  // namespace

bool StudyList::Entry::is_search() const { return study.kind == tuning_kind.name; }

QString StudyList::Entry::name() const {
  if (study.data.empty()) return path.section('/', -1);
  return (is_search() ? StudyList::tr("Search on %1") : StudyList::tr("Cross-validation on %1"))
      .arg(setting_in_words(options::train, study.data));
}

StudyList::StudyList(JobList& jobs) : jobs_(jobs), host_(jobs.host()), starting_(jobs, "study") {
  timer_.setSingleShot(true);
  connect(&timer_, &QTimer::timeout, this, &StudyList::scan);
  connect(&starting_, &JobWatch::answered, this, [this, &jobs](const Json& answer) {
    jobs.remove(starting_.job());  // Its result is the study, or findings beside the set-up.
    if (!answer.contains("folder")) return Q_EMIT refused(answer.at("findings"));
    timer_.start(0);
    Q_EMIT started(qt(answer.at("folder").get<std::string>()));
  });
  timer_.start(0);
}

std::shared_ptr<const StudyList::Entry> StudyList::find(const QString& path) const {
  const auto found = std::ranges::find(entries_, path, [](const auto& entry) { return entry->path; });
  return found == entries_.end() ? nullptr : *found;
}

void StudyList::remember(const QString& path) {
  auto paths = saved_state().get(opened_studies_key, std::vector<std::string>());
  const bool is_own = fs::path(path.toStdString()).parent_path() == studies_folder();
  if (is_own || std::ranges::count(paths, path.toStdString()) > 0) return;
  paths.push_back(path.toStdString());
  saved_state().set(opened_studies_key, paths);
  timer_.start(0);
}

void StudyList::start(const Config& config, const QStringList& arguments, const std::optional<QString>& machine) {
  if (starting_.is_busy()) return;
  in_background(this, [this, config, arguments, machine]() -> Continuation {
    const fs::path data = config[options::train];
    const fs::path folder = new_run_folder(studies_folder(), data.stem()).path();
    return [this, config, data, machine, words = arguments + QStringList{"--no-wait", "--out", qt(folder.string())}] {
      starting_.start({TR("Prepare runs on {file}"), "", {{"file", data.filename().string()}}},
                      {words, config, Network::allowed, machine});
    };
  });
}

void StudyList::cross_validate(const QString& run) {
  in_background(
      this,
      [this, run]() -> Continuation {
        const RunFolder folder(run.toStdString());
        const QString machine = MirrorState::of(folder).value_or(MirrorState()).host;
        return [this, machine, config = Clone(folder).request] { start(config, {"cross-validate"}, machine); };
      },
      [this](const Findings& errors) { Q_EMIT refused(errors); });
}

void StudyList::stop(const QString& path) {
  if (const auto entry = find(path)) change_on_disk([entry] { write_file(entry->study.stop_request(), ""); });
}

void StudyList::resume(const QString& path) {
  FettleCommand* command = host_.run({{"resume", path, "--no-wait"}}, this);
  connect(command, &FettleCommand::answered, this, [this, command, entry = find(path)](const Json& answer) {
    command->deleteLater();
    if (entry && entry->mirror && answer.contains("folder")) host_.mirroring().follow_queue(entry->mirror->host);
    if (!answer.contains("folder")) Q_EMIT failed(answer.at("findings"));
    timer_.start(0);
  });
}

void StudyList::move_to_trash(const QString& path, HostCopy copy) {
  if (const auto entry = find(path); entry && entry->mirror && is_going(entry->status))
    host_.mirroring().leave_queue(entry->mirror->host);
  trash_folder(path, copy, jobs_, this, [this](const Findings& errors) {
    if (!errors.empty()) Q_EMIT failed(errors);
    timer_.start(0);
  });
}

void StudyList::change_on_disk(const std::function<void()>& change) {
  const auto work = [this, change]() -> Continuation {
    change();
    return [this] { timer_.start(0); };
  };
  in_background(
      this, work, [this](const Findings& errors) { Q_EMIT failed(errors); }, TaskQueue::in_order);
}

void StudyList::scan() {
  constexpr int scan_ms = 1000;
  constexpr int runner_start_ms = 5000;
  const auto remembered = saved_state().get(opened_studies_key, std::vector<std::string>());
  const auto look = [this, remembered, known = entries_]() -> Continuation {
    const bool lacks_runner = !queued_studies().empty() && !queue_has_runner();
    return [this, lacks_runner, found = find_studies(remembered, known)] {
      adopt(found);
      for (const auto& entry : found) {
        if (entry->mirror) host_.mirroring().keep_study_current(entry->status, *entry->mirror);
      }
      if (!lacks_runner || (since_runner_started_.isValid() && !since_runner_started_.hasExpired(runner_start_ms)))
        return;
      since_runner_started_.start();
      FettleCommand* command = host_.run({{"queue", "--start"}}, this);
      connect(command, &FettleCommand::answered, command, &QObject::deleteLater);
    };
  };
  in_background(this, look, {}, TaskQueue::in_order);
  timer_.start(scan_ms);
}

void StudyList::adopt(const Entries& entries) {
  if (entries == entries_) return;
  for (const auto& before : std::exchange(entries_, entries)) {
    const auto now = find(before->path);
    if (is_going(before->status) && now && !is_going(now->status))
      Q_EMIT ended(now->name() + " · " + status_name(now->status));
  }
  Q_EMIT changed();
}

}  // namespace fettle::ui
