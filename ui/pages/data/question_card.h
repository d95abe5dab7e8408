#pragma once

#include <QLineEdit>
#include <QStringListModel>

#include "ui/models/label_loop.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/reading_view.h"

namespace fettle::ui {

/// The text that is most worth labelling, with the best guesses on the number keys.
class QuestionCard : public QFrame {
  Q_OBJECT

 public:
  QuestionCard(DataSession& session, LiveGuesses& guesses, LabelLoop& loop);

 private:
  QWidget* make_choices();
  void add_actions(QBoxLayout* parent);
  void answer_typed();
  void offer_classes();
  QString explain_pause() const;
  void refresh();

  DataSession& session_;
  LiveGuesses& guesses_;
  LabelLoop& loop_;
  QLabel* place_ = new ElidedLabel("caption");
  ReadingView* text_ = new ReadingView("asked_text", tr("Text to label"));
  QLabel* pause_ = paragraph("");
  QPushButton* again_ = button(tr("Offer the skipped texts again"), "offer_skipped");
  QWidget* choices_ = nullptr;
  std::vector<QPushButton*> keys_;
  QLineEdit* other_ = new QLineEdit;
  QStringListModel* offered_ = new QStringListModel(this);
  std::vector<QWidget*> need_question_;
  QPushButton* back_ = nullptr;
};

}  // namespace fettle::ui
