#pragma once

#include <QPointer>
#include <QProcess>

#include "core/base/finding.h"

namespace fettle::ui {

/// A `fettle` that was started for a JSON answer. Deleting it cancels the command, and does not wait for its end.
class FettleCommand : public QObject {
  Q_OBJECT

 public:
  using QObject::QObject;
  ~FettleCommand() override;

 Q_SIGNALS:
  /// `{ "activity", "subject", "done", "total" }`
  void progressed(const fettle::Json& progress);
  /// Always an object with `findings`. If the program gave none, they say so.
  void answered(const fettle::Json& answer);

 private:
  friend class Host;
  void follow(QProcess* process);
  void take_answer();

  QPointer<QProcess> process_;
};

/// A `fettle` that stays, and answers each line of JSON with another. Deleting it ends the program in the same way.
class Conversation : public QObject {
  Q_OBJECT

 public:
  Conversation(QProcess* process, QObject* owner);
  ~Conversation() override;

  void say(const Json& line);
  /// Asks the program to end, and goes on listening until it has.
  void interrupt();

 Q_SIGNALS:
  void replied(const fettle::Json& line);
  /// With what the program wrote about the cause.
  void ended(const QString& words);

 private:
  void take_line(const std::string& line);

  QPointer<QProcess> process_;
  std::string unfinished_;  ///< A command that fails writes its findings indented, on many lines.
};

}  // namespace fettle::ui
