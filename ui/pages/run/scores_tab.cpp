#include "ui/pages/run/scores_tab.h"

#include <cmath>

#include "ui/models/format.h"
#include "ui/pages/run/label_file_card.h"

namespace fettle::ui {
namespace {

QString prediction_in_words(const Json& answer) {
  const Json prediction = value_or(answer, "prediction", Json());
  if (!prediction.is_number()) return qt(fill_in("{prediction}", answer));
  const double value = prediction.get<double>();
  return std::abs(value) < 1 ? short_number(value, 3) : number(value, 3);
}

}  // namespace

ScoresTab::ScoresTab(const RunFollower& follower, JobList& jobs)
    : TryTab(follower), model_(jobs.host(), follower.run()) {
  QHBoxLayout* both = row(content(), "pad");
  QVBoxLayout* left = column(nullptr, "pad");
  both->addLayout(left, 1);
  QVBoxLayout* typing = add_card(left, tr("Text"), 1);
  for (QPlainTextEdit* field : {text_, pair_}) {
    typing->addWidget(field);
    connect(field, &QPlainTextEdit::textChanged, this, [this] {
      words_->show_words(Json::array());
      ask();
    });
  }
  setFocusProxy(text_);
  typing->addWidget(words_);
  left->addWidget(new LabelFileCard(follower.run(), jobs, LabelFileCard::Output::labels));
  QVBoxLayout* right = add_card(both, tr("Predicted"), 1);
  answer_->setObjectName("try_answer");
  certainty_->setObjectName("try_certainty");
  right->addWidget(answer_);
  right->addWidget(certainty_);
  right->addWidget(scores_, 1);

  pause_.setSingleShot(true);
  pause_.setInterval(250);
  connect(&pause_, &QTimer::timeout, this, [this] { ask(true); });
  connect(&model_, &LivePrediction::answered, this, &ScoresTab::show_answer);
  connect(&model_, &LivePrediction::ended, this, [this](const QString& words) {
    answer_->setText("–");
    certainty_->setText(words);
  });
}

void ScoresTab::load_models() {
  pair_->setVisible(follower().state()->config.contains("\"text_pair\""));
  ask();
}

void ScoresTab::forget_model() {
  model_.unload();
  ask();
}

void ScoresTab::ask(bool explain) {
  pause_.stop();
  if (!content()->isVisible()) return;
  Json question = {{"text", text_->toPlainText().toStdString()}, {"explain", explain}};
  if (pair_->isVisible()) question["text_pair"] = pair_->toPlainText().toStdString();
  model_.ask(question);
}

void ScoresTab::show_answer(const Json& answer) {
  std::vector<BarList::Bar> bars;
  const bool typed = !text_->document()->isEmpty() && answer.contains("scores");
  const Json scores = typed ? answer["scores"] : Json::object();
  for (const auto& item : scores.items()) {
    const double score = item.value().is_number() ? item.value().get<double>() : 0;
    bars.push_back({qt(item.key()), std::max(score, 0.0), number(score, 3)});
  }
  std::stable_sort(bars.begin(), bars.end(), [](const auto& a, const auto& b) { return a.amount > b.amount; });
  scores_->set_bars(bars);
  answer_->setText(typed ? prediction_in_words(answer) : "–");
  certainty_->clear();
  if (const Json confidence = value_or(answer, "confidence", Json()); typed && confidence.is_number()) {
    const QString share = number(100 * confidence.get<double>(), 1);
    certainty_->setText(value_or(answer, "unsure", Json()) == true
                            ? tr("Unsure: the confidence is only %1 %").arg(share)
                            : tr("Confidence %1 %").arg(share));
  }
  if (model_.is_busy()) return;
  if (answer.contains("words")) return words_->show_words(answer["words"], !answer.contains("confidence"));
  if (typed) pause_.start();
}

}  // namespace fettle::ui
