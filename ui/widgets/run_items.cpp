#include "ui/widgets/run_items.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QUrl>

#include "ui/models/run_follower.h"
#include "ui/widgets/context_menu.h"
#include "ui/widgets/question.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {

RunItems::RunItems(RunList& runs, QObject* parent) : QSortFilterProxyModel(parent), runs_(runs) {
  QSortFilterProxyModel::setSourceModel(&runs);
  setSortRole(RunList::sort_role);
}

void RunItems::set_filter(const QString& words) {
  words_ = words.split(' ', Qt::SkipEmptyParts);
  invalidateRowsFilter();
}

QVariant RunItems::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  const RunList::Entry& entry = runs_.entries().at(mapToSource(index).row());
  if (role == Qt::DecorationRole && (index.column() == RunList::state || index.column() == RunList::brief))
    return run_icon(entry.status, runs_.outcome_of(entry.path));
  return role == copy_role && index.column() == RunList::brief ? entry.name()
                                                               : QSortFilterProxyModel::data(index, role);
}

bool RunItems::filterAcceptsRow(int row, const QModelIndex& /*parent*/) const {
  QString shown;
  for (int column = 0; !words_.isEmpty() && column < runs_.columnCount({}); ++column) {
    if (runs_.is_telling(column)) shown += runs_.index(row, column).data().toString() + ' ';
  }
  return std::ranges::all_of(words_, [&](const QString& word) { return shown.contains(word, Qt::CaseInsensitive); });
}

QIcon run_icon(RunStatus status, const RunList::Outcome* outcome) {
  const bool doubted = status == RunStatus::completed && outcome != nullptr && !outcome->doubts.empty();
  return doubted ? Theme::icon(Severity::warning) : Theme::icon(status);
}

QStringList selected_runs(const QAbstractItemView* view) {
  std::map<int, QString, std::greater<>> by_row;
  for (const QItemSelectionRange& range : view->selectionModel()->selection()) {
    for (int row = range.top(); range.isValid() && row <= range.bottom(); ++row)
      by_row[row] = view->model()->index(row, 0).data(RunList::path_role).toString();
  }
  QStringList paths;
  for (const auto& entry : by_row) paths << entry.second;
  return paths;
}

void add_run_menu(QAbstractItemView* view, RunList& runs, Navigator& navigator) {
  add_context_menu(view, [view, &runs, &navigator](QMenu& menu, const QModelIndex& clicked) {
    const QString path = clicked.data(RunList::path_role).toString();
    const QStringList all = selected_runs(view);
    const auto add = [&](const QString& text, const char* name, const std::function<void()>& act) {
      menu.addAction(text, view, act)->setObjectName(name);
    };
    add(RunList::tr("Open"), "open_run", [&navigator, path] { navigator.go_to_run(path); });
    add(RunList::tr("Clone"), "clone_run", [&navigator, path] { navigator.clone(path); });
    if (const RunList::Entry* run = runs.find(path); run != nullptr && leaves_model(run->status))
      add(RunList::tr("Continue from this model"), "continue_run",
          [&navigator, path] { navigator.continue_from(path); });
    if (all.size() > 1) {
      add(RunList::tr("Compare"), "compare_runs", [&navigator, all] {
        navigator.go({Place::Kind::comparison, Step::data, all});
      });
    }
    add(RunList::tr("Move to the trash"), "trash_runs", [view, &runs, all] { ask_to_trash(view, runs, all); });
    menu.addSeparator();
    add(RunList::tr("Open folder"), "open_run_folder",
        [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); });
    add(RunList::tr("Copy the folder's path"), "copy_path", [path] { QGuiApplication::clipboard()->setText(path); });
  });
}

void ask_to_trash(QWidget* parent, RunList& runs, const QStringList& paths) {
  constexpr int most_named = 8;
  QStringList names;
  for (const QString& path : paths.mid(0, most_named)) names << runs.name_of_run(path);
  if (paths.size() > most_named) names << "…";
  std::vector<const MirrorState*> mirrors;
  for (const QString& path : paths) {
    if (const RunList::Entry* run = runs.find(path); run != nullptr && run->mirror) mirrors.push_back(&*run->mirror);
  }
  ask_before_trashing(parent,
                      RunList::tr("Move the selected runs, with their models, to the trash? Running ones stay."),
                      names.join('\n'), mirrors, [&runs, paths](HostCopy copy) { runs.move_to_trash(paths, copy); });
}

void ask_before_trashing(QWidget* parent, const QString& question, QString detail,
                         const std::vector<const MirrorState*>& mirrors, const std::function<void(HostCopy)>& trash) {
  std::vector<Answer> answers = {{RunList::tr("Move to the trash"), "confirm", [trash] { trash(HostCopy::keep); }},
                                 {RunList::tr("Cancel"), "cancel"}};
  if (!mirrors.empty()) {
    QStringList hosts;
    for (const MirrorState* mirror : mirrors) hosts << mirror->host;
    hosts.removeDuplicates();
    detail += "\n\n" + RunList::tr(
                           "The trash takes only what is on this machine. What is deleted on %1 cannot be "
                           "brought back, and that includes a model that was not fetched.")
                           .arg(hosts.join(", "));
    if (std::ranges::any_of(mirrors, [](const MirrorState* mirror) { return !mirror->findings.empty(); }))
      detail += "\n\n" + RunList::tr("A run that is not connected is not stopped by this, and may go on there.");
    answers.insert(answers.begin(),
                   {RunList::tr("Delete there too"), "confirm_on_host", [trash] { trash(HostCopy::remove); }});
  }
  ask_question(parent->window(), question, detail, answers);
}

}  // namespace fettle::ui
