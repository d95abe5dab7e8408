#include "ui/results/language_modeling/fill_tab.h"

#include "core/base/text.h"
#include "ui/models/format.h"

namespace fettle::ui {

FillTab::FillTab(const RunFollower& follower, JobList& jobs) : follower_(follower), host_(jobs.host()) {
  QVBoxLayout* tab = tab_column(this);
  tab->addWidget(empty_, 1, Qt::AlignTop);
  tab->addWidget(filled_, 1);
  QHBoxLayout* both = row(filled_, "pad");
  text_->setObjectName("fill_text");
  text_->setProperty("role", "input");
  text_->setPlaceholderText(tr("Type a text with [MASK] where the model is to guess a word."));
  text_->setAccessibleName(tr("Text"));
  text_->setTabChangesFocus(true);
  setFocusProxy(text_);
  QPushButton* add_mask = button(tr("Add a mask"), "add_mask");
  QVBoxLayout* typing = add_card(both, tr("Text"), 1);
  typing->addWidget(text_, 1);
  typing->addWidget(add_mask, 0, Qt::AlignLeft);
  answer_->setObjectName("fill_answer");
  QVBoxLayout* right = add_card(both, tr("Predicted"), 1);
  right->addWidget(answer_);
  right->addWidget(guesses_, 1);

  connect(add_mask, &QPushButton::clicked, this, [this] {
    text_->insertPlainText("[MASK]");
    text_->setFocus();
  });
  connect(text_, &QPlainTextEdit::textChanged, this, &FillTab::ask);
  connect(&follower, &RunFollower::changed, this, &FillTab::refresh);
  refresh();
}

void FillTab::showEvent(QShowEvent* /*event*/) { ask(); }

void FillTab::refresh() {
  const auto& state = follower_.state();
  const bool has_model = state && (state->status == RunStatus::completed || state->status == RunStatus::stopped);
  empty_->setVisible(!has_model);
  filled_->setVisible(has_model);
  if (!has_model) delete model_;  // A resumed run will leave another model.
}

void FillTab::ask() {
  if (!filled_->isVisible()) return;
  if (!model_) load_model();
  outdated_ = std::exchange(asking_, true);
  if (!outdated_) model_->say(text_->toPlainText().toStdString());
}

void FillTab::load_model() {
  asking_ = false;
  model_ = host_.converse({"predict", qt(follower_.run().path().string()), "-", "--device", "cpu"}, this);
  connect(model_, &Conversation::replied, this, &FillTab::show_answer);
  connect(model_, &Conversation::ended, this, [this](const QString& words) {
    std::exchange(model_, nullptr)->deleteLater();
    answer_->setText(words);
  });
}

void FillTab::show_answer(const Json& answer) {
  asking_ = false;
  const Json masks = value_or(answer, "masks", Json::array());
  std::vector<BarList::Bar> bars;
  for (size_t i = 0; i < masks.size(); ++i) {
    for (const Json& guess : masks[i]) {
      const QString token = qt(as_cell(guess.at("token")));
      const double score = guess.at("score");
      bars.push_back({masks.size() > 1 ? tr("Mask %1: %2").arg(i + 1).arg(token) : token, score, number(score, 3)});
    }
  }
  guesses_->set_bars(bars);
  answer_->setText(masks.empty() ? tr("The guesses for each mask appear here.")
                                 : qt(excerpt(as_cell(answer.at("prediction")), 600)));
  if (outdated_) ask();
}

}  // namespace fettle::ui
