#pragma once

#include "ui/backend/host.h"

namespace fettle::ui {

/// The temperature, thresholds and cut-off of a run's model, as `fettle calibrate` shows and changes them.
class ModelAdjustments : public QObject {
  Q_OBJECT

 public:
  ModelAdjustments(Host& host, QString run) : host_(host), run_(std::move(run)) {}

  /// The command's last answer without an error; null until there is one.
  const Json& state() const { return state_; }
  /// Why the last change was refused.
  const Findings& errors() const { return errors_; }

  /// Reads the state anew. A run without a model has none, and that is no error.
  void read() { change({}); }
  /// Takes the command's flags. Changes are made in the order in which they are asked for.
  void change(const QStringList& flags);

 Q_SIGNALS:
  /// Also after a refusal, so that a control can go back to what holds.
  void answered();
  /// The model's predictions may now differ.
  void model_changed();

 private:
  void start_next();

  Host& host_;
  QString run_;
  QList<QStringList> waiting_;  ///< The first is running.
  Json state_;
  Findings errors_;
};

}  // namespace fettle::ui
