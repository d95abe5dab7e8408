#pragma once

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>

#include "core/base/json.h"
#include "ui/widgets/path_dialog.h"

/// The small pieces that pages are put together from. A role is a look that `resources/style.qss` defines.
namespace fettle::ui {

/// Shows its text as it is, never as markup.
QLabel* label(const QString& text, const char* role = "");
/// A label that wraps.
QLabel* paragraph(const QString& text, const char* role = "muted");
QPushButton* button(const QString& text, const char* name, const char* role = "");
/// Its object name is the icon's.
QPushButton* icon_button(const char* icon, const QString& purpose);
/// Says what a control without a caption is, under the pointer and to screen readers.
void name_for_all(QWidget* control, const QString& purpose);
/// For text that is only read.
QPlainTextEdit* text_view(const char* name, const QString& accessible_name);
/// For text of several lines that is typed. Tab leaves it.
QPlainTextEdit* text_input(const char* name, const QString& accessible_name, const QString& placeholder);
/// Keeps the reader's place unless the text has changed.
void set_text(QPlainTextEdit* view, const QString& text);
/// A thin bar with no figure on it.
QProgressBar* progress_bar(const QString& accessible_name, const char* name = "");

/// Spacing and margin are names of sizes in the theme; null for none.
QVBoxLayout* column(QWidget* parent = nullptr, const char* spacing = "gap", const char* margin = nullptr);
QHBoxLayout* row(QWidget* parent = nullptr, const char* spacing = "gap", const char* margin = nullptr);

QFrame* frame(const char* role);
/// Adds a card to `parent` and returns the column inside it.
QVBoxLayout* add_card(QBoxLayout* parent, const QString& heading = {}, int stretch = 0);
/// A caption above a control, which it also names for screen readers.
QLayout* captioned(const QString& caption, QWidget* control);
/// Adds `content`, hidden behind the button that is returned.
QPushButton* add_folded(QBoxLayout* parent, const QString& text, QWidget* content);
/// The button that unfolds `content`; null if it is not folded.
QPushButton* toggle_of(const QWidget* content);
/// Stands in for a list that has nothing in it yet, and says what to do.
QWidget* empty_state(const char* icon, const QString& title, const QString& advice, QPushButton* action = nullptr);
/// Fills `parent` with a column that scrolls when it must, and returns that column.
QVBoxLayout* scrolling_column(QWidget* parent, const char* margin = "page");
/// The same, under a page's title.
QVBoxLayout* page_column(QWidget* page, const QString& title, const QString& explanation);
/// A column that starts a little below the tab bar.
QVBoxLayout* tab_column(QWidget* tab);
/// A field that is still being typed in hands over its value.
void finish_typing(QWidget* window);
/// Deletes the widgets of a layout.
void clear(QLayout* layout);

/// An icon that stays sharp at any scale.
class IconView : public QWidget {
 public:
  explicit IconView(QIcon icon, int side = 16) : icon_(std::move(icon)) { setFixedSize(side, side); }

  void set_icon(const QIcon& icon);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QIcon icon_;
};

/// A label of one line that gives way with an ellipsis, and never widens the window.
class ElidedLabel : public QLabel {
 public:
  explicit ElidedLabel(const char* role = "", Qt::TextElideMode mode = Qt::ElideRight);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  Qt::TextElideMode mode_;
};

}  // namespace fettle::ui
