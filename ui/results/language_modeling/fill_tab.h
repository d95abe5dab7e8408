#pragma once

#include "ui/models/live_prediction.h"
#include "ui/results/try_tab.h"
#include "ui/widgets/bar_list.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// Try it for an encoder that has learnt from plain text: its guesses for the masks in a text, as it is typed.
class FillTab : public TryTab {
  Q_OBJECT

 public:
  FillTab(const RunFollower& follower, JobList& jobs);

 private:
  void load_models() override { ask(); }
  void unload_models() override { model_.unload(); }
  void ask();
  void show_answer(const Json& answer);

  LivePrediction model_;
  QPlainTextEdit* text_ =
      text_input("fill_text", tr("Text"), tr("Type a text with [MASK] where the model is to guess a word."));
  QLabel* answer_ = paragraph("");
  BarList* guesses_ = new BarList("guesses", tr("Score"));
};

}  // namespace fettle::ui
