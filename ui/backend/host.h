#pragma once

#include "core/config/config.h"
#include "ui/backend/fettle_command.h"
#include "ui/backend/run_reader.h"

namespace fettle::ui {

enum class Network { allowed, forbidden };

/// What to ask of `fettle`.
struct Invocation {
  QStringList arguments;
  /// It is written to a file, whose path comes after the first argument.
  std::optional<Config> config = {};
  Network network = Network::allowed;
};

/// The machine on which `fettle` runs. The window starts and follows it only through this, and never waits for it.
class Host : public QObject {
  Q_OBJECT

 public:
  Host() = default;
  /// Gives cancelled commands a moment to clean up. The window is gone by then.
  ~Host() override;

  /// The command belongs to `owner`.
  FettleCommand* run(const Invocation& invocation, QObject* owner);
  /// `sharing` counts the conversations that compute at the same time. Each gets its share of the cores.
  Conversation* converse(const QStringList& arguments, QObject* owner, int sharing = 1);
  /// Starts a command that works in `run` and outlives the window. `then` gets nothing once the run has begun, or the
  /// reasons why it did not.
  void launch(const Invocation& invocation, const RunFolder& run, QObject* owner,
              const std::function<void(const Findings&)>& then);
  std::shared_ptr<RunReader> follow(const RunFolder& run) const;

 private:
  QProcess* prepare(const QStringList& arguments, Network network);

  QString program_ = local_program();
  static QString local_program();
};

}  // namespace fettle::ui
