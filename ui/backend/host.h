#pragma once

#include "core/config/config.h"
#include "ui/backend/fettle_command.h"
#include "ui/backend/run_reader.h"

namespace fettle::ui {

class Mirroring;

enum class Network { allowed, forbidden };

/// What to ask of `fettle`.
struct Invocation {
  QStringList arguments;
  /// It is written to a file, whose path comes after the first argument.
  std::optional<Config> config = {};
  Network network = Network::allowed;
  /// The SSH host to run it on; empty for this machine. By default, a command about the set-up runs on the chosen one.
  std::optional<QString> machine = {};
};

/// The window starts and follows `fettle` only through this, and never waits for it. It is always this machine's
/// `fettle`, which passes commands on to other machines and mirrors their runs in local folders.
class Host : public QObject {
  Q_OBJECT

 public:
  Host();
  /// Gives cancelled commands a moment to clean up. The window is gone by then.
  ~Host() override;

  /// The SSH host that new runs train on; empty for this machine.
  const QString& chosen() const { return chosen_; }
  void choose(const QString& machine);
  Mirroring& mirroring() const { return *mirroring_; }

  /// The command belongs to `owner`.
  FettleCommand* run(const Invocation& asked, QObject* owner);
  /// `sharing` counts the conversations that compute at the same time. Each gets its share of the cores.
  Conversation* converse(const QStringList& arguments, QObject* owner, int sharing = 1);
  /// Starts a command that works in `run` and outlives the window. `then` gets nothing once the run has begun, or the
  /// reasons why it did not.
  void launch(const Invocation& asked, const RunFolder& run, QObject* owner,
              const std::function<void(const Findings&)>& then);
  std::shared_ptr<RunReader> follow(const RunFolder& run) const;

 Q_SIGNALS:
  void choice_changed();

 private:
  Invocation routed(Invocation invocation) const;
  QProcess* prepare(const QStringList& arguments, Network network);

  QString chosen_;
  Mirroring* mirroring_;
  QString program_ = local_program();
  static QString local_program();
};

}  // namespace fettle::ui
