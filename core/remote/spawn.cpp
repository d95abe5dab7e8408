#include "core/remote/spawn.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "core/base/environment.h"
#include "core/base/findings.h"

namespace fettle::remote {

StreamEnds::StreamEnds() {
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    throw std::system_error(errno, std::generic_category());
  ours = Descriptor(ends[0]);
  theirs = Descriptor(ends[1]);
}

bool write_some(const Descriptor& stream, std::string_view& bytes) {
  const ssize_t count = ::send(stream.get(), bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
  if (count > 0) bytes.remove_prefix(count);
  return count >= 0 || errno == EAGAIN || errno == EINTR;
}

std::string read_some(Descriptor& stream) {
  if (!stream) return "";
  std::array<char, 1 << 16> buffer;
  const ssize_t count = ::recv(stream.get(), buffer.data(), buffer.size(), MSG_DONTWAIT);
  if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) stream = Descriptor();
  return {buffer.data(), static_cast<size_t>(std::max<ssize_t>(count, 0))};
}

pid_t spawn(const Spawning& how) {
  const auto pointers_to = [](const std::vector<std::string>& texts) {
    std::vector<char*> pointers;
    for (const std::string& text : texts) pointers.push_back(const_cast<char*>(text.c_str()));
    return pointers;
  };
  std::vector<char*> arguments = pointers_to(how.command);
  std::vector<char*> variables = pointers_to(how.variables);
  for (char** entry = environ; *entry != nullptr; ++entry) variables.push_back(*entry);
  arguments.push_back(nullptr);
  variables.push_back(nullptr);

  // They go by way of high numbers, so that none is overwritten before its turn.
  std::vector<Descriptor> copies;
  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  for (int number = 0; const int descriptor : how.descriptors) {
    copies.emplace_back(::fcntl(descriptor, F_DUPFD_CLOEXEC, static_cast<int>(how.descriptors.size())));
    ::posix_spawn_file_actions_adddup2(&actions, copies.back().get(), number++);
  }
  sigset_t held;
  sigset_t usual;
  ::sigemptyset(&held);
  ::sigfillset(&usual);
  if (how.holds_stop_signals) ::sigaddset(&held, SIGTERM);
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setsigmask(&attributes, &held);
  ::posix_spawnattr_setsigdefault(&attributes, &usual);
  const int session = how.descriptors.empty() ? 0 : POSIX_SPAWN_SETSID;
  ::posix_spawnattr_setflags(&attributes, static_cast<short>(POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | session));

  pid_t pid = -1;
  const int error = ::posix_spawn(&pid, arguments[0], &actions, &attributes, arguments.data(), variables.data());
  ::posix_spawn_file_actions_destroy(&actions);
  ::posix_spawnattr_destroy(&attributes);
  if (error != 0)
    fail(findings::program_missing({{"path", how.command[0]}, {"reason", std::generic_category().message(error)}}));
  return pid;
}

int wait_for_exit(pid_t pid, double seconds) {
  int status = 0;
  for (const double deadline = steady_seconds() + seconds; ::waitpid(pid, &status, WNOHANG) == 0;) {
    if (steady_seconds() > deadline) ::kill(pid, SIGKILL);
    sleep_seconds(0.005);
  }
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

}  // namespace fettle::remote
