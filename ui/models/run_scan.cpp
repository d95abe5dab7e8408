#include "ui/models/run_scan.h"

#include <QFileInfo>

#include "core/base/text.h"
#include "core/runs/history.h"
#include "ui/models/format.h"
#include "ui/results/scorecard.h"

namespace fettle::ui {
namespace {

RunList::Entry read_entry(const RunFolder& run, fs::file_time_type changed) {
  RunList::Entry entry{qt(run.path().string()),
                       QFileInfo(qt(run.config().string())).lastModified(),
                       status_of(run),
                       RunNotes::load(run),
                       Json(),
                       changed,
                       std::make_shared<const RunSettings>(run)};
  entry.mirror = MirrorState::of(run);
  Findings none_yet;
  collect(none_yet, [&] { entry.metrics = value_or(read_json(run.summary()), "metrics", Json()); });
  entry.swept = entry.settings->swept_in(entry.notes.name);
  return entry;
}

/// A supervisor or a mirror's follower may come or go without a change to the folder.
bool is_as_before(const RunList::Entry& before, const RunFolder& run) {
  if (!is_going(before.status)) return true;
  return run.has_live_supervisor() == (!before.mirror || before.mirror->is_followed);
}

FoundRuns told_apart(std::vector<RunList::Entry> entries) {
  std::set<const OptionSpec*> varying;
  std::map<std::string, const RunSettings*> first_on_data;
  std::vector<std::pair<const RunSettings*, Distinction*>> oldest_first;
  for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) {
    const RunSettings& own = *entry->settings;
    entry->distinction = {entry->swept};
    oldest_first.emplace_back(&own, &entry->distinction);
    const RunSettings* first = first_on_data.try_emplace(to_text(own.value(options::train)), &own).first->second;
    for (const OptionSpec* option : own.differences_from(*first)) varying.insert(option);
  }
  distinguish(oldest_first);
  return {std::move(entries), varying};
}

}  // namespace

std::optional<FoundRuns> find_runs(const QStringList& remembered, const std::vector<RunList::Entry>& known) {
  std::set<fs::path> folders;
  for (const QString& path : remembered) folders.insert(path.toStdString());
  std::error_code absent;
  for (fs::directory_iterator entry(runs_folder(), absent); entry != fs::directory_iterator(); entry.increment(absent))
    folders.insert(*entry);

  std::vector<RunList::Entry> entries;
  for (const fs::path& folder : folders) {
    const RunFolder run(folder);
    const auto changed = fs::last_write_time(folder, absent);
    const auto before = std::ranges::find(known, qt(run.path().string()), &RunList::Entry::path);
    const bool same = before != known.end() && before->changed == changed && is_as_before(*before, run);
    if (same || run.is_run()) entries.push_back(same ? *before : read_entry(run, changed));
  }
  std::stable_sort(entries.begin(), entries.end(), [](const auto& a, const auto& b) { return a.started > b.started; });
  return entries == known ? std::nullopt : std::optional(told_apart(std::move(entries)));
}

RunList::Outcome read_outcome(const RunList::Entry& entry) {
  const RunFolder run(entry.path.toStdString());
  RunList::Outcome outcome{entry.changed};
  try {
    History history;
    EventReader events(run.events());
    for (std::string lines = events.read_lines(); !lines.empty(); lines = events.read_lines()) {
      for (const std::string_view line : split(lines, '\n')) history.apply_line(line);
    }
    outcome.trained_seconds = history.trained_seconds;
    outcome.doubts = doubts_about(RunResults::load(run));
  } catch (const std::exception&) {
    // The run's own page says what is missing or damaged.
  }
  return outcome;
}

}  // namespace fettle::ui
