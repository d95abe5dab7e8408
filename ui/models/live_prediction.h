#pragma once

#include "ui/backend/host.h"

namespace fettle::ui {

/// A run's model, which stays loaded and answers a text while it is typed. It speaks to `fettle predict`.
class LivePrediction : public QObject {
  Q_OBJECT

 public:
  LivePrediction(Host& host, const RunFolder& run) : host_(host), run_(run) {}

  /// Loads the model if need be. Of the questions that come while it works, only the last is answered.
  void ask(const Json& question);
  void unload() { delete model_; }

  bool is_loaded() const { return model_ != nullptr; }
  /// When an answer comes, this tells that the question has changed meanwhile.
  bool is_busy() const { return is_loaded() && asked_.has_value(); }

 Q_SIGNALS:
  void answered(const fettle::Json& answer, const fettle::Json& question);
  /// With what the program wrote about the cause. The next question loads the model again.
  void ended(const QString& words);

 private:
  void load();
  void take(const Json& answer);

  Host& host_;
  RunFolder run_;
  QPointer<Conversation> model_;
  std::optional<Json> asked_;
  std::optional<Json> next_;
};

}  // namespace fettle::ui
