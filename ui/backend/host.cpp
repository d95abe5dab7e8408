#include "ui/backend/host.h"

#include <QDeadlineTimer>
#include <QThread>
#include <csignal>

#include "core/base/environment.h"
#include "core/base/files.h"
#include "core/base/findings.h"
#include "ui/backend/mirroring.h"
#include "ui/models/background.h"
#include "ui/models/format.h"

namespace fettle::ui {
namespace {

/// Writes the config, if there is one, to `scratch`.
QStringList command_line(const Invocation& invocation, const TemporaryFolder* scratch) {
  QStringList arguments = invocation.arguments + QStringList{"--json", "--progress", "json"};
  if (!invocation.machine->isEmpty()) arguments << "--host=" + *invocation.machine;
  if (invocation.config) {
    write_json(scratch->path() / "config.json", invocation.config->to_json());
    arguments.insert(1, qt((scratch->path() / "config.json").string()));
  }
  return arguments;
}

bool adds_to_queue(const Invocation& invocation) {
  return invocation.config && QStringList{"queue", "tune", "cross-validate"}.contains(invocation.arguments.value(0));
}

/// Waits until the program has either begun the run or said why not.
Findings start_detached(const QString& program, const Invocation& invocation, const RunFolder& run) {
  const auto events_size = [&] {
    std::error_code absent;
    return fs::file_size(run.events(), absent);
  };
  const auto size_before = events_size();
  const TemporaryFolder scratch;
  const fs::path answer_file = scratch.path() / "answer.json";
  QProcess process;
  process.setProgram(program);
  process.setArguments(command_line(invocation, &scratch));
  process.setStandardInputFile(QProcess::nullDevice());
  process.setStandardOutputFile(qt(answer_file.string()));
  process.setStandardErrorFile(QProcess::nullDevice());
  qint64 pid = 0;
  for (bool alive = process.startDetached(&pid); alive; sleep_seconds(0.02)) {
    alive = ::kill(static_cast<pid_t>(pid), 0) == 0;
    const Json answer = try_parse_json(read_file(answer_file));
    if (events_size() != size_before || answer.contains("status")) return {};
    if (answer.contains("findings")) return answer["findings"];
  }
  return {findings::program_missing({{"path", program.toStdString()}, {"reason", TR("it ended without a word")}})};
}

}  // namespace

QString Host::local_program() { return qt(sibling_program("fettle").string()); }

Host::Host() : mirroring_(new Mirroring(*this)) {}

Host::~Host() {
  constexpr int grace_ms = 2000;
  delete mirroring_;
  const QList<QProcess*> processes = findChildren<QProcess*>();
  for (QProcess* process : processes) {
    process->blockSignals(true);
    process->terminate();
  }
  const QDeadlineTimer deadline(grace_ms);
  for (QProcess* process : processes) {
    if (process->waitForFinished(static_cast<int>(deadline.remainingTime()))) continue;
    process->kill();
    process->waitForFinished();
  }
}

void Host::choose(const QString& machine) {
  if (std::exchange(chosen_, machine) != machine) Q_EMIT choice_changed();
}

Invocation Host::routed(Invocation invocation) const {
  const QString command = invocation.arguments.value(0);
  const bool is_about_setup = invocation.config || command == "devices" || command == "models";
  if (!invocation.machine) invocation.machine = is_about_setup ? chosen_ : QString();
  return invocation;
}

QProcess* Host::prepare(const QStringList& arguments, Network network) {
  QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
  if (network == Network::forbidden) variables.insert("HF_HUB_OFFLINE", "1");
  auto* process = new QProcess(this);
  process->setProcessEnvironment(variables);
  process->setProgram(program_);
  process->setArguments(arguments);
  return process;
}

FettleCommand* Host::run(const Invocation& asked, QObject* owner) {
  const Invocation invocation = routed(asked);
  auto* command = new FettleCommand(owner);
  if (!invocation.machine->isEmpty() && adds_to_queue(invocation)) {
    connect(command, &FettleCommand::answered, this, [this, machine = *invocation.machine](const Json& answer) {
      if (!has_errors(answer.at("findings").get<Findings>())) mirroring_->follow_queue(machine);
    });
  }
  const auto write = [this, command, invocation]() -> Continuation {
    const auto scratch = invocation.config ? std::make_shared<TemporaryFolder>() : nullptr;
    return [this, command, scratch, arguments = command_line(invocation, scratch.get()), network = invocation.network] {
      QProcess* process = prepare(arguments, network);
      connect(process, &QObject::destroyed, [scratch] {});  // The config lasts as long as its reader.
      command->follow(process);
      process->start();
    };
  };
  const auto refuse = [command](const Findings& errors) { Q_EMIT command->answered({{"findings", errors}}); };
  // In order, so that the label edits which the config names have been written.
  in_background(command, write, refuse, TaskQueue::in_order);
  return command;
}

Conversation* Host::converse(const QStringList& arguments, QObject* owner, int sharing) {
  QProcess* process = prepare(arguments + QStringList{"--progress", "none"}, Network::allowed);
  if (QProcessEnvironment variables = process->processEnvironment();
      sharing > 1 && !variables.contains("OMP_NUM_THREADS")) {
    variables.insert("OMP_NUM_THREADS", QString::number(std::max(QThread::idealThreadCount() / sharing, 1)));
    process->setProcessEnvironment(variables);
  }
  auto* conversation = new Conversation(process, owner);
  process->start();
  return conversation;
}

void Host::launch(const Invocation& asked, const RunFolder& run, QObject* owner,
                  const std::function<void(const Findings&)>& then) {
  const auto start = [this, program = program_, invocation = routed(asked), run, then]() mutable -> Continuation {
    const bool is_remote = !invocation.machine->isEmpty() || MirrorState::of(run);
    if (is_remote) invocation.arguments += QStringList{"--no-wait", "--no-fetch"};
    return [this, then, run, is_remote, errors = start_detached(program, invocation, run)] {
      if (is_remote && errors.empty()) mirroring_->follow_run(qt(run.path().string()));
      then(errors);
    };
  };
  in_background(owner, start, then);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): which machine is read is the host's matter.
std::shared_ptr<RunReader> Host::follow(const RunFolder& run) const { return std::make_shared<RunReader>(run); }

}  // namespace fettle::ui
