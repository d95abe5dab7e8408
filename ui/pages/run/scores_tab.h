#pragma once

#include <QTimer>

#include "ui/models/live_prediction.h"
#include "ui/pages/run/word_highlights.h"
#include "ui/results/try_tab.h"
#include "ui/widgets/bar_list.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// Scores for a text as it is typed, the words that moved them, and labels for a whole file.
class ScoresTab : public TryTab {
  Q_OBJECT

 public:
  ScoresTab(const RunFollower& follower, JobList& jobs);

  /// For when the model on disk has changed.
  void forget_model();

 private:
  void load_models() override;
  void unload_models() override { model_.unload(); }
  void ask(bool explain = false);
  void show_answer(const Json& answer);

  LivePrediction model_;
  QTimer pause_;  ///< Finding the words takes many passes, so it waits until the typing stops.
  QPlainTextEdit* text_ = text_input("try_text", tr("Text"), tr("Type a text to see its scores."));
  QPlainTextEdit* pair_ = text_input("try_pair", tr("Second text"), tr("Second text"));
  QLabel* answer_ = new ElidedLabel("figure");
  BarList* scores_ = new BarList("scores", tr("Score"));
  WordHighlights* words_ = new WordHighlights(text_, pair_);
  QLabel* certainty_ = paragraph("");
};

}  // namespace fettle::ui
