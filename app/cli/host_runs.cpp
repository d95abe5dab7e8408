#include "app/cli/host_runs.h"

#include <iostream>

#include "app/cli/host_watch.h"
#include "core/base/process.h"
#include "core/base/text.h"
#include "core/preflight/environment_checks.h"
#include "core/remote/agent/agent.h"
#include "core/remote/findings.h"
#include "core/remote/following.h"
#include "core/remote/local_paths.h"
#include "core/remote/model_fetch.h"
#include "core/remote/sent_work.h"
#include "core/search/study.h"
#include "core/training/findings.h"
#include "core/training/queue.h"

namespace fettle::cli {
namespace {

using Versions = remote::Link::Versions;

/// A follower lets go as soon as it has seen the run end.
void take_over(remote::Mirror& mirror, remote::Link& link) {
  for (int waits = 0; !mirror.try_lock(); link.pause(0.1)) {
    if (++waits > 30) fail(findings::run_in_use({{"path", mirror.run().path().string()}}));
  }
}

/// Where the answer was lost, the run may have begun. Following it will tell.
void start_or_find_out(remote::Link& link, const remote::Mirror& mirror, const std::vector<std::string>& words) {
  Findings errors;
  collect(errors, [&] { remote::start_on_host(link, mirror, words); });
  if (!remote::is_passing(errors) && errors.front().code != findings::cancelled.code) throw Failure(errors);
}

/// A run that is refused leaves nothing, here as there.
[[noreturn]] void undo_start(const RunFolder& run, bool keeps_folder, remote::Link& link, const Findings& refusal) {
  Findings harmless;
  collect(harmless, [&] { remote::forget_on_host(run, link); });
  for (const fs::directory_entry& entry : fs::directory_iterator(run.path())) fs::remove_all(entry);
  if (!keeps_folder) fs::remove(run.path());
  throw Failure(refusal);
}

/// `tune`'s own flags. A search over models or files needs each of them there.
std::vector<std::string> search_flags(const Arguments& arguments, remote::Sender& sender) {
  std::vector<std::string> words;
  if (arguments.trials > 0) words.insert(words.end(), {"--trials", std::to_string(arguments.trials)});
  if (arguments.minutes > 0) words.insert(words.end(), {"--minutes", to_text(arguments.minutes)});
  for (const std::string& search : arguments.searches) {
    const std::string key = search.substr(0, search.find('='));
    words.insert(words.end(), {"--search", search});
    const OptionSpec* option = find_option(key);
    if (option == nullptr || !remote::names_file(*option) || key == search) continue;
    Json values = Json::array();
    for (const std::string& value : listed_values(search.substr(key.size() + 1))) {
      Config one;
      one.apply_overrides({key + '=' + value}, fs::current_path());
      values.push_back(sender.send_inputs(one).value(*option));
    }
    words.back() = key + '=' + to_text(values);
  }
  return words;
}

/// Brings the last results here, and refuses if the only copy of the model would go. Of a study's models, one is
/// enough.
void require_model_here(remote::Mirror& mirror, remote::Link& link) {
  Findings errors;
  if (mirror.try_lock()) collect(errors, [&] { mirror.sync(link); });
  mirror.unlock();
  if (!errors.empty() && errors.front().code == findings::host_run_missing.code) return;
  throw_if_errors(errors);
  if (!mirror.state().has_ended())
    fail(findings::host_run_live({{"path", mirror.run().path().string()}, {"host", link.host()}}));
  std::vector<RunFolder> runs = {mirror.run()};
  for (const fs::directory_entry& entry : fs::directory_iterator(mirror.run().path())) runs.emplace_back(entry.path());
  bool is_there = false;
  for (const RunFolder& run : runs) {
    if (path_exists(run.model())) return;
    is_there = is_there || HostLink::load(run).value_or(HostLink()).model_bytes > 0;
  }
  if (!is_there) return;
  Finding refusal = findings::model_not_fetched({{"path", mirror.run().path().string()}, {"host", link.host()}});
  refusal.fix += " To delete the model for good, add --discard-model.";
  fail(refusal);
}

void print_answer(const Arguments& arguments, Json answer, const std::string& in_words) {
  answer["findings"] = Json::array();
  std::cout << (arguments.json ? to_text(answer, 2) : printable(in_words)) << '\n';
}

}  // namespace

ExitStatus train_on_host(const Arguments& arguments, Console& console) {
  const Config config = config_of(arguments, Config::load(arguments.target));
  throw_if_errors(config.missing_options());
  const std::string stem = fs::path(arguments.target).stem();
  const RunFolder run = arguments.out.empty() ? new_run_folder("runs", stem) : RunFolder(arguments.out);
  check_new_folder(run);
  HostWatch watch(arguments.host, Versions::same, arguments, console);
  remote::Link& link = watch.link();
  const std::string folder =
      remote::new_host_folder(link, arguments.out.empty() ? stem : run.path().filename().string());
  remote::Sender sender(link);
  const std::string config_there = sender.send_config(config, arguments.target);

  check_new_folder(run);
  const bool existed = path_exists(run.path());
  remote::Mirror mirror(run, {.host = arguments.host, .folder = folder, .paths = sender.paths()});
  take_over(mirror, link);
  Findings errors;
  collect(errors, [&] {
    mirror.expect_more(sender.paths());
    config.save_with_edits(run.config());  // Until the host has made its choices.
    start_or_find_out(link, mirror, {"train", config_there, "--out", folder});
  });
  if (!errors.empty()) undo_start(run, existed, link, errors);
  console.say("Host:     " + arguments.host + ", in " + folder);
  console.say("Run:      " + run.path().string());
  const ExitStatus status = watch.show(mirror, HostWatch::Interrupt::stops_run, !arguments.no_fetch);
  if (!watch.refusal().empty()) undo_start(run, existed, link, watch.refusal());
  return status;
}

ExitStatus study_on_host(const std::string& command, const Config& config, const fs::path& folder,
                         const Arguments& arguments, Console& console) {
  throw_if_errors(config.missing_options());
  const RunFolder study(folder);
  const std::optional<HostLink> earlier = HostLink::load(study);
  const bool goes_on = earlier && earlier->host == arguments.host && Study::lies_in(folder);
  if (!goes_on) check_new_folder(study);
  const bool existed = path_exists(folder);
  HostWatch watch(arguments.host, Versions::same, arguments, console);
  remote::Link& link = watch.link();
  remote::Sender sender(link);
  const std::string there = goes_on ? earlier->folder : remote::new_host_folder(link, study.path().filename());
  std::vector<std::string> words = {command, sender.send_config(config, arguments.target), "--out", there};
  std::ranges::copy(search_flags(arguments, sender), std::back_inserter(words));

  remote::Mirror mirror(study, goes_on ? *earlier : HostLink{.host = arguments.host, .folder = there});
  take_over(mirror, link);
  Findings refusal;
  if (collect(refusal, [&] { start_or_find_out(link, mirror, words); })) {
    mirror.expect_more(sender.paths());
    remote::note_as_sent(study, mirror.state());
    console.say("Host:   " + arguments.host + ", in " + there);
    console.say("Folder: " + study.path().string());
    const ExitStatus status = watch.show(mirror, HostWatch::Interrupt::stops_run, false);
    if ((refusal = watch.refusal()).empty()) return status;
  }
  if (!goes_on) undo_start(study, existed, link, refusal);
  throw Failure(refusal);
}

ExitStatus resume_on_host(const Arguments& arguments, Console& console) {
  remote::Mirror mirror{RunFolder(arguments.target)};
  HostWatch watch(mirror.state().host, Versions::any, arguments, console);
  remote::Link& link = watch.link();
  take_over(mirror, link);
  link.persist([&] { mirror.sync(link); });
  // One that is still going only needs following again.
  if (!mirror.state().has_ended() && !arguments.overrides.empty())
    fail(findings::host_run_live({{"path", mirror.run().path().string()}, {"host", link.host()}}));
  if (mirror.state().has_ended()) watch.skip_events(mirror.run());
  if (mirror.state().has_ended() && status_of(mirror.run()) != RunStatus::completed) {
    remote::Sender sender(link);
    std::vector<std::string> words = {"resume", mirror.state().folder};
    for (const std::string& text : sender.send_overrides(arguments.overrides))
      words.insert(words.end(), {"--set", text});
    start_or_find_out(link, mirror, words);
    mirror.expect_more(sender.paths());
  }
  if (Study::lies_in(mirror.run().path())) remote::note_as_sent(mirror.run(), mirror.state());
  const ExitStatus status = watch.show(mirror, HostWatch::Interrupt::stops_run, !arguments.no_fetch);
  if (!watch.refusal().empty()) throw Failure(watch.refusal());
  return status;
}

ExitStatus stop_on_host(const Arguments& arguments, Console& console) {
  remote::Mirror mirror{RunFolder(arguments.target)};
  const std::string path = mirror.run().path();
  hold_stop_signals();
  remote::Link link(mirror.state().host, console.on_progress(), Versions::any);
  bool was_going = false;
  link.persist([&] { was_going = link.ask({{"op", "stop"}, {"folder", mirror.state().folder}}).head.at("was_going"); });
  if (was_going && arguments.no_wait) return ExitStatus::done;
  if (was_going) console.say("Waiting for the run to save a checkpoint");
  remote::follow(mirror, link, [] { return true; });
  const RunStatus status = status_of(mirror.run());
  if (!was_going) fail(findings::run_not_live({{"path", path}, {"status", name_of(status)}}));
  std::cout << "Run " << name_of(status) << ": " << printable(path) << '\n';
  return status == RunStatus::stopped || status == RunStatus::completed ? ExitStatus::done : ExitStatus::failed;
}

ExitStatus attach(const Arguments& arguments, Console& console) {
  remote::Mirror mirror{RunFolder(arguments.target)};
  HostWatch watch(mirror.state().host, Versions::any, arguments, console);
  return watch.show(mirror, HostWatch::Interrupt::leaves, arguments.fetch);
}

ExitStatus fetch(const Arguments& arguments, Console& console) {
  remote::Mirror mirror{RunFolder(arguments.target)};
  hold_stop_signals();
  remote::Link link(mirror.state().host, console.on_progress(), Versions::any);
  // The scores here must be those of the model that comes.
  if (mirror.try_lock()) link.persist([&] { mirror.sync(link); });
  mirror.unlock();
  const uint64_t bytes = remote::fetch_model(mirror.run(), link);
  const std::string model = mirror.run().model();
  console.clear();
  print_answer(arguments, {{"model", model}, {"bytes", bytes}}, "Model: " + model);
  return ExitStatus::done;
}

ExitStatus forget(const Arguments& arguments, Console& console) {
  remote::Mirror mirror{RunFolder(arguments.target)};
  const HostLink& state = mirror.state();
  remote::Link link(state.host, console.on_progress(), Versions::any);
  if (!arguments.hosts.discard_model) require_model_here(mirror, link);
  remote::forget_on_host(mirror.run(), link);
  print_answer(arguments, {{"host", state.host}, {"folder", state.folder}},
               "Deleted " + state.folder + " on " + state.host);
  return ExitStatus::done;
}

ExitStatus connect(const Arguments& arguments, Console& /*console*/) {
  if (!remote::log_in(arguments.target)) return ExitStatus::failed;  // ssh has said why.
  std::cout << "Connected to " << printable(arguments.target) << ". Fettle's commands share this connection.\n";
  return ExitStatus::done;
}

ExitStatus agent(const Arguments& /*arguments*/, Console& /*console*/) {
  remote::serve_as_agent();
  return ExitStatus::done;
}

}  // namespace fettle::cli
