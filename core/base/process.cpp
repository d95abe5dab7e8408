#include "core/base/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>

#include "core/base/findings.h"

namespace fettle {
namespace {

constexpr std::array stop_signals = {SIGINT, SIGTERM, SIGUSR1};

void append_pointers(std::vector<char*>& pointers, const std::vector<std::string>& strings) {
  for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
}

std::vector<char*> environment_with(const std::vector<std::string>& variables) {
  std::vector<char*> entries;
  append_pointers(entries, variables);
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view name(*entry, std::strcspn(*entry, "=") + 1);
    const auto overrides = [&](const std::string& variable) { return variable.starts_with(name); };
    if (std::none_of(variables.begin(), variables.end(), overrides)) entries.push_back(*entry);
  }
  entries.push_back(nullptr);
  return entries;
}

[[noreturn]] void fail_to_start(const std::string& program) {
  fail(findings::program_missing({{"path", program}, {"reason", std::generic_category().message(errno)}}));
}

}  // namespace

ChildProcess::ChildProcess(const std::vector<std::string>& command, const std::vector<std::string>& variables,
                           const fs::path& log) {
  std::vector<char*> arguments;
  append_pointers(arguments, command);
  arguments.push_back(nullptr);
  const std::vector<char*> entries = environment_with(variables);
  const Descriptor output = open_to_append(log);
  std::array<int, 2> pipe{};
  if (::access(arguments[0], X_OK) != 0 || ::pipe2(pipe.data(), O_CLOEXEC) != 0) fail_to_start(command[0]);
  messages_ = Descriptor(pipe[0]);
  const Descriptor write_end(pipe[1]);

  const pid_t parent = ::getpid();
  pid_ = ::fork();
  if (pid_ < 0) fail_to_start(command[0]);
  if (pid_ == 0) {
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (::getppid() != parent) ::_exit(1);
    hold_stop_signals();
    ::dup2(output.get(), STDOUT_FILENO);
    ::dup2(output.get(), STDERR_FILENO);
    ::dup2(write_end.get(), message_descriptor);
    ::fcntl(message_descriptor, F_SETFD, 0);
    ::execve(arguments[0], arguments.data(), entries.data());
    ::_exit(127);
  }
  ::fcntl(messages_.get(), F_SETFL, O_NONBLOCK);
}

ChildProcess::~ChildProcess() {
  if (exit_) return;
  ::kill(pid_, SIGKILL);
  ::waitpid(pid_, nullptr, 0);
}

std::vector<std::string> ChildProcess::read_messages() {
  std::array<char, 16384> buffer{};
  for (ssize_t count = 0; (count = ::read(messages_.get(), buffer.data(), buffer.size())) > 0;) {
    unfinished_line_.append(buffer.data(), count);
  }
  std::vector<std::string> lines;
  size_t begin = 0;
  for (size_t end = 0; (end = unfinished_line_.find('\n', begin)) != std::string::npos; begin = end + 1) {
    lines.push_back(unfinished_line_.substr(begin, end - begin));
  }
  unfinished_line_.erase(0, begin);
  return lines;
}

void ChildProcess::await_message(double seconds) const {
  const int milliseconds = static_cast<int>(1000 * seconds);
  pollfd pipe{messages_.get(), POLLIN, 0};
  // A pipe that the child has closed would never let the caller rest.
  if (::poll(&pipe, 1, milliseconds) > 0 && (pipe.revents & POLLIN) == 0) ::poll(nullptr, 0, milliseconds);
}

std::optional<ProcessExit> ChildProcess::poll_exit() {
  int status = 0;
  if (!exit_ && ::waitpid(pid_, &status, WNOHANG) == pid_) {
    exit_ = WIFSIGNALED(status) ? ProcessExit{0, WTERMSIG(status)} : ProcessExit{WEXITSTATUS(status), 0};
  }
  return exit_;
}

void ChildProcess::send_signal(int signal) {
  if (!poll_exit()) ::kill(pid_, signal);
}

void hold_stop_signals() {
  sigset_t held;
  sigemptyset(&held);
  for (const int signal : stop_signals) sigaddset(&held, signal);
  ::sigprocmask(SIG_BLOCK, &held, nullptr);
}

int pending_stop_signal() {
  sigset_t pending;
  ::sigpending(&pending);
  for (const int signal : stop_signals) {
    if (sigismember(&pending, signal) == 1) return signal;
  }
  return 0;
}

int take_stop_signal() {
  const int signal = pending_stop_signal();
  if (signal == 0) return 0;
  sigset_t one;
  sigemptyset(&one);
  sigaddset(&one, signal);
  const timespec no_wait{};
  return ::sigtimedwait(&one, nullptr, &no_wait) == signal ? signal : 0;
}

std::string signal_name(int signal) {
  const char* name = ::sigabbrev_np(signal);
  return name != nullptr ? std::string("SIG") + name : "signal " + std::to_string(signal);
}

void throw_if_stopped() {
  if (pending_stop_signal() != 0) fail(findings::cancelled());
}

}  // namespace fettle
