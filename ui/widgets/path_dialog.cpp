#include "ui/widgets/path_dialog.h"

#include <QAction>
#include <QCompleter>
#include <QFileDialog>
#include <QHeaderView>

#include "ui/models/format.h"
#include "ui/models/last_part.h"
#include "ui/models/saved_state.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

constexpr const char* last_folder_key = "folders/last";

QString first_ending(const QString& filter) { return filter.section("*.", 1, 1).section(')', 0, 0).section(' ', 0, 0); }

void follow_filter(QFileDialog* dialog, const QString& filters) {
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setDefaultSuffix(first_ending(filters));
  QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                   [dialog](const QString& filter) { dialog->setDefaultSuffix(first_ending(filter)); });
}

/// Qt's own dialog, which stands in where the desktop has none, cuts sizes and dates short.
void fit_file_columns(QFileDialog* dialog) {
  enum Column { name, size, type, date };
  auto* header = dialog->findChild<QHeaderView*>();
  if (header == nullptr || header->count() <= date) return;
  header->setSectionResizeMode(name, QHeaderView::Stretch);
  header->setStretchLastSection(false);
  header->hideSection(type);
  header->resizeSection(size, theme().size("field") / 2);
  header->resizeSection(date, theme().size("field"));
}

/// The list is a window of its own, where the transparent ground of other lists would be black.
void style_completions(QFileDialog* dialog) {
  const auto* completer = dialog->findChild<QCompleter*>();
  if (completer == nullptr) return;
  completer->popup()->setObjectName("path_completions");
  completer->popup()->setIconSize({theme().size("section"), theme().size("section")});
}

}  // namespace

void ask_for_path(QWidget* parent, PathKind kind, const QString& filters, const OnPath& then,
                  const QString& suggested) {
  constexpr std::array purposes = {"open", "folder", "save"};
  constexpr std::array modes = {QFileDialog::ExistingFile, QFileDialog::Directory, QFileDialog::AnyFile};
  const std::string key =
      std::string("folders/") + purposes.at(static_cast<size_t>(kind)) + '.' + first_ending(filters).toStdString();
  const std::string folder = saved_state().get(key, saved_state().get(last_folder_key, std::string()));
  auto* dialog = new QFileDialog(parent, {}, qt(folder), filters);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->resize(4 * theme().size("field"), theme().size("field") * 5 / 2);
  dialog->setFileMode(modes.at(static_cast<size_t>(kind)));
  if (kind == PathKind::new_file) follow_filter(dialog, filters);
  if (!suggested.isEmpty()) dialog->selectFile(suggested);
  const auto take = [key, then](const QString& path) {
    for (const std::string& each : {key, std::string(last_folder_key)})
      saved_state().set(each, QFileInfo(path).path().toStdString());
    then(path);
  };
  QObject::connect(dialog, &QFileDialog::fileSelected, parent, take, Qt::QueuedConnection);
  dialog->open();
  fit_file_columns(dialog);
  style_completions(dialog);
}

void ask_for_data(QWidget* parent, const OnPath& then) {
  ask_for_path(parent, PathKind::file,
               QObject::tr("Tables and configs") +
                   " (*.csv *.tsv *.txt *.xlsx *.json *.jsonl *.parquet *.conll *.conllu *.iob *.iob2 *.bio *.gz "
                   "*.yaml *.yml *.sh);;" +
                   QObject::tr("All files") + " (*)",
               then);
}

void add_browse(QLineEdit* field, PathKind kind) {
  QAction* browse = field->addAction(Theme::icon("folder"), QLineEdit::TrailingPosition);
  browse->setObjectName("browse");
  browse->setText(translated(TR("Browse…")));
  browse->setShortcut(Qt::ALT | Qt::Key_Down);
  browse->setShortcutContext(Qt::WidgetShortcut);
  browse->setToolTip(browse->text() + "  " + browse->shortcut().toString(QKeySequence::NativeText));
  const auto enter = [field](const QString& path) {
    field->setText(path);
    field->setModified(true);
    Q_EMIT field->editingFinished();
  };
  QObject::connect(browse, &QAction::triggered, field, [field, kind, enter] {
    ask_for_path(field, kind, {}, enter, field->text().startsWith('/') ? field->text() : QString());
  });
}

QString name_after(const QString& path, const QString& ending) {
  QString name = last_part(path);
  if (name.endsWith(".gz")) name.chop(3);
  name = QFileInfo(name).completeBaseName();
  return (name.isEmpty() ? "fettle" : name) + ending;
}

}  // namespace fettle::ui
