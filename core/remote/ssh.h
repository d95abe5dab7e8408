#pragma once

#include <sys/types.h>

#include "core/base/files.h"
#include "core/base/finding.h"
#include "core/base/progress.h"

namespace fettle::remote {

/// As one word of a POSIX shell.
std::string shell_word(std::string_view text);

/// The last line that a program wrote, for a finding.
std::string last_words(std::string_view errors);

/// A script that `sh` runs on a host, over the connection that all of this user's Fettles share. It asks no questions.
class SshProcess {
 public:
  /// `script` is one line without `!`, so that every login shell passes it on.
  SshProcess(std::string host, const std::string& script);
  SshProcess(const SshProcess&) = delete;
  SshProcess& operator=(const SshProcess&) = delete;
  ~SshProcess();

  /// Waits up to `seconds` until something can be done. It writes what it can of `input`, which it shortens, and gives
  /// the output that has come. `also` is another descriptor whose input ends the wait.
  std::string exchange(std::string_view& input, double seconds, int also = -1);
  void close_input() { input_ = Descriptor(); }
  bool output_ended() const { return !output_; }
  /// Once the output has ended: the script's exit status. Throws if the script could not be run to its end.
  int finish();
  /// The end of standard error, which `ssh` and the script share.
  const std::string& errors() const { return errors_; }

 private:
  std::string host_;
  pid_t pid_ = -1;
  Descriptor input_;
  Descriptor output_;
  Descriptor error_pipe_;
  std::string errors_;
};

struct ScriptResult {
  int status = 0;
  std::string output;  ///< Its last megabyte. Login scripts may have printed before it.
  std::string errors;
};

/// Runs a script to its end with `input`, whose sending is shown under the name `subject`. It needs no Fettle there.
ScriptResult run_script(const std::string& host, const std::string& script, std::string_view input,
                        const std::string& subject, const OnProgress& on_progress);

/// Opens the shared connection on this terminal, where `ssh` may ask questions, and keeps it for some hours.
bool log_in(const std::string& host);

}  // namespace fettle::remote
