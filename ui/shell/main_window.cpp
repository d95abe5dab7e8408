#include "ui/shell/main_window.h"

#include <QDropEvent>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

#include "ui/models/language.h"
#include "ui/shell/announce.h"
#include "ui/shell/fault_bar.h"
#include "ui/shell/palette.h"
#include "ui/shell/sidebar.h"
#include "ui/widgets/kept_sizes.h"
#include "ui/widgets/kept_values.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

constexpr const char* dark_key = "theme/dark";
constexpr const char* geometry_key = "geometry";

/// Or the title bar would push the Start button below the screen's edge.
void maximize_on_low_screen(QWidget* window) {
  const int title_bar = 2 * theme().size("page");
  if (window->height() + title_bar > window->screen()->availableSize().height())
    window->setWindowState(Qt::WindowMaximized);
}

void flip_theme() {
  theme().set_dark(!theme().is_dark());
  QSettings().setValue(dark_key, theme().is_dark());
}

}  // namespace

MainWindow::MainWindow() {
  choose_language(chosen_language());
  theme().set_dark(QSettings().value(dark_key, theme().is_dark()).toBool());
  setWindowTitle("Fettle");
  setWindowIcon(QIcon(":/icons/fettle.svg"));
  setAcceptDrops(true);
  resize(1280, 720);
  connect(&workspace_.runs, &RunList::run_ended, this, [this](const QString& words) { announce(this, words); });
  connect(&workspace_.studies, &StudyList::ended, this, [this](const QString& words) { announce(this, words); });
  connect(&workspace_.jobs, &JobList::added, this, &MainWindow::announce_end_of);
  build();
}

MainWindow::~MainWindow() { tear_down(); }

/// All that refers to the workspace, which must outlive it.
void MainWindow::tear_down() {
  qDeleteAll(findChildren<Palette*>());
  // Not `takeCentralWidget`, which gives every widget its style anew, and so takes seconds.
  centralWidget()->hide();
  delete centralWidget();
  delete menus_;
}

void MainWindow::build() {
  setMenuBar(menus_ = new Menus(workspace_, this));
  setStatusBar(make_fault_bar(workspace_.navigator));
  add_sidebar_and_pages();
  connect(pages_, &PageStack::save_wanted, menus_, &Menus::save_config_as);
  connect(menus_, &Menus::theme_flipped, this, flip_theme);
  connect(menus_, &Menus::language_chosen, this, &MainWindow::switch_language, Qt::QueuedConnection);
  connect(menus_, &Menus::palette_wanted, this,
          [this] { new Palette(gather_choices(workspace_, *menus_, *pages_), this); });
  Q_EMIT workspace_.draft.findings_changed();
  Q_EMIT workspace_.data.view_changed(true);
  Q_EMIT workspace_.data.progressed();
  workspace_.runs.scan_now();
}

void MainWindow::add_sidebar_and_pages() {
  auto* both = new QSplitter;
  setCentralWidget(both);
  auto* sidebar = new Sidebar(workspace_);
  both->setObjectName("shell");
  both->setChildrenCollapsible(false);
  both->setHandleWidth(1);
  both->addWidget(sidebar);
  both->addWidget(pages_ = new PageStack(workspace_));
  pages_->fill();
  pages_->setFocus();  // In the sidebar it would choose a step.
  both->setStretchFactor(1, 1);
  both->setSizes({theme().size("sidebar"), width() - theme().size("sidebar")});
  keep_sizes(both, "sidebar");
  connect(sidebar, &Sidebar::theme_flipped, this, flip_theme);
  connect(sidebar, &Sidebar::languages_wanted, this, [this](const QPoint& at) { menus_->language_menu()->popup(at); });
}

/// Pages hold no state of their own, so a change of language makes them anew.
void MainWindow::switch_language(const QString& code) {
  finish_typing(this);
  choose_language(code);
  tear_down();
  build();
  restore_tabs(pages_);
}

void MainWindow::resume(const QString& path) {
  if (!restoreGeometry(QByteArray::fromBase64(saved_state().get(geometry_key, std::string()).c_str())))
    maximize_on_low_screen(this);
  const auto start_queue = [this] {
    if (!workspace_.runs.queue().empty()) workspace_.host.run({{"queue", "--start"}}, &workspace_.host);
  };
  connect(&workspace_.runs, &RunList::scanned, this, start_queue, Qt::SingleShotConnection);
  path.isEmpty() ? workspace_.navigator.resume() : open(path);
}

void MainWindow::announce_end_of(BackgroundJob* job) {
  connect(job, &BackgroundJob::answered, this, [this, job] {
    if (job->state() == BackgroundJob::State::failed) announce(this, job->title() + " · " + tr("Not finished"));
    if (!job->result().isEmpty()) announce(this, job->title() + " · " + tr("Done"));
  });
}

void MainWindow::closeEvent(QCloseEvent* event) {
  finish_typing(this);
  event->setAccepted(guard_.may_close());
}

void MainWindow::moveEvent(QMoveEvent* /*event*/) { note_geometry(); }

void MainWindow::resizeEvent(QResizeEvent* /*event*/) { note_geometry(); }

void MainWindow::note_geometry() {
  if (isVisible()) saved_state().set(geometry_key, saveGeometry().toBase64().toStdString());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (event->mimeData()->urls().value(0).isLocalFile()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) { open(event->mimeData()->urls().value(0).toLocalFile()); }

}  // namespace fettle::ui
