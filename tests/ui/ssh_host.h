#pragma once

#include <QProcess>
#include <QTest>

#include "core/base/environment.h"
#include "core/base/files.h"

namespace fettle::testing {

/// The sshd of tests/support/ssh_host.py. While this lives, every `fettle` that is started reaches only that.
class SshHost {
 public:
  explicit SshHost(const QStringList& flags = {}) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    variables.insert("FETTLE_BUILD", build().c_str());
    rig_.setProcessEnvironment(variables);
    rig_.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    rig_.start(FETTLE_PYTHON, QStringList{"tests/support/ssh_host.py", folder_.path().c_str()} + flags);
    facts_ = try_parse_json(next_line());
    if (is_up()) qputenv("FETTLE_SSH", facts_["FETTLE_SSH"].get<std::string>().c_str());
  }

  ~SshHost() {
    qputenv("FETTLE_SSH", "false");
    rig_.closeWriteChannel();
    rig_.waitForFinished();
  }

  Q_DISABLE_COPY_MOVE(SshHost)

  /// The build whose programs the host runs.
  static fs::path build() { return environment("FETTLE_BUILD").value_or(sibling_program("..")); }

  bool is_up() const { return facts_.is_object(); }
  bool needs_root() const { return rig_.state() == QProcess::NotRunning && rig_.exitCode() == 77; }
  fs::path runs() const { return fs::path(facts_["home"].get<std::string>()) / ".local/share/fettle/runs"; }
  fs::path ssh_config() const { return facts_["config"].get<std::string>(); }

  /// Calls a method of the Python class.
  void call(const std::string& method, const Json& argument = {}) {
    rig_.write((method + (argument.is_null() ? "" : " [" + to_text(argument) + ']') + '\n').c_str());
    QCOMPARE(next_line().c_str(), "ok\n");
  }

 private:
  std::string next_line() {
    while (!rig_.canReadLine() && rig_.waitForReadyRead(120'000)) {
    }
    return rig_.readLine().toStdString();
  }

  TemporaryFolder folder_;
  QProcess rig_;
  Json facts_;
};

}  // namespace fettle::testing
