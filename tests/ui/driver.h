#pragma once

#include <QAbstractItemView>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>

#include "core/base/environment.h"
#include "core/training/queue.h"
#include "tests/support/checks.h"
#include "tests/support/tiny_model.h"
#include "ui/models/background.h"
#include "ui/models/format.h"
#include "ui/models/language.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/theme.h"

#define EVENTUALLY(condition) QVERIFY2(fettle::testing::comes_true([&] { return (condition); }), #condition)

namespace fettle::testing {

/// Runs the event loop meanwhile. FETTLE_TEST_SECONDS shortens the wait for a test that is known to fail.
inline bool comes_true(const std::function<bool()>& condition) {
  return QTest::qWaitFor(condition, 1000 * qEnvironmentVariable("FETTLE_TEST_SECONDS", "120").toInt());
}

/// Works the real window with mouse and keys. Each test gets a new window, a tiny model and no runs or settings.
class WindowDriver : public QObject {
  Q_OBJECT

 protected:
  /// Only what is on screen is found.
  template <class Widget = QWidget>
  Widget* find(const QString& name) const {
    for (Widget* widget : window->findChildren<Widget*>(name)) {
      if (widget->isVisible()) return widget;
    }
    return nullptr;
  }

  /// Ends the program if there is none, since the test could only crash.
  template <class Widget = QWidget>
  Widget* await(const QString& name) const {
    if (!comes_true([&] { return find<Widget>(name) != nullptr && find<Widget>(name)->isEnabled(); })) {
      save_picture_of_failure();
      qFatal("'%s' is not on screen, or not enabled", qPrintable(name));
    }
    return find<Widget>(name);
  }

  bool shows(const QString& name) const { return find(name) != nullptr; }
  QString text_of(const char* name) const { return find<QLabel>(name) != nullptr ? find<QLabel>(name)->text() : ""; }
  QString text_in(const char* name) const { return shows(name) ? find<QPlainTextEdit>(name)->toPlainText() : ""; }
  int steps_done() const { return shows("run_progress") ? find<QProgressBar>("run_progress")->value() : 0; }
  int rows_of(const char* view) const { return shows(view) ? find<QAbstractItemView>(view)->model()->rowCount() : -1; }
  QString cell(const char* view, int row, int column = 0) const {
    return await<QAbstractItemView>(view)->model()->index(row, column).data().toString();
  }

  void click(const QString& name) const {
    QWidget* widget = await(name);
    QTest::mouseClick(widget, Qt::LeftButton, {}, QPoint(8, widget->height() / 2));
  }

  void click_cell(const char* name, int row, int column = 0, Qt::KeyboardModifiers keys = {}) const {
    auto* view = await<QAbstractItemView>(name);
    const QModelIndex index = view->model()->index(row, column);
    view->scrollTo(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, keys, view->visualRect(index).center());
  }

  void click_tab(const char* name, int index) const {
    QTabBar* bar = await<QTabWidget>(name)->tabBar();
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
  }

  /// Right-clicks a cell, and then clicks the menu's action of that name.
  void choose_from_menu(const char* name, int row, int column, const char* action) const {
    auto* view = await<QAbstractItemView>(name);
    const QModelIndex index = view->model()->index(row, column);
    view->scrollTo(index);
    QContextMenuEvent event(QContextMenuEvent::Mouse, view->visualRect(index).center(), {});
    QCoreApplication::sendEvent(view->viewport(), &event);
    auto* menu = await<QMenu>("context_menu");
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->findChild<QAction*>(action)).center());
  }

  void go_to(ui::Step step) const { click_cell("steps", static_cast<int>(step)); }

  void type(const char* name, const QString& text) const {
    auto* box = qobject_cast<QComboBox*>(await(name));
    QLineEdit* field = box != nullptr ? box->lineEdit() : await<QLineEdit>(name);
    field->selectAll();
    QTest::keyClick(field, Qt::Key_Backspace);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
  }

  /// As from a keyboard, each key goes to whatever has the focus by then.
  void key_in(const QString& keys) const {
    for (const QChar key : keys) QTest::keyClick(window->focusWidget(), key.toLatin1());
  }

  static void drag_by(QWidget* widget, QPoint from, QPoint by) {
    QTest::mousePress(widget, Qt::LeftButton, {}, from);
    QMouseEvent move(QEvent::MouseMove, from + by, widget->mapToGlobal(from + by), Qt::NoButton, Qt::LeftButton, {});
    QCoreApplication::sendEvent(widget, &move);
    QTest::mouseRelease(widget, Qt::LeftButton, {}, from + by);
  }

  void answer_dialog(const QString& chosen) const {
    auto* dialog = await<QFileDialog>({});
    auto* field = dialog->findChild<QLineEdit*>("fileNameEdit");
    // Only a field that has the focus takes the selection away from the suggested file.
    dialog->activateWindow();
    field->setFocus();
    EVENTUALLY(field->hasFocus());
    field->setText(chosen);
    QTest::keyClick(field, Qt::Key_Return);
  }

  void open_window() {
    window.reset();
    window = std::make_unique<ui::MainWindow>();
    window->show();
    QVERIFY(QTest::qWaitForWindowActive(window.get()));
  }

  /// As after the program is started again, on the page that was open.
  void restart() {
    open_window();
    window->resume();
  }

  /// A shortcut, such as "Ctrl+K".
  void press(const char* keys) const {
    window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(window.get()));
    QTest::keySequence(window->focusWidget() != nullptr ? window->focusWidget() : window.get(), QKeySequence(keys));
  }

  /// Takes the command palette's first choice for these words.
  void command(const QString& words) const {
    press("Ctrl+K");
    type("palette_query", words);
  }

  /// A screenshot of the window, or of `subject`, if FETTLE_SCREENSHOTS names a folder.
  void keep_picture(const QString& name, bool dark, QWidget* subject = nullptr) const {
    if (!qEnvironmentVariableIsSet("FETTLE_SCREENSHOTS")) return;
    if (ui::theme().is_dark() != dark) ui::theme().set_dark(dark);
    QTest::qWait(300);
    const QString file = qEnvironmentVariable("FETTLE_SCREENSHOTS") + '/' + name + (dark ? "-dark.png" : "-light.png");
    QVERIFY((subject != nullptr ? subject : window.get())->grab().save(file));
  }

  /// In both themes.
  void keep_picture(const QString& name) const {
    for (const bool dark : {true, false}) keep_picture(name, dark);
  }

  QString path(const char* name) const { return ui::qt((scratch->path() / name).string()); }

  /// The tiny model on the example, with `more` laid over that.
  void open_config(int steps, const Json& more = Json::object()) {
    Json config = {{"model", {{"name", "model"}}},
                   {"data", {{"train", example.string()}}},
                   {"training", {{"max_steps", steps}}},
                   {"hardware", {{"devices", "cpu"}}}};
    config.merge_patch(more);
    window->open(ui::qt(scratch->file("config.json", to_text(config)).string()));
    EVENTUALLY(text_of("data_summary").contains("to train on"));
  }

  void train() const {
    click("start");
    EVENTUALLY(text_of("run_status") == "Completed");
  }

  static std::vector<RunFolder> runs() {
    std::vector<RunFolder> found;
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(runs_folder(), absent)) {
      if (path_exists(RunFolder(entry.path()).config())) found.emplace_back(entry.path());
    }
    return found;
  }

  // NOLINTBEGIN(*-non-private-member-variables-in-classes): the tests' fixture.
  const fs::path example = fs::absolute("resources/example/tickets.csv");
  std::unique_ptr<Scratch> scratch;
  std::unique_ptr<ui::MainWindow> window;
  // NOLINTEND(*-non-private-member-variables-in-classes)

 private:
  void save_picture_of_failure() const {
    window->grab().save(ui::qt(sibling_program("../failed_window.png").string()));
  }

  Scratch settings_;

 private Q_SLOTS:
  void initTestCase() {
    qputenv("HF_HOME", environment("HF_HOME").value_or(user_cache_folder() / "huggingface").c_str());
    qputenv("XDG_CONFIG_HOME", settings_.path().c_str());
    qputenv("XDG_CACHE_HOME", settings_.path().c_str());
    qputenv("LANGUAGE", "en");
    qputenv("OMP_NUM_THREADS", environment("OMP_NUM_THREADS").value_or("1").c_str());  // Tests run side by side.
    QCoreApplication::setOrganizationName("fettle");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QLocale::setDefault(QLocale::English);
  }

  void init() {
    scratch = std::make_unique<Scratch>();
    qputenv("XDG_DATA_HOME", scratch->path().c_str());
    write_tiny_model(scratch->path() / "model", example);
    QSettings().clear();
    ui::choose_language(qEnvironmentVariable("FETTLE_TOUR_LANGUAGE"));
    open_window();
  }

  void cleanup() {
    if (QTest::currentTestFailed()) save_picture_of_failure();
    window.reset();
    ui::finish_background_work();
    for (const RunFolder& run : runs()) {
      write_file(run.stop_request(), "");
      EVENTUALLY(!run.has_live_supervisor());
    }
  }
};

}  // namespace fettle::testing
