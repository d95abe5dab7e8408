#include "app/cli/hosts.h"

#include <unistd.h>

#include <cstdlib>
#include <cstring>
#include <iostream>

#include "core/base/environment.h"
#include "core/base/process.h"
#include "core/base/runtime.h"
#include "core/base/text.h"
#include "core/hosts/build_id.h"
#include "core/hosts/host_list.h"
#include "core/hosts/ssh_config.h"
#include "core/hub/cache_copies.h"
#include "core/install/findings.h"
#include "core/install/install.h"
#include "core/install/package.h"
#include "core/remote/following.h"

namespace fettle::cli {
namespace {

HostEntry with_given_settings(HostEntry host, const HostArguments& given) {
  host.program = given.program.value_or(host.program);
  host.slurm = given.slurm.value_or(host.slurm);
  host.partition = given.partition.value_or(host.partition);
  host.account = given.account.value_or(host.account);
  host.gpus = given.gpus.value_or(host.gpus);
  host.gpu_gb = given.gpu_gb.value_or(host.gpu_gb);
  host.minutes = given.minutes.value_or(host.minutes);
  if (!given.sbatch.empty()) host.sbatch = given.sbatch;
  std::erase(host.sbatch, "");
  return host;
}

/// Its name, and the settings that are not the usual ones.
std::string host_line(const HostEntry& host) {
  const Json usual = HostEntry{host.name};
  const Json own = host;
  std::vector<std::string> settings;
  for (const auto& item : own.items()) {
    if (item.value() != usual[item.key()]) settings.push_back(item.key() + ' ' + as_cell(item.value()));
  }
  return host.name + (settings.empty() ? "" : ": " + join(settings, ", "));
}

void print_hosts(const Arguments& arguments, Console& console) {
  const std::vector<HostEntry> stored = stored_hosts();
  const std::vector<std::string> offered = offered_hosts();
  if (arguments.json) {
    std::cout << to_text({{"hosts", stored}, {"offered", offered}, {"findings", Json::array()}}, 2) << '\n';
    return;
  }
  for (const HostEntry& host : stored) std::cout << printable(host_line(host)) << '\n';
  if (stored.empty()) console.say("No host has been added. \"fettle hosts add NAME\" adds one.");
  if (!offered.empty()) std::cout << "Also in ~/.ssh/config: " << join(offered, ", ") << '\n';
}

/// The package's own `fettle` takes the place of this process, since it knows which workers it holds.
[[noreturn]] void install_from_package(const Arguments& arguments, Console& console) {
  const std::string program = packaged_fettle(arguments.hosts.package, arguments.host);
  const std::string style = console.style_in_lines();
  std::vector<const char*> words = {program.c_str(),        "install",    "--host",
                                    arguments.host.c_str(), "--progress", style.c_str()};
  if (arguments.json) words.push_back("--json");
  if (arguments.hosts.no_setup) words.push_back("--no-setup");
  words.push_back(nullptr);
  ::execv(words[0], const_cast<char* const*>(words.data()));
  fail(findings::program_missing({{"path", program}, {"reason", std::strerror(errno)}}));
}

}  // namespace

void follow_sent_work(remote::Link& link, Console& console) {
  Findings errors;
  collect(errors, [&] { remote::follow_host(link, [&](const std::string& line) { console.say(line); }); });
  if (pending_stop_signal() == 0) return throw_if_errors(errors);
  console.say("The work goes on there. \"fettle hosts follow " + link.host() + "\" follows it again.");
}

ExitStatus hosts(const Arguments& arguments, Console& console) {
  const std::string& action = arguments.hosts.action;
  if (action == "add") store_host(with_given_settings(host_named(arguments.target), arguments.hosts));
  if (action == "remove") forget_host(arguments.target);
  if (action == "follow") {
    hold_stop_signals();
    remote::Link link(arguments.target, console.on_progress(), remote::Link::Versions::any);
    follow_sent_work(link, console);
    if (arguments.json) print_hosts(arguments, console);
    return pending_stop_signal() != 0 ? ExitStatus::stopped : ExitStatus::done;
  }
  print_hosts(arguments, console);
  return ExitStatus::done;
}

ExitStatus install(const Arguments& arguments, Console& console) {
  HostEntry host = host_named(arguments.host);
  if (!arguments.hosts.package.empty() || local_runtime() == LocalRuntime::lacks_worker)
    install_from_package(arguments, console);
  hold_stop_signals();
  Json result = {{"host", host.name},
                 {"program", install_on(host.name, console.on_progress())},
                 {"build", build_id()},
                 {"libtorch", nullptr}};
  console.say("Fettle is on " + host.name + " as " + as_cell(result["program"]));
  if (!std::exchange(host.program, "").empty()) store_host(host);  // It would be taken in place of this one.
  Findings found;
  if (environment("FETTLE_REMOTE")) found.push_back(findings::install_passed_over({{"host", host.name}}));
  ::unsetenv("FETTLE_REMOTE");
  if (!arguments.hosts.no_setup) {
    console.say("Fetching LibTorch there, unless it is there");
    if (!collect(found, [&] { result["libtorch"] = set_up_on(host.name, console.on_progress()); }))
      return report_failure(found, arguments, console);
  }
  console.clear();
  console.show(found);
  result["findings"] = found;
  const char* words =
      arguments.hosts.no_setup ? "Installed on {host}" : "Installed on {host}, with LibTorch {libtorch}";
  std::cout << (arguments.json ? to_text(result, 2) : printable(fill_in(words, result))) << '\n';
  return ExitStatus::done;
}

ExitStatus fill_cache(const Arguments& arguments, Console& console) {
  hold_stop_signals();
  Findings found;
  collect(found, [&] {
    for (const auto& [entry, file] : arguments.hosts.adopted) adopt_cache_entry(entry, file);
    if (!arguments.target.empty()) ensure_cached({arguments.target, arguments.hosts.revision}, console.on_progress());
  });
  std::cout << to_text({{"findings", found}}, 2) << '\n';
  return ExitStatus::done;
}

}  // namespace fettle::cli
