#pragma once

#include <QPointer>

#include "ui/models/jobs.h"
#include "ui/models/run_follower.h"
#include "ui/widgets/bar_list.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// Try it for an encoder that has learnt from plain text: its guesses for the masks in a text, as it is typed.
class FillTab : public QWidget {
  Q_OBJECT

 public:
  FillTab(const RunFollower& follower, JobList& jobs);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void refresh();
  void ask();
  void load_model();
  void show_answer(const Json& answer);

  const RunFollower& follower_;
  Host& host_;
  QPointer<Conversation> model_;  ///< Stays loaded between texts.
  bool asking_ = false;
  bool outdated_ = false;
  QLabel* empty_ = paragraph(tr("The model can be tried once the run has completed or been stopped."));
  QWidget* filled_ = new QWidget;
  QPlainTextEdit* text_ = new QPlainTextEdit;
  QLabel* answer_ = paragraph("");
  BarList* guesses_ = new BarList("guesses", tr("Score"));
};

}  // namespace fettle::ui
