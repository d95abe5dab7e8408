#include "core/remote/agent/relay.h"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "core/base/environment.h"
#include "core/remote/spawn.h"

namespace fettle::remote {

int relay_command(Channel& channel, std::vector<std::string> arguments, const std::vector<std::string>& variables) {
  constexpr double time_to_clean_up = 10;
  StreamEnds input;
  StreamEnds output;
  StreamEnds errors;
  arguments.insert(arguments.begin(), sibling_program("fettle"));
  const pid_t pid = spawn({arguments, {input.theirs.get(), output.theirs.get(), errors.theirs.get()}, variables});
  for (StreamEnds* ends : {&input, &output, &errors}) ends->theirs = Descriptor();

  std::string unwritten;
  for (bool is_heard = true; is_heard && (output.ours || errors.ours);) {
    while (const std::optional<Frame> frame = channel.next()) {
      const bool is_signal = frame->head.value("op", "") == "signal";
      if (is_signal) ::kill(pid, SIGTERM);
      if (!is_signal && frame->body.empty()) input.ours = Descriptor();
      if (input.ours) unwritten += frame->body;
    }
    std::array<pollfd, 4> waited = {{{STDIN_FILENO, POLLIN, 0},
                                     {output.ours.get(), POLLIN, 0},
                                     {errors.ours.get(), POLLIN, 0},
                                     {unwritten.empty() ? -1 : input.ours.get(), POLLOUT, 0}}};
    ::poll(waited.data(), waited.size(), -1);
    if (waited[0].revents != 0) is_heard = channel.read();
    if (waited[3].revents != 0) {
      std::string_view rest = unwritten;
      if (!write_some(input.ours, rest)) input.ours = Descriptor();
      unwritten.erase(0, unwritten.size() - rest.size());
      if (unwritten.empty()) channel.send({{"taken", true}});
    }
    if (std::string bytes = read_some(errors.ours); !bytes.empty()) channel.send({{"remarks", true}}, std::move(bytes));
    if (std::string bytes = read_some(output.ours); !bytes.empty()) channel.send({{"output", true}}, std::move(bytes));
  }
  if (output.ours || errors.ours) ::kill(pid, SIGTERM);
  return wait_for_exit(pid, time_to_clean_up);
}

}  // namespace fettle::remote
