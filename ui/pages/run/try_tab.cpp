#include "ui/pages/run/try_tab.h"

#include "ui/models/format.h"
#include "ui/pages/run/label_file_card.h"

namespace fettle::ui {

TryTab::TryTab(const RunFollower& follower, JobList& jobs) : follower_(follower), host_(jobs.host()) {
  QVBoxLayout* tab = tab_column(this);
  tab->addWidget(empty_, 1, Qt::AlignTop);
  tab->addWidget(filled_, 1);
  QHBoxLayout* both = row(filled_, "pad");
  QVBoxLayout* left = column(nullptr, "pad");
  both->addLayout(left, 1);
  QVBoxLayout* typing = add_card(left, tr("Text"), 1);
  for (QPlainTextEdit* field : {text_, pair_}) {
    field->setObjectName(field == text_ ? "try_text" : "try_pair");
    field->setProperty("role", "input");
    field->setPlaceholderText(field == text_ ? tr("Type a text to see its scores.") : tr("Second text"));
    field->setAccessibleName(field->placeholderText());
    field->setTabChangesFocus(true);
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
  connect(&follower, &RunFollower::changed, this, &TryTab::refresh);
  refresh();
}

void TryTab::showEvent(QShowEvent* /*event*/) { ask(); }

void TryTab::refresh() {
  const auto& state = follower_.state();
  const bool has_model = state && (state->status == RunStatus::completed || state->status == RunStatus::stopped);
  empty_->setVisible(!has_model);
  filled_->setVisible(has_model);
  pair_->setVisible(has_model && state->config.contains("\"text_pair\""));
  if (!has_model) delete model_;  // A resumed run will leave another model.
}

void TryTab::forget_model() {
  delete model_;
  ask();
}

void TryTab::ask(bool explain) {
  pause_.stop();
  if (!filled_->isVisible()) return;
  if (!model_) load_model();
  outdated_ = std::exchange(asking_, true);
  if (outdated_) return;
  Json request = {{"text", text_->toPlainText().toStdString()}, {"explain", explain}};
  if (pair_->isVisible()) request["text_pair"] = pair_->toPlainText().toStdString();
  model_->say(request);
}

void TryTab::load_model() {
  asking_ = false;
  model_ = host_.converse({"predict", qt(follower_.run().path().string()), "-", "--device", "cpu"}, this);
  connect(model_, &Conversation::replied, this, &TryTab::show_answer);
  connect(model_, &Conversation::ended, this, [this](const QString& words) {
    std::exchange(model_, nullptr)->deleteLater();
    answer_->setText("–");
    certainty_->setText(words);
  });
}

void TryTab::show_answer(const Json& answer) {
  asking_ = false;
  std::vector<BarList::Bar> bars;
  const bool typed = !text_->document()->isEmpty() && answer.contains("scores");
  const Json scores = typed ? answer["scores"] : Json::object();
  for (const auto& item : scores.items()) {
    const double score = item.value().is_number() ? item.value().get<double>() : 0;
    bars.push_back({qt(item.key()), std::max(score, 0.0), number(score, 3)});
  }
  std::stable_sort(bars.begin(), bars.end(), [](const auto& a, const auto& b) { return a.amount > b.amount; });
  scores_->set_bars(bars);
  answer_->setText(typed ? qt(fill_in("{prediction}", answer)) : "–");
  certainty_->clear();
  if (const Json confidence = value_or(answer, "confidence", Json()); typed && confidence.is_number()) {
    const QString share = number(100 * confidence.get<double>(), 1);
    certainty_->setText(answer["unsure"] == true ? tr("Unsure: the confidence is only %1 %").arg(share)
                                                 : tr("Confidence %1 %").arg(share));
  }
  if (outdated_) return ask();
  if (answer.contains("words")) return words_->show_words(answer["words"], !answer.contains("confidence"));
  if (typed) pause_.start();
}

}  // namespace fettle::ui
