#include "ui/backend/fettle_command.h"

#include <QTimer>

#include "core/base/findings.h"
#include "ui/models/background.h"

namespace fettle::ui {
namespace {

/// Asks first, so that the program can remove its temporary files. Its host keeps it until it has ended.
void let_go(QProcess* process, QObject* follower) {
  constexpr int grace_ms = 5000;
  if (process == nullptr) return;
  process->disconnect(follower);
  if (process->state() == QProcess::NotRunning) return process->deleteLater();
  QObject::connect(process, &QProcess::finished, process, &QObject::deleteLater);
  process->closeWriteChannel();
  process->terminate();
  QTimer::singleShot(grace_ms, process, &QProcess::kill);
}

/// Qt does not count a program that never started as finished.
void on_end(QProcess* process, QObject* follower, const std::function<void()>& then) {
  const auto unstarted = [then](QProcess::ProcessError error) {
    if (error == QProcess::FailedToStart) then();
  };
  QObject::connect(process, &QProcess::finished, follower, then);
  QObject::connect(process, &QProcess::errorOccurred, follower, unstarted, Qt::QueuedConnection);
}

/// A host's command may write anything there.
bool is_progress(const Json& line) {
  const auto at = [&](const char* key) { return value_or(line, key, Json()); };
  return at("activity").is_string() && at("subject").is_string() && at("done").is_number() && at("total").is_number();
}

}  // namespace

FettleCommand::~FettleCommand() { let_go(process_, this); }

void FettleCommand::follow(QProcess* process) {
  process_ = process;
  process->setReadChannel(QProcess::StandardError);
  connect(process, &QProcess::readyReadStandardError, this, [this] {
    Json latest;
    while (process_->canReadLine()) {
      if (Json line = try_parse_json(process_->readLine().toStdString()); is_progress(line)) latest = std::move(line);
    }
    if (!latest.is_null()) Q_EMIT progressed(latest);
  });
  on_end(process, this, [this] { take_answer(); });
}

void FettleCommand::take_answer() {
  const Finding silent = findings::program_missing(
      {{"path", process_->program().toStdString()}, {"reason", process_->errorString().toStdString()}});
  // An audit's answer may have megabytes.
  in_background(this, [this, silent, text = process_->readAllStandardOutput()]() -> Continuation {
    const auto answer = std::make_shared<Json>(try_parse_json(text.toStdString()));
    if (!answer->is_object()) *answer = {{"findings", Findings{silent}}};
    try {
      (*answer)["findings"] = answer->value("findings", Json::array()).get<Findings>();
    } catch (const Json::exception& error) {
      *answer = {{"findings", findings_of(error)}};  // Or whoever waits for the end would never hear of it.
    }
    return [this, answer] { Q_EMIT answered(*answer); };
  });
}

Conversation::Conversation(QProcess* process, QObject* owner) : QObject(owner), process_(process) {
  connect(process, &QProcess::readyReadStandardOutput, this, [this] {
    while (process_->canReadLine()) take_line(process_->readLine().toStdString());
  });
  on_end(process, this, [this] { Q_EMIT ended(QString::fromUtf8(process_->readAllStandardError())); });
}

Conversation::~Conversation() { let_go(process_, this); }

void Conversation::take_line(const std::string& line) {
  unfinished_ += line;
  if (unfinished_.starts_with("{\n") && line != "}\n") return;
  Q_EMIT replied(try_parse_json(std::exchange(unfinished_, {})));
}

void Conversation::interrupt() {
  if (process_) process_->terminate();
}

void Conversation::say(const Json& line) {
  if (process_) process_->write((to_text(line) + '\n').c_str());
}

}  // namespace fettle::ui
