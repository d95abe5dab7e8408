#pragma once

#include "core/base/runtime.h"
#include "core/hosts/host_list.h"
#include "ui/models/live_check.h"

namespace fettle::ui {

/// The machines to train on, which are this one and the user's SSH hosts, and what the chosen one says of itself.
class Machines : public QObject {
  Q_OBJECT

 public:
  Machines(Draft& draft, LiveCheck& check, Host& host);

  /// The SSH hosts in the user's list, and the chosen one even if it is not in that.
  QStringList names() const;
  /// From the user's ssh config, without those in the list.
  const QStringList& offered() const { return offered_; }
  /// Empty for this machine.
  const QString& chosen() const { return host_.chosen(); }
  HostEntry chosen_entry() const;
  LocalRuntime runtime_here() const { return runtime_here_; }

  /// Devices that were chosen on another machine become automatic again.
  void choose(const QString& name);
  /// Chooses it too.
  void add(const QString& name);
  void change_chosen(const HostEntry& entry);
  /// From the list only. Its runs stay.
  void remove_chosen();

  /// Reads the list, and asks the chosen machine for its devices.
  void look();
  /// Also for the runs that have given up on their hosts.
  void try_again();
  /// That of `fettle devices`; null until the chosen machine has given one.
  const Json& answer() const { return answer_; }
  /// Null unless the chosen machine has Slurm.
  Json partitions() const;
  bool submits_to_slurm() const { return !partitions().is_null() && chosen_entry().slurm; }
  /// Why the list cannot be changed, or the chosen host cannot be used.
  Findings findings() const;
  /// Whether asking again could only repeat a failure, as with a refused login.
  bool waits_for_user() const;

 Q_SIGNALS:
  void list_changed();
  void answer_changed();

 private:
  /// Does `change` in the background, reads the list again, and then does `then` if all went well.
  void change_list(const std::function<void()>& change, const std::function<void()>& then);
  void take_answer(const Json& answer);
  void forget_answer();

  Draft& draft_;
  LiveCheck& check_;
  Host& host_;
  std::vector<HostEntry> stored_;
  QStringList offered_;
  LocalRuntime runtime_here_ = LocalRuntime::ready;
  Findings list_errors_;
  QPointer<FettleCommand> looking_;
  Json answer_;
};

}  // namespace fettle::ui
