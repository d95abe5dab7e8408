#include "ui/widgets/parts.h"

#include <QLineEdit>
#include <QPainter>
#include <QScrollArea>

#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

template <class Layout>
Layout* spaced(QWidget* parent, const char* spacing, const char* margin) {
  auto* layout = new Layout(parent);
  const int around = margin != nullptr ? theme().size(margin) : 0;
  layout->setContentsMargins(around, around, around, around);
  layout->setSpacing(spacing != nullptr ? theme().size(spacing) : 0);
  return layout;
}

}  // namespace

QLabel* label(const QString& text, const char* role) {
  auto* made = new QLabel;
  made->setTextFormat(Qt::PlainText);
  made->setText(text);
  made->setProperty("role", role);
  return made;
}

QLabel* paragraph(const QString& text, const char* role) {
  QLabel* made = label(text, role);
  made->setWordWrap(true);
  made->setMinimumWidth(1);  // A long path must not widen the page.
  return made;
}

QPushButton* button(const QString& text, const char* name, const char* role) {
  auto* made = new QPushButton(text);
  made->setObjectName(name);
  made->setProperty("role", role);
  return made;
}

QPushButton* icon_button(const char* icon, const QString& purpose) {
  QPushButton* made = button({}, icon, "quiet");
  made->setIcon(Theme::icon(icon));
  name_for_all(made, purpose);
  return made;
}

void name_for_all(QWidget* control, const QString& purpose) {
  control->setToolTip(purpose);
  control->setAccessibleName(purpose);
}

QPlainTextEdit* text_view(const char* name, const QString& accessible_name) {
  auto* made = new QPlainTextEdit;
  made->setObjectName(name);
  made->setAccessibleName(accessible_name);
  made->setReadOnly(true);
  return made;
}

QPlainTextEdit* text_input(const char* name, const QString& accessible_name, const QString& placeholder) {
  auto* made = new QPlainTextEdit;
  made->setObjectName(name);
  made->setProperty("role", "input");
  made->setAccessibleName(accessible_name);
  made->setPlaceholderText(placeholder);
  made->setTabChangesFocus(true);
  return made;
}

void set_text(QPlainTextEdit* view, const QString& text) {
  if (view->toPlainText() != text) view->setPlainText(text);
}

QProgressBar* progress_bar(const QString& accessible_name, const char* name) {
  auto* made = new QProgressBar;
  made->setObjectName(name);
  made->setAccessibleName(accessible_name);
  made->setTextVisible(false);
  return made;
}

QVBoxLayout* tab_column(QWidget* tab) {
  QVBoxLayout* inside = column(tab);
  inside->addSpacing(theme().size("pad"));
  return inside;
}

QVBoxLayout* column(QWidget* parent, const char* spacing, const char* margin) {
  return spaced<QVBoxLayout>(parent, spacing, margin);
}

QHBoxLayout* row(QWidget* parent, const char* spacing, const char* margin) {
  return spaced<QHBoxLayout>(parent, spacing, margin);
}

QFrame* frame(const char* role) {
  auto* made = new QFrame;
  made->setProperty("role", role);
  return made;
}

QVBoxLayout* add_card(QBoxLayout* parent, const QString& heading, int stretch) {
  QFrame* card = frame("card");
  parent->addWidget(card, stretch);
  QVBoxLayout* inside = column(card, "gap", "pad");
  if (!heading.isEmpty()) inside->addWidget(label(heading, "heading"));
  return inside;
}

QLayout* captioned(const QString& caption, QWidget* control) {
  QVBoxLayout* layout = column(nullptr, "tight");
  layout->addWidget(label(caption, "caption"));
  layout->addWidget(control);
  control->setAccessibleName(caption);
  return layout;
}

QPushButton* add_folded(QBoxLayout* parent, const QString& text, QWidget* content) {
  QPushButton* toggle = button(text, "fold", "quiet");
  toggle->setCheckable(true);
  toggle->setIcon(Theme::icon("right"));
  parent->addWidget(toggle, 0, Qt::AlignLeft);
  parent->addWidget(content);
  content->hide();
  content->setProperty("toggle", QVariant::fromValue(toggle));
  QObject::connect(toggle, &QPushButton::toggled, content, [toggle, content](bool open) {
    toggle->setIcon(Theme::icon(open ? "down" : "right"));
    content->setVisible(open);
  });
  return toggle;
}

QPushButton* toggle_of(const QWidget* content) { return content->property("toggle").value<QPushButton*>(); }

QWidget* empty_state(const char* icon, const QString& title, const QString& advice, QPushButton* action) {
  QFrame* card = frame("card");
  QLabel* words = paragraph(advice);
  words->setAlignment(Qt::AlignCenter);
  QVBoxLayout* inside = column(card, "gap", "page");
  inside->addStretch();
  inside->addWidget(new IconView(Theme::icon(icon), 32), 0, Qt::AlignCenter);
  inside->addWidget(label(title, "heading"), 0, Qt::AlignCenter);
  inside->addWidget(words);
  if (action != nullptr) inside->addWidget(action, 0, Qt::AlignCenter);
  inside->addStretch();
  return card;
}

void finish_typing(QWidget* window) {
  auto* field = qobject_cast<QLineEdit*>(window->focusWidget());
  if (field != nullptr && field->isModified()) Q_EMIT field->editingFinished();
}

QVBoxLayout* scrolling_column(QWidget* parent, const char* margin) {
  auto* area = new QScrollArea;
  area->setWidgetResizable(true);
  area->setFocusPolicy(Qt::NoFocus);
  area->setWidget(new QWidget);
  column(parent)->addWidget(area);
  return column(area->widget(), "pad", margin);
}

QVBoxLayout* page_column(QWidget* page, const QString& title, const QString& explanation) {
  QVBoxLayout* content = scrolling_column(page);
  QVBoxLayout* heading = column(nullptr, "tight");
  heading->addWidget(label(title, "title"));
  heading->addWidget(paragraph(explanation));
  content->addLayout(heading);
  return content;
}

void clear(QLayout* layout) {
  while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
    if (QWidget* widget = item->widget()) {
      widget->hide();
      widget->deleteLater();  // Its own button may be what led here.
    }
  }
}

void IconView::set_icon(const QIcon& icon) {
  icon_ = icon;
  update();
}

void IconView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  icon_.paint(&painter, rect());
}

ElidedLabel::ElidedLabel(const char* role, Qt::TextElideMode mode) : mode_(mode) {
  setTextFormat(Qt::PlainText);
  setProperty("role", role);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.drawText(contentsRect(), Qt::AlignVCenter | Qt::TextSingleLine,
                   fontMetrics().elidedText(text(), mode_, contentsRect().width()));
}

}  // namespace fettle::ui
