#include "app/cli/parser.h"

#include <iostream>

#include "app/cli/host_runs.h"
#include "app/cli/hosts.h"
#include "core/base/findings.h"
#include "core/base/runtime.h"
#include "core/base/text.h"
#include "core/hosts/build_id.h"
#include "core/slurm/commands.h"

namespace fettle::cli {

Parser::Parser() {
  app_.set_version_flag("--version",
                        std::string("fettle " FETTLE_VERSION " (") + library_versions() + "), build " + build_id());
  app_.require_subcommand(1);
  app_.footer("Exit status: 0 done, 1 failed while running, 2 bad input, 3 stopped on request.");
}

int Parser::run(int argc, char** argv) {
  // The parser would take another tool's flags for ours.
  if (argc > 1 && argv[1] == std::string_view("import")) {
    char** const rest = std::find(argv, argv + argc, std::string_view("--"));
    arguments_.passed_on.assign(std::min(rest + 1, argv + argc), argv + argc);
    argc = static_cast<int>(rest - argv);
  }
  try {
    app_.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() == 0) return app_.exit(error);
    arguments_.json = std::find(argv, argv + argc, std::string_view("--json")) != argv + argc;
    Console console(Console::Style::plain);
    return refuse({mistake_in(argc > 1 ? argv[1] : "", error)}, console);
  }
  Console console(style_);
  try {
    const CommandLine given = command_line();
    if (given.is_slurm_job && slurm::settings_in_force())
      return static_cast<int>(submit_to_slurm({argv + 1, argv + argc}, arguments_, console));
    const std::string host = host_for(given, arguments_);
    return static_cast<int>(host.empty() ? command_(arguments_, console) : forward(given, host, arguments_, console));
  } catch (const std::exception& error) {
    return refuse(findings_of(error), console);
  }
}

/// Of an unknown command, the parser would say only that it needs one.
Finding Parser::mistake_in(const std::string& first_word, const CLI::ParseError& error) const {
  std::vector<std::string> names;
  for (const CommandHelp& command : help()) names.push_back(command.name);
  if (first_word.empty() || first_word[0] == '-' || std::ranges::count(names, first_word) > 0)
    return findings::usage({{"detail", error.what()}});
  const std::string word = ascii_lower(excerpt(first_word));
  const auto begun = std::ranges::find_if(names, [&](const std::string& name) { return name.starts_with(word); });
  Json args = {{"command", excerpt(first_word)}, {"nearest", begun != names.end() ? *begun : nearest(word, names)}};
  args["detail"] = fill_in(R"(there is no command "{command}". Did you mean "{nearest}"?)", args);
  return findings::usage(args);
}

CommandLine Parser::command_line() const {
  const CLI::App* command = app_.get_subcommands().front();
  CommandLine given = declared_.at(command);
  for (const CLI::Option* each : command->get_options()) {
    const std::string name = each->get_name();
    if (each->count() == 0 || name == "--host" || name == "--set" || name == "--progress") continue;
    if (each->get_expected_min() == 0) {
      if (each->as<bool>()) given.words.push_back({name, std::nullopt});
      continue;
    }
    for (const std::string& value : each->results()) given.words.push_back({name, value});
  }
  return given;
}

int Parser::refuse(const Findings& found, Console& console) const {
  console.show(found);
  if (arguments_.json) std::cout << to_text({{"findings", found}}, 2) << '\n';
  const std::string& code = found.front().code;
  if (code == findings::cancelled.code) return static_cast<int>(ExitStatus::stopped);
  const bool is_unexpected = code == findings::unexpected.code || code == findings::json_unexpected.code;
  return static_cast<int>(is_unexpected ? ExitStatus::failed : ExitStatus::bad_input);
}

std::vector<CommandHelp> Parser::help() const {
  std::vector<CommandHelp> commands;
  for (const CLI::App* command :
       app_.get_subcommands([](const CLI::App* each) { return !each->get_group().empty(); })) {
    commands.push_back({command->get_name(), command->get_description(), {}});
    for (const CLI::Option* flag :
         command->get_options([](const CLI::Option* each) { return !each->get_group().empty(); }))
      commands.back().flags.push_back(
          {flag->get_name(), flag->get_expected_min() > 0 ? flag->get_type_name() : "", flag->get_description()});
  }
  return commands;
}

Parser& Parser::add(const char* name, const char* description, const Command& command) {
  using enum Console::Style;
  const std::map<std::string, Console::Style> styles = {
      {"auto", automatic}, {"bar", bar}, {"plain", plain}, {"json", Console::Style::json}, {"none", none}};
  current_ = app_.add_subcommand(name, description)->callback([this, command] { command_ = command; });
  declared_[current_].name = name;
  current_->add_option("--progress", style_, "How standard error shows progress: auto, bar, plain, json or none")
      ->transform(CLI::CheckedTransformer(styles).description(""))
      ->type_name("STYLE");
  return *this;
}

Parser& Parser::target(const char* name) {
  current_->add_option(name, arguments_.target)->required();
  return *this;
}

Parser& Parser::text_columns() {
  current_->add_option("--text", arguments_.text, "The text column's name, or its number from 0");
  current_->add_option("--text-pair", arguments_.text_pair, "The second text's column");
  return *this;
}

Parser& Parser::overrides() {
  current_
      ->add_option_function<std::string>(
          "--set", [this](const std::string& text) { arguments_.overrides.push_back(text); },
          "Override an option; VALUE is JSON or a bare string")
      ->trigger_on_parse()
      ->type_name("KEY=VALUE");
  return *this;
}

void Parser::json() { current_->add_flag("--json", arguments_.json, "Print the result as one JSON value"); }

std::vector<CLI::Option*> Parser::generation_flags() {
  GenerationOptions& options = arguments_.answering.generation;
  return {option("--max-new-tokens", options.max_new_tokens, "The most tokens that a chat or language model writes"),
          option("--temperature", options.temperature, "Above 0, each token is drawn; by default it is the likeliest"),
          option("--top-p", options.top_p, "Draw only from the likeliest tokens that have this share between them"),
          option("--seed", options.seed, "For the draws; by default 0")};
}

Parser& Parser::assignments() {
  option("--assign", arguments_.assigned, "")->allow_extra_args(false)->group("");
  option("--stop-at", arguments_.stop_at, "")->check(CLI::Range(0.0, 1.0))->group("");
  return *this;
}

CLI::Option* Parser::host_option() {
  const auto is_given = [](const std::string& text) { return std::string(text.empty() ? "a name is needed" : ""); };
  return option("--host", arguments_.host, "Work on this machine, through ssh")->type_name("NAME")->check(is_given);
}

CLI::Option* Parser::no_fetch_flag() {
  return current_->add_flag("--no-fetch", arguments_.no_fetch, "Leave the model on its host");
}

Parser& Parser::on_host(Forwarding how) {
  host_option();
  return on_host_of_run(how);
}

Parser& Parser::on_host_of_run(Forwarding how) {
  declared_[current_].forwarding = how;
  return *this;
}

Parser& Parser::as_slurm_job() {
  declared_[current_].is_slurm_job = true;
  return *this;
}

}  // namespace fettle::cli
