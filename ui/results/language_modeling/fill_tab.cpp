#include "ui/results/language_modeling/fill_tab.h"

#include "core/base/text.h"
#include "ui/models/format.h"

namespace fettle::ui {

FillTab::FillTab(const RunFollower& follower, JobList& jobs) : TryTab(follower), model_(jobs.host(), follower.run()) {
  QHBoxLayout* both = row(content(), "pad");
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
  connect(&model_, &LivePrediction::answered, this, &FillTab::show_answer);
  connect(&model_, &LivePrediction::ended, answer_, &QLabel::setText);
}

void FillTab::ask() {
  if (content()->isVisible()) model_.ask(text_->toPlainText().toStdString());
}

void FillTab::show_answer(const Json& answer) {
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
}

}  // namespace fettle::ui
