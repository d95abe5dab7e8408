#include "ui/models/live_prediction.h"

#include "ui/models/format.h"

namespace fettle::ui {

void LivePrediction::ask(const Json& question) {
  if (!model_) load();
  if (asked_)
    next_.emplace(question);
  else
    model_->say(asked_.emplace(question));
}

void LivePrediction::load() {
  asked_.reset();
  next_.reset();
  model_ = host_.converse({"predict", qt(run_.path().string()), "-", "--device", "cpu"}, this);
  connect(model_, &Conversation::replied, this, &LivePrediction::take);
  connect(model_, &Conversation::ended, this, [this](const QString& words) {
    std::exchange(model_, nullptr)->deleteLater();
    Q_EMIT ended(words);
  });
}

void LivePrediction::take(const Json& answer) {
  if (!asked_) return;
  const Json question = std::move(*asked_);
  asked_ = std::exchange(next_, std::nullopt);
  if (asked_) model_->say(*asked_);
  Q_EMIT answered(answer, question);
}

}  // namespace fettle::ui
