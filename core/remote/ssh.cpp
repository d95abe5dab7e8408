#include "core/remote/ssh.h"

#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <csignal>

#include "core/base/checksum.h"
#include "core/base/environment.h"
#include "core/base/text.h"
#include "core/hosts/host_list.h"
#include "core/remote/findings.h"
#include "core/remote/spawn.h"

namespace fettle::remote {
namespace {

/// The name under which the local shell complains if it cannot start the SSH command.
constexpr std::string_view local_shell_name = "FETTLE_SSH";
constexpr int ssh_failure = 255;

std::string ssh_command() { return environment("FETTLE_SSH").value_or("ssh"); }

/// Whoever can reach the socket is logged in, so it lies in a folder that only this user can open.
std::string socket_path() {
  constexpr size_t longest = 30;  // A socket's path has 107 bytes, and ssh needs most of them.
  std::string parent = environment("XDG_RUNTIME_DIR").value_or("");
  const bool is_usable = parent.starts_with('/') && parent.size() <= longest &&
                         parent.find_first_of(" \t\"'%$\\") == parent.npos && ::access(parent.c_str(), W_OK) == 0;
  const std::string folder = is_usable ? parent + "/fettle" : "/tmp/fettle-ssh-" + std::to_string(::geteuid());
  ::mkdir(folder.c_str(), 0700);
  struct stat status {};
  const bool is_private = ::lstat(folder.c_str(), &status) == 0 && S_ISDIR(status.st_mode) &&
                          status.st_uid == ::geteuid() && (status.st_mode & 077U) == 0;
  return is_private ? folder + "/%C" : "none";
}

/// The user's own arguments come first, and so prevail. Host keys are checked as the user's config says.
std::vector<std::string> ssh_arguments(const std::string& host, std::vector<std::string> options,
                                       const std::string& script) {
  require_host_name(host);  // Nothing else can be taken for an option.
  std::string socket = socket_path();
  // Two names or commands may lead to one address with different keys.
  if (socket != "none") socket += Checksum().add(ssh_command()).add(host).hex().substr(0, 8);
  options.insert(options.end(), {"ControlMaster=auto", "ControlPath=" + socket, "ClearAllForwardings=yes",
                                 "ForwardAgent=no", "ForwardX11=no", "RemoteCommand=none", "ConnectTimeout=15"});
  std::vector<std::string> arguments = {"/bin/sh", "-c", "exec " + ssh_command() + " \"$@\"",
                                        std::string(local_shell_name), "-T"};
  for (const std::string& option : options) arguments.insert(arguments.end(), {"-o", option});
  arguments.insert(arguments.end(), {"--", host, "sh -c " + shell_word(script)});
  return arguments;
}

void keep_end(std::string& text, size_t bytes) { text.erase(0, text.size() - std::min(text.size(), bytes)); }

Finding diagnose_ssh(const std::string& host, const std::string& errors) {
  const auto says = [&](const char* words) { return errors.find(words) != errors.npos; };
  const Json args = {{"host", host}, {"reason", last_words(errors)}};
  if (says("IDENTIFICATION HAS CHANGED") || says("REVOKED HOST KEY")) return findings::host_key_changed(args);
  if (says("Host key verification failed")) return findings::host_key_unknown(args);
  if (says("Permission denied (") || says("Too many authentication failures") || says("account has expired"))
    return findings::host_login_refused(args);
  return findings::host_unreachable(args);
}

}  // namespace

std::string shell_word(std::string_view text) { return '\'' + replace_all(text, "'", R"('\'')") + '\''; }

std::string last_words(std::string_view errors) {
  const std::string_view text = trim(errors);
  return text.empty() ? TR("it ended without a word") : excerpt(trim(text.substr(text.rfind('\n') + 1)), 300);
}

SshProcess::SshProcess(std::string host, const std::string& script) : host_(std::move(host)) {
  StreamEnds input;
  StreamEnds output;
  StreamEnds errors;
  const std::vector<std::string> options = {"BatchMode=yes", "ControlPersist=60", "ServerAliveInterval=3",
                                            "ServerAliveCountMax=3"};
  pid_ = spawn({ssh_arguments(host_, options, script), {input.theirs.get(), output.theirs.get(), errors.theirs.get()}});
  input_ = std::move(input.ours);
  output_ = std::move(output.ours);
  error_pipe_ = std::move(errors.ours);
}

SshProcess::~SshProcess() {
  if (pid_ < 0) return;
  close_input();
  ::kill(pid_, SIGTERM);
  wait_for_exit(pid_, 1);
}

std::string SshProcess::exchange(std::string_view& input, double seconds, int also) {
  std::array<pollfd, 4> waited = {{{output_.get(), POLLIN, 0},
                                   {error_pipe_.get(), POLLIN, 0},
                                   {input.empty() ? -1 : input_.get(), POLLOUT, 0},
                                   {also, POLLIN, 0}}};
  ::poll(waited.data(), waited.size(), static_cast<int>(1000 * seconds));
  if (!input.empty() && input_ && !write_some(input_, input)) close_input();
  errors_ += read_some(error_pipe_);
  keep_end(errors_, 16 << 10);
  return read_some(output_);
}

int SshProcess::finish() {
  close_input();
  const int status = wait_for_exit(std::exchange(pid_, -1), 10);
  // A jump host's ssh keeps standard error open, so its end is not awaited.
  errors_ += read_some(error_pipe_);
  if (status == ssh_failure) fail(diagnose_ssh(host_, errors_));
  if (status != 0 && errors_.starts_with(local_shell_name))
    fail(findings::ssh_missing({{"host", host_}, {"reason", last_words(errors_)}}));
  return status;
}

ScriptResult run_script(const std::string& host, const std::string& script, std::string_view input,
                        const std::string& subject, const OnProgress& on_progress) {
  SshProcess ssh(host, script);
  ScriptResult result;
  for (const size_t total = input.size(); !ssh.output_ended();) {
    if (input.empty()) ssh.close_input();
    result.output += ssh.exchange(input, 0.1);
    keep_end(result.output, 1 << 20);
    on_progress({Progress::Activity::uploading, subject, total - input.size(), total});
  }
  result.status = ssh.finish();
  result.errors = ssh.errors();
  return result;
}

bool log_in(const std::string& host) {
  // It is more patient than the usual connection, because making it again takes a person.
  const std::vector<std::string> options = {"ControlPersist=8h", "ServerAliveInterval=15", "ServerAliveCountMax=4"};
  return wait_for_exit(spawn({ssh_arguments(host, options, "true")}), HUGE_VAL) == 0;
}

}  // namespace fettle::remote
