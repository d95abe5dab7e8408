#pragma once

#include "ui/backend/host.h"

namespace fettle::ui {

/// Runs a quick command of `fettle` on a config that has no file. Starting again cancels the one before. What the user
/// would wait for belongs in the `JobList`.
class DraftCommand : public QObject {
  Q_OBJECT

 public:
  explicit DraftCommand(Host& host) : host_(host) {}

  /// The config's path comes after the first of `arguments`.
  void start(const Config& config, const QStringList& arguments, Network network = Network::allowed);
  void cancel();
  bool is_busy() const { return !command_.isNull(); }
  /// The latest line of `--progress json`; null before the first, and while idle.
  Json progress() const { return is_busy() ? progress_ : Json(); }

 Q_SIGNALS:
  void state_changed();
  void progressed(const fettle::Json& progress);
  void answered(const fettle::Json& answer);

 private:
  Host& host_;
  QPointer<FettleCommand> command_;
  Json progress_;
};

}  // namespace fettle::ui
