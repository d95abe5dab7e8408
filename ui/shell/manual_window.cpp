#include "ui/shell/manual_window.h"

#include <QAbstractTextDocumentLayout>
#include <QCoreApplication>
#include <QDesktopServices>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>

#include "ui/models/manual.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {

void ManualWindow::show_for(QWidget* owner, const QUrl& link) {
  auto* manual = owner->findChild<ManualWindow*>();
  if (manual == nullptr) manual = new ManualWindow(owner);
  manual->show();
  manual->raise();
  manual->activateWindow();
  manual->follow(link);
}

ManualWindow::ManualWindow(QWidget* owner) : QWidget(owner, Qt::Window) {
  setObjectName("manual");
  setWindowTitle(tr("Manual") + " – Fettle");
  setAttribute(Qt::WA_DeleteOnClose);
  resize(1180, 700);
  text_->setObjectName("manual_text");
  text_->setAccessibleName(tr("Manual"));
  text_->setOpenLinks(false);
  text_->setPlaceholderText(tr("Reading…"));
  text_->document()->setDocumentMargin(theme().size("page"));
  QHBoxLayout* both = row(this, nullptr);
  both->addWidget(make_contents());
  QVBoxLayout* page = column(nullptr, nullptr);
  both->addLayout(page, 1);
  page->addWidget(make_bar());
  page->addWidget(text_, 1);

  connect(text_, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
  connect(&theme(), &Theme::changed, this, [this] { load(here()); });
  connect(new QShortcut(QKeySequence::Close, this), &QShortcut::activated, this, &QWidget::close);
}

QWidget* ManualWindow::make_contents() {
  contents_->setObjectName("manual_pages");
  contents_->setAccessibleName(tr("Pages"));
  for (const ManualPage& page : manual_pages())
    (new QListWidgetItem(page.title, contents_))->setData(Qt::UserRole, page.file);
  connect(contents_, &QListWidget::itemSelectionChanged, this, [this] {
    for (const QListWidgetItem* item : contents_->selectedItems()) follow(item->data(Qt::UserRole).toString());
  });
  QFrame* side = frame("sidebar");
  side->setFixedWidth(theme().size("field") * 3 / 2);
  column(side, "gap", "pad")->addWidget(contents_);
  return side;
}

QWidget* ManualWindow::make_bar() {
  search_->setObjectName("manual_search");
  search_->setPlaceholderText(tr("Find on this page"));
  search_->setAccessibleName(search_->placeholderText());
  search_->setFixedWidth(theme().size("sidebar"));
  back_->setShortcut(QKeySequence::Back);
  QFrame* bar = frame("header");
  QHBoxLayout* line = row(bar, "gap", "gap");
  line->addWidget(back_);
  line->addStretch();
  line->addWidget(not_found_);
  line->addWidget(search_);
  not_found_->hide();
  connect(back_, &QPushButton::clicked, this, &ManualWindow::go_back);
  connect(search_, &QLineEdit::textEdited, this, [this] { find_from(text_->textCursor().selectionStart()); });
  connect(search_, &QLineEdit::returnPressed, this, [this] { find_from(text_->textCursor().selectionEnd()); });
  connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, search_, qOverload<>(&QWidget::setFocus));
  return bar;
}

void ManualWindow::follow(const QUrl& link) {
  if (!link.isRelative()) return void(QDesktopServices::openUrl(link));
  if (!file_.isEmpty()) past_.push_back(here());
  load({link});
}

void ManualWindow::go_back() {
  const Spot last = past_.back();
  past_.pop_back();
  load(last);
}

ManualWindow::Spot ManualWindow::here() const { return {file_, text_->cursorForPosition({0, 0}).position()}; }

void ManualWindow::load(const Spot& spot) {
  if (!spot.link.path().isEmpty()) file_ = spot.link.fileName();
  back_->setEnabled(!past_.empty());
  const QSignalBlocker quiet(contents_);
  contents_->setCurrentIndex(contents_->model()->match(contents_->model()->index(0, 0), Qt::UserRole, file_).value(0));
  const ManualStyle style{text_->font(),          theme().colour("accent"),  theme().colour("line"),
                          theme().colour("grid"), 4 * theme().size("field"), devicePixelRatioF()};
  token_.renew();
  in_background(this, [this, spot, style, file = file_, token = token_, home = thread()]() -> Continuation {
    const std::shared_ptr<QTextDocument> page(typeset_manual(file, style).release(), [](auto* old) {
      // At exit, Qt drops undelivered calls while it holds the lock that deleteLater needs.
      if (!QCoreApplication::closingDown()) old->deleteLater();
    });
    page->moveToThread(home);
    return [this, spot, page, token] {
      if (token.is_cancelled()) return;
      text_->setDocument(page.get());
      page_ = page;
      scroll_to(spot.link.hasFragment() ? heading_for(*page, spot.link.fragment()).position() : spot.position);
    };
  });
}

void ManualWindow::scroll_to(int position) {
  if (position == 0) return text_->verticalScrollBar()->setValue(0);
  const QTextBlock block = page_->findBlock(position);
  text_->setTextCursor(QTextCursor(block));
  const auto top = static_cast<int>(page_->documentLayout()->blockBoundingRect(block).top());
  // The page is laid out a piece at a time, and the scroll bar may not reach that far yet.
  text_->verticalScrollBar()->setMaximum(std::max(text_->verticalScrollBar()->maximum(), top));
  text_->verticalScrollBar()->setValue(top - theme().size("gap"));
}

void ManualWindow::find_from(int position) {
  QTextCursor found = text_->document()->find(search_->text(), position);
  if (found.isNull()) found = text_->document()->find(search_->text());
  not_found_->setVisible(found.isNull() && !search_->text().isEmpty());
  if (!found.isNull()) text_->setTextCursor(found);
}

}  // namespace fettle::ui
