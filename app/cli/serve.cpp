#include <poll.h>
#include <unistd.h>

#include <iostream>
#include <mutex>

#include "app/cli/commands.h"
#include "app/cli/hangup.h"
#include "core/base/environment.h"
#include "core/base/findings.h"
#include "core/base/process.h"
#include "core/serve/server.h"

namespace fettle::cli {
namespace {

bool input_has_ended() {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  std::array<char, 4096> ignored{};
  return ::poll(&input, 1, 0) > 0 && ::read(STDIN_FILENO, ignored.data(), ignored.size()) <= 0;
}

void announce(const Json& line, Console& console) {
  const std::string url = line["url"];
  const Json& info = line["info"];
  console.say("Serving " + info["model_id"].get<std::string>() + " on " + info["device"].get<std::string>() + " at " +
              url);
  for (const Json& route : info["routes"]) console.say("  POST " + url + route.get<std::string>());
  console.say("Open the address in a browser to try the model. Ctrl+C stops the server.");
}

}  // namespace

ExitStatus serve(const Arguments& arguments, Console& console) {
  const Arguments::Serving& flags = arguments.server;
  serving::ServerSettings settings = flags.settings;
  settings.token = flags.token_file.empty() ? environment("FETTLE_SERVE_TOKEN") : read_file(flags.token_file, 4096);
  hold_stop_signals();
  stop_on_hangup();

  std::mutex console_mutex;
  bool is_stopping = false;
  const auto is_orphan = [&] { return flags.until_input_ends && !is_stopping && input_has_ended(); };
  serving::ServerHooks hooks;
  hooks.on_progress = [&, show = console.on_progress()](const Progress& progress) {
    if (is_orphan()) fail(findings::cancelled());
    const std::scoped_lock lock(console_mutex);
    show(progress);
  };
  hooks.report = [&](const Finding& finding) {
    const std::scoped_lock lock(console_mutex);
    console.show(finding);
  };
  hooks.on_listening = [&](const Json& line) {
    const std::scoped_lock lock(console_mutex);
    announce(line, console);
    if (arguments.json) std::cout << to_text(line) << std::endl;
  };
  hooks.takes_stop_request = [&] {
    if (take_stop_signal() == 0 && !is_orphan()) return false;
    const std::scoped_lock lock(console_mutex);
    if (!std::exchange(is_stopping, true))
      console.say("Finishing the requests under way. Another Ctrl+C gives them up.");
    return true;
  };
  return serving::run_server(arguments.target, config_of(arguments), settings, hooks) ? ExitStatus::done
                                                                                      : ExitStatus::stopped;
}

}  // namespace fettle::cli
