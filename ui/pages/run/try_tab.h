#pragma once

#include <QPlainTextEdit>
#include <QPointer>
#include <QTimer>

#include "ui/models/jobs.h"
#include "ui/models/run_follower.h"
#include "ui/pages/run/word_highlights.h"
#include "ui/widgets/bar_list.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// Scores for a text as it is typed, the words that moved them, and labels for a whole file.
class TryTab : public QWidget {
  Q_OBJECT

 public:
  TryTab(const RunFollower& follower, JobList& jobs);

  /// For when the model on disk has changed.
  void forget_model();

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void refresh();
  void ask(bool explain = false);
  void load_model();
  void show_answer(const Json& answer);

  const RunFollower& follower_;
  Host& host_;
  QPointer<Conversation> model_;  ///< Stays loaded between texts.
  bool asking_ = false;
  bool outdated_ = false;
  QTimer pause_;  ///< Finding the words takes many passes, so it waits until the typing stops.
  QLabel* empty_ = paragraph(tr("The model can be tried once the run has completed or been stopped."));
  QWidget* filled_ = new QWidget;
  QPlainTextEdit* text_ = new QPlainTextEdit;
  QPlainTextEdit* pair_ = new QPlainTextEdit;
  QLabel* answer_ = new ElidedLabel("figure");
  BarList* scores_ = new BarList("scores", tr("Score"));
  WordHighlights* words_ = new WordHighlights(text_, pair_);
  QLabel* certainty_ = paragraph("");
};

}  // namespace fettle::ui
