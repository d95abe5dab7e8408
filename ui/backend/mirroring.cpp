#include "ui/backend/mirroring.h"

#include "ui/models/format.h"
#include "ui/models/saved_state.h"

namespace fettle::ui {
namespace {

constexpr const char* busy_queues_prefix = "hosts/queues/";

QStringList run_follower(const QString& folder) { return {"attach", folder}; }
QStringList queue_follower(const QString& machine) { return {"hosts", "follow", machine}; }

bool is_unattended(RunStatus status, const MirrorState& mirror) {
  return is_going(status) && !mirror.is_followed && !mirror.host.isEmpty();
}

void note_queue(const QString& machine, bool has_work) {
  saved_state().set(busy_queues_prefix + machine.toStdString(), has_work ? Json(true) : Json());
}

}  // namespace

void Mirroring::follow_busy_queues() {
  for (const std::string& machine : saved_state().keys_under(busy_queues_prefix)) follow_queue(qt(machine));
}

void Mirroring::follow_run(const QString& folder) {
  left_runs_.erase(folder);
  start(run_follower(folder));
}

void Mirroring::follow_queue(const QString& machine) {
  note_queue(machine, true);
  start(queue_follower(machine));
}

void Mirroring::keep_run_current(const QString& folder, RunStatus status, const MirrorState& mirror) {
  if (is_unattended(status, mirror) && !left_runs_.contains(folder)) start_if_idle(run_follower(folder));
}

void Mirroring::keep_study_current(RunStatus status, const MirrorState& mirror) {
  if (is_unattended(status, mirror)) keep_queue_current(mirror.host);
}

void Mirroring::keep_queue_current(const QString& machine) {
  note_queue(machine, true);
  start_if_idle(queue_follower(machine));
}

void Mirroring::try_again() {
  for (const QStringList& arguments : std::exchange(given_up_, {})) start(arguments);
}

void Mirroring::leave_run(const QString& folder) {
  left_runs_.insert(folder);
  given_up_.erase(run_follower(folder));
  delete commands_[run_follower(folder)];
}

void Mirroring::leave_queue(const QString& machine) {
  note_queue(machine, false);
  given_up_.erase(queue_follower(machine));
  delete commands_[queue_follower(machine)];
}

void Mirroring::start_if_idle(const QStringList& arguments) {
  if (commands_[arguments].isNull() && !given_up_.contains(arguments)) start(arguments);
}

/// In place of one that runs, since that may just have found nothing more to do.
void Mirroring::start(const QStringList& arguments) {
  given_up_.erase(arguments);
  delete commands_[arguments];
  FettleCommand* command = commands_[arguments] = host_.run({arguments}, this);
  connect(command, &FettleCommand::answered, this, [this, arguments, command](const Json& answer) {
    command->deleteLater();
    commands_.erase(arguments);
    // A summary holds the run's own errors, which are not the follower's.
    if (!answer.contains("status") && has_errors(answer.at("findings").get<Findings>())) {
      given_up_.insert(arguments);
    } else if (arguments == queue_follower(arguments.last())) {
      note_queue(arguments.last(), false);
    }
  });
}

}  // namespace fettle::ui
