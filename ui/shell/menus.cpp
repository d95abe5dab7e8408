#include "ui/shell/menus.h"

#include <QApplication>
#include <QDir>
#include <QKeyEvent>

#include "ui/models/format.h"
#include "ui/models/language.h"
#include "ui/shell/about.h"
#include "ui/shell/manual_window.h"
#include "ui/widgets/path_dialog.h"

namespace fettle::ui {
namespace {

/// A menu would take an ampersand for a mnemonic.
QString menu_text(QString text) { return text.replace('&', "&&"); }

QString shortened_path(const QString& path) {
  return path.startsWith(QDir::homePath() + '/') ? '~' + path.mid(QDir::homePath().size()) : path;
}

void press_keys(QWidget* target, const QKeySequence& keys) {
  QKeyEvent press(QEvent::KeyPress, keys[0].key(), keys[0].keyboardModifiers());
  if (target != nullptr) QApplication::sendEvent(target, &press);
}

}  // namespace

Menus::Menus(Workspace& workspace, QWidget* window)
    : QMenuBar(window), workspace_(workspace), navigator_(workspace.navigator) {
  add_file_menu();
  add_edit_menu();
  add_view_menu();
  add_setup_menu();
  add_help_menu();
  connect(&navigator_, &Navigator::moved, this, &Menus::enable);
  connect(&workspace.draft, &Draft::findings_changed, this, &Menus::enable);
  connect(&workspace.data.edits(), &LabelEdits::changed, this, &Menus::enable);
  connect(&workspace.starter, &RunStarter::state_changed, this, &Menus::enable);
  enable();
}

QAction* Menus::add(QMenu* menu, const QString& text, const char* name, const QKeySequence& keys,
                    const std::function<void()>& act) {
  QAction* action = menu->addAction(text, this, act);
  action->setObjectName(name);
  action->setShortcut(keys);
  return action;
}

void Menus::add_file_menu() {
  QMenu* menu = addMenu(tr("&File"));
  const OnPath open = [this](const QString& path) { navigator_.open(path); };
  add(menu, tr("Open…"), "open", QKeySequence::Open, [this, open] { ask_for_data(this, open); });
  add(menu, tr("Open a run or a folder…"), "open_a_folder", Qt::CTRL | Qt::SHIFT | Qt::Key_O,
      [this, open] { ask_for_path(this, PathKind::folder, {}, open); });
  recent_ = menu->addMenu(tr("Open recent"));
  recent_->menuAction()->setObjectName("open_recent");
  menu->addSeparator();
  add(menu, tr("Save the config"), "save", QKeySequence::Save, [this] { save_config(); });
  add(menu, tr("Save the config as…"), "save_as", Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { save_config_as(); });
  menu->addSeparator();
  add(menu, tr("Quit"), "quit", Qt::CTRL | Qt::Key_Q, [this] { window()->close(); });
  connect(menu, &QMenu::aboutToShow, this, &Menus::refresh_lists);
}

void Menus::add_edit_menu() {
  QMenu* menu = addMenu(tr("&Edit"));
  undo_ = add(menu, {}, "undo_last", QKeySequence::Undo, [this] { undo(); });
  redo_ = add(menu, tr("Redo"), "redo_last", {}, [this] { workspace_.data.edits().redo(); });
  redo_->setShortcuts(QKeySequence::Redo);
  menu->addSeparator();
  const auto pass_on = [&](const QString& text, const char* name, const QKeySequence& keys) {
    // The focused widget knows these keys, so the menu only shows them.
    add(menu, text, name, keys, [this, keys] {
      press_keys(window()->focusWidget(), keys);
    })->setShortcutContext(Qt::WidgetShortcut);
  };
  pass_on(tr("Cut"), "cut", QKeySequence::Cut);
  pass_on(tr("Copy"), "copy_selection", QKeySequence::Copy);
  pass_on(tr("Paste"), "paste", QKeySequence::Paste);
  pass_on(tr("Select all"), "select_all", QKeySequence::SelectAll);
}

void Menus::add_view_menu() {
  QMenu* menu = addMenu(tr("&View"));
  add(menu, tr("Find an action or option…"), "palette", Qt::CTRL | Qt::Key_K, [this] { Q_EMIT palette_wanted(); });
  menu->addSeparator();
  for (int step = 0; const QString& name : step_names()) {
    add(menu, name, "", Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + step),
        [this, step] { navigator_.go_to_step(static_cast<Step>(step)); });
    ++step;
  }
  menu->addSeparator();
  add(menu, tr("All runs"), "show_runs", Qt::CTRL | Qt::Key_R, [this] { navigator_.go({Place::Kind::runs}); });
  add(menu, tr("Score a model"), "show_evaluations", Qt::CTRL | Qt::Key_E,
      [this] { navigator_.go({Place::Kind::evaluation}); });
  add(menu, tr("Jobs"), "show_jobs", Qt::CTRL | Qt::Key_J, [this] { navigator_.go({Place::Kind::jobs}); });
  menu->addSeparator();
  add(menu, tr("Light or dark"), "flip_theme", {}, [this] { Q_EMIT theme_flipped(); });
  languages_ = menu->addMenu(tr("Language"));
  for (const Language& each : languages()) {
    QAction* action = add(languages_, each.name, qPrintable("language_" + each.code), {},
                          [this, code = each.code] { Q_EMIT language_chosen(code); });
    action->setCheckable(true);
    action->setChecked(each.code == chosen_language());
  }
  languages_->addSeparator();
  languages_->addAction(tr("The translations were made by a language model."))->setEnabled(false);
}

void Menus::add_setup_menu() {
  QMenu* menu = addMenu(tr("&Set-up"));
  start_ = add(menu, tr("Start the run"), "start_run", Qt::CTRL | Qt::Key_Return, [this] {
    finish_typing(window());
    workspace_.start_run();
  });
  start_->setShortcutContext(Qt::WidgetShortcut);  // The button has it, so that it works only where the set-up shows.
  menu->addSeparator();
  start_over_ = add(menu, tr("Start over"), "start_over", QKeySequence::New, [this] {
    navigator_.go_to_step(Step::data);
    workspace_.setups.start_over();
  });
  previous_ = add(menu, tr("Back to the previous set-up"), "previous_setup", {}, [this] {
    navigator_.go_to_step(Step::data);
    workspace_.setups.go_back();
  });
  menu->addSeparator();
  add(menu, tr("Keep by name…"), "show_setups", Qt::CTRL | Qt::SHIFT | Qt::Key_K,
      [this] { navigator_.go({Place::Kind::setups}); });
  named_ = menu->addMenu(tr("Open a set-up"));
  connect(menu, &QMenu::aboutToShow, this, &Menus::refresh_lists);
}

void Menus::add_help_menu() {
  QMenu* menu = addMenu(tr("&Help"));
  const auto opener = [this](const QString& link) { return [this, link] { ManualWindow::show_for(window(), link); }; };
  add(menu, tr("Manual"), "show_manual", Qt::Key_F1, opener("guide.md"));
  add(menu, tr("Keyboard shortcuts"), "show_shortcuts", {}, opener("guide.md#menus-and-keys"));
  add(menu, tr("Troubleshooting"), "show_troubleshooting", {}, opener("troubleshooting.md"));
  menu->addSeparator();
  add(menu, tr("About Fettle"), "about", {}, [this] { show_about(window()); });
}

void Menus::refresh_lists() {
  for (QMenu* menu : {recent_, named_}) menu->clear();
  for (const QString& path : Navigator::recent()) {
    const QString text = fontMetrics().elidedText(shortened_path(path), Qt::ElideMiddle, window()->width() / 2);
    add(recent_, menu_text(text), "recent_file", {}, [this, path] { navigator_.open(path); });
  }
  for (const Setups::Named& setup : workspace_.setups.named()) {
    add(named_, menu_text(setup.name), "named_setup", {}, [this, name = setup.name] {
      navigator_.go_to_step(Step::data);
      workspace_.setups.open(name);
    });
  }
  for (QMenu* menu : {recent_, named_}) menu->setEnabled(!menu->isEmpty());
  recent_->addSeparator();
  add(recent_, tr("Clear this list"), "clear_recent", {}, Navigator::clear_recent);
}

void Menus::save_config() {
  if (workspace_.draft.file().empty()) return save_config_as();
  finish_typing(window());
  workspace_.draft.save_as(qt(workspace_.draft.file().string()));
}

void Menus::save_config_as() {
  finish_typing(window());
  const Draft& draft = workspace_.draft;
  const QString suggested = draft.file().empty()
                                ? name_after(qt(draft.config().find(options::train).value_or("")), "-config.json")
                                : qt(draft.file().string());
  ask_for_path(
      this, PathKind::new_file, "JSON (*.json)", [this](const QString& path) { workspace_.draft.save_as(path); },
      suggested);
}

void Menus::undo() {
  if (!workspace_.setups.can_undo_start_over()) return workspace_.data.edits().undo();
  previous_->trigger();
}

void Menus::enable() {
  const LabelEdits& edits = workspace_.data.edits();
  const bool started_over = workspace_.setups.can_undo_start_over();
  // An edit is not undone where the user cannot see it happen.
  const bool sees_labels = navigator_.place() == Place::of(Step::labels);
  undo_->setText(started_over ? tr("Undo “Start over”") : tr("Undo"));
  undo_->setEnabled(started_over || (sees_labels && edits.can_undo()));
  redo_->setEnabled(sees_labels && edits.can_redo());
  start_->setEnabled(workspace_.can_start_run());
  start_over_->setEnabled(!workspace_.setups.is_blank());
  previous_->setEnabled(workspace_.setups.has_previous());
}

}  // namespace fettle::ui
