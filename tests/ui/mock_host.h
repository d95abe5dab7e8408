#pragma once

#include <QProcess>

#include "core/base/environment.h"
#include "core/remote/frames.h"
#include "core/remote/ssh.h"

namespace fettle::testing {

/// What this machine's `fettle` prints, whatever its exit status.
inline std::string printed_by(const QStringList& arguments, const QByteArray& input = {},
                              const QStringList& variables = {}) {
  QProcess process;
  process.start("env", variables + QStringList{sibling_program("fettle").c_str()} + arguments);
  process.write(input);
  process.closeWriteChannel();
  process.waitForFinished(-1);
  return process.readAllStandardOutput().toStdString();
}

/// tests/support/mock_host.py. While this lives, every `fettle` that is started takes it for any host.
class MockHost {
 public:
  MockHost() {
    const std::string command = remote::shell_word(FETTLE_PYTHON) + " -S tests/support/mock_host.py " +
                                remote::shell_word(script_file().string());
    qputenv("FETTLE_SSH", command.c_str());
  }
  ~MockHost() { qputenv("FETTLE_SSH", "false"); }
  Q_DISABLE_COPY_MOVE(MockHost)

  /// For the commands that start from now on.
  void play(Json script) const {
    script.emplace("greeting", std::string(remote::greeting_mark) + "1 " + remote::own_version() + '\n');
    write_json(script_file(), script);
  }

  /// Makes `folder` the mirror of the run that it tells of.
  static void mirror_to(const fs::path& folder) {
    fs::copy("tests/fixtures/mirror-1", folder);
    printed_by({"attach", folder.c_str(), "--json"});
  }

 private:
  fs::path script_file() const { return folder_.path() / "script.json"; }

  TemporaryFolder folder_;
};

}  // namespace fettle::testing
