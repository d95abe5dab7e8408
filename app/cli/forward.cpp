#include "app/cli/forward.h"

#include <unistd.h>

#include <csignal>
#include <iostream>

#include "core/base/process.h"
#include "core/base/runtime.h"
#include "core/base/text.h"
#include "core/evaluate/evaluation.h"
#include "core/hub/settings.h"
#include "core/preflight/environment_checks.h"
#include "core/remote/command.h"
#include "core/remote/findings.h"
#include "core/remote/local_paths.h"
#include "core/remote/mirror.h"
#include "core/remote/receiving.h"
#include "core/tasks/run_results.h"

namespace fettle::cli {
namespace {

bool names_model(const CommandLine::Word& word) { return word.name.starts_with("MODEL"); }

bool has_word(const CommandLine& command, std::string_view name) {
  return std::ranges::count(command.words, name, &CommandLine::Word::name) > 0;
}

/// What a host prints, a line at a time, with this machine's paths and nothing that a terminal would obey.
class RelayedLines {
 public:
  RelayedLines(std::ostream& stream, bool is_for_eyes, const Json& paths)
      : stream_(stream), is_for_eyes_(is_for_eyes), paths_(paths) {}

  void add(std::string_view bytes) {
    constexpr size_t most_held = 64 << 20;
    unshown_ += bytes;
    if (unshown_.size() > most_held) throw remote::ProtocolError(excerpt(unshown_));
    if (!is_held && bytes.find('\n') != bytes.npos) show(unshown_.rfind('\n') + 1);
  }

  void finish() {
    const Json answer = is_json ? try_parse_json(unshown_) : Json();
    if (!answer.is_object()) return show(unshown_.size());
    for (const std::string text = to_text(remote::in_local_terms(answer, paths_), 2);
         const auto line : split(text, '\n'))
      stream_ << (is_for_eyes_ ? printable(line) : line) << '\n';
  }

  bool is_held = false;
  bool is_json = false;  ///< One object, as `--json` gives.

 private:
  void show(size_t bytes) {
    std::vector<std::string> lines;
    for (const std::string_view line : split(std::string_view(unshown_).substr(0, bytes), '\n')) {
      const std::string local = remote::line_in_local_terms(line, paths_);
      lines.push_back(is_for_eyes_ ? printable(local) : local);
    }
    stream_ << join(lines, "\n") << std::flush;
    unshown_.erase(0, bytes);
  }

  std::ostream& stream_;
  bool is_for_eyes_;
  const Json& paths_;
  std::string unshown_;
};

/// A run stands for its data here, which only its own host has in that form.
std::string send_corpus(const std::string& corpus, remote::Sender& sender, const std::string& host) {
  const RunFolder run(corpus);
  if (!run.is_run()) return sender.send(corpus);
  const std::optional<HostLink> link = HostLink::load(run);
  if (!link || link->host != host)
    fail(findings::usage({{"detail", "with --host, CORPUS is a file, a folder of texts, or a run of that host."}}));
  sender.note(link->folder, run.path());
  return link->folder;
}

std::string value_on_host(const CommandLine::Word& word, const Arguments& arguments, remote::Sender& sender,
                          const std::string& host) {
  const std::string& value = *word.value;
  if (word.name == "CONFIG") {
    Config config = Config::load(value);
    config.apply_overrides(arguments.overrides, fs::current_path());
    return sender.send_config(config, value);
  }
  if (names_model(word) || value.starts_with("hf://")) {
    std::string there = names_model(word) ? sender.send_model(value) : value;
    if (!there.starts_with('/')) sender.provide({there, config_of(arguments)[options::revision]});
    return there;
  }
  if (value == "-") return value;
  if (word.name == "CORPUS") return send_corpus(value, sender, host);
  return word.name == "FILE" || word.name == "--on" ? sender.send(value) : value;
}

/// Without `--out`, which comes once all has been sent.
std::vector<std::string> words_on_host(const CommandLine& command, const Arguments& arguments, remote::Sender& sender,
                                       const std::string& host) {
  std::vector<std::string> words;
  std::vector<std::string> positional;
  for (const CommandLine::Word& word : command.words) {
    if (word.name == "--out") continue;
    const bool is_flag = word.name.starts_with('-');
    if (is_flag) words.push_back(word.name);
    if (word.value) (is_flag ? words : positional).push_back(value_on_host(word, arguments, sender, host));
  }
  if (!has_word(command, "CONFIG")) {
    for (const std::string& text : sender.send_overrides(arguments.overrides))
      words.insert(words.end(), {"--set", text});
  }
  if (!positional.empty()) words.emplace_back("--");
  words.insert(words.end(), positional.begin(), positional.end());
  return words;
}

/// The host writes elsewhere, so it cannot know what its output would replace here.
void check_output(Forwarding::Out kind, const Arguments& arguments, const Json& sent) {
  if (kind == Forwarding::Out::folder_of_scores) check_evaluation_folder(arguments.out);
  if (kind == Forwarding::Out::file && fs::is_directory(arguments.out)) fail_to_write(arguments.out, EISDIR);
  std::vector<fs::path> kept(sent.begin(), sent.end());
  if (const auto run = remote::mirror_named(arguments.target)) {
    kept.push_back(run->events());
    for (const ScoredSet& set : ScoredSet::all_of(*run)) kept.push_back(set.predictions());
  }
  std::error_code absent;
  if (std::ranges::any_of(kept, [&](const fs::path& path) { return fs::equivalent(path, arguments.out, absent); }))
    fail(findings::output_over_input({{"path", arguments.out}}));
}

}  // namespace

std::string host_for(const CommandLine& command, const Arguments& arguments) {
  if (!arguments.host.empty()) return command.forwarding ? arguments.host : "";
  const auto model = std::ranges::find_if(command.words, names_model);
  const auto run = model == command.words.end() ? std::nullopt : remote::mirror_named(*model->value);
  if (!run) return "";
  std::string host = HostLink::load(*run).value().host;
  const bool needs_libtorch = command.forwarding && command.forwarding->needs_libtorch;
  if (path_exists(run->model())) return needs_libtorch && local_runtime() != LocalRuntime::ready ? host : "";
  if (!command.forwarding) fail(findings::model_not_fetched({{"path", run->path().string()}, {"host", host}}));
  return host;
}

ExitStatus forward(const CommandLine& command, const std::string& host, const Arguments& arguments, Console& console) {
  const Forwarding how = command.forwarding.value();
  const bool has_output = !arguments.out.empty() && how.out != Forwarding::Out::unused_run_folder;
  if (!arguments.out.empty() && !has_output) check_new_folder(RunFolder(arguments.out));
  hold_stop_signals();
  std::signal(SIGPIPE, SIG_IGN);
  // Once it runs, a stop is the command's to answer, and what it has written by then is still brought back.
  bool is_running = false;
  const OnProgress on_progress = [&, show = console.on_progress()](const Progress& progress) {
    if (!is_running || pending_stop_signal() == 0) show(progress);
  };
  using enum remote::Link::Versions;
  remote::Link link(host, on_progress, arguments.host.empty() ? any : same);
  const bool only_plans = !arguments.cards.empty() || HubSettings::from_environment().offline;
  link.hub.is_left_alone =
      how.hub == Forwarding::Hub::left_alone || (how.hub == Forwarding::Hub::provided_unless_planning && only_plans);
  remote::Sender sender(link);
  std::vector<std::string> words = words_on_host(command, arguments, sender, host);
  std::optional<remote::HostOutput> output;
  if (has_output) {
    check_output(how.out, arguments, sender.paths());
    output.emplace(link, arguments.out);
    sender.note(output->path_there(), fs::absolute(arguments.out));
    words.insert(words.begin(), {"--out", output->path_there()});
  }
  words.insert(words.begin(), {command.name, "--progress", console.style_in_lines()});

  RelayedLines answer(std::cout, ::isatty(STDOUT_FILENO) == 1, sender.paths());
  RelayedLines remarks(std::cerr, true, sender.paths());
  answer.is_json = arguments.json;
  answer.is_held = has_output || arguments.json;  // Its reader may open the file at once.
  const bool reads_input = arguments.file == "-" || (has_word(command, "CORPUS") && !arguments.query);
  const auto on_output = [&](std::string_view bytes) {
    answer.add(bytes);
    if (!std::cout) fail(findings::cancelled());
  };
  console.clear();
  is_running = true;
  int status = 0;
  Findings errors;
  collect(errors, [&] {
    status = remote::run_command(
        link, {words, reads_input ? STDIN_FILENO : -1, on_output, [&](std::string_view bytes) { remarks.add(bytes); }});
    remarks.finish();
    const fs::path old_answers = ScoredSet{ScoredSet::Kind::file, arguments.out}.answers();
    if (std::error_code absent; output) output->fetch(sender.paths(), [&] { fs::remove(old_answers, absent); });
  });
  if (!std::cout) return ExitStatus::done;  // `main` knows whether the reader has left by choice.
  if (!errors.empty() && errors.front().code != findings::host_link_lost.code) throw Failure(errors);
  if (!errors.empty()) return report_failure(errors, arguments, console);
  console.clear();
  answer.finish();
  if (status >= 0 && status <= static_cast<int>(ExitStatus::stopped)) return static_cast<ExitStatus>(status);
  if (pending_stop_signal() != 0) fail(findings::cancelled());
  return report_failure({findings::host_command_killed({{"host", host}, {"status", status}})}, arguments, console);
}

}  // namespace fettle::cli
