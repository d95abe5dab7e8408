#include "app/cli/shell_help.h"

#include "core/base/text.h"
#include "core/config/options.h"

namespace fettle::cli {
namespace {

std::string option_keys() {
  std::string keys;
  for (const OptionSpec* option : all_options()) keys += std::string(option->key) + "= ";
  return keys;
}

std::string bash_completion(const std::vector<CommandHelp>& commands) {
  std::string names;
  std::string cases;
  for (const CommandHelp& command : commands) {
    names += command.name + ' ';
    cases += "      " + command.name + ") words='";
    for (const auto& flag : command.flags) cases += flag.name.starts_with('-') ? flag.name + ' ' : "";
    cases += "' ;;\n";
  }
  return "_fettle() {\n  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} words=\n"
         "  if ((COMP_CWORD == 1)); then\n    words='" +
         names +
         "--help --version'\n"
         "  elif [[ $before == --set || $before == --sweep ]]; then\n    compopt -o nospace 2>/dev/null\n    words='" +
         option_keys() +
         "'\n"
         "  elif [[ $word == -* ]]; then\n    case ${COMP_WORDS[1]} in\n" +
         cases +
         "    esac\n  fi\n"
         "  # shellcheck disable=SC2207\n  COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n}\ncomplete -o default "
         "-F _fettle fettle\n";
}

std::string fish_completion(const std::vector<CommandHelp>& commands) {
  const auto quoted = [](const std::string& text) { return "'" + replace_all(text, "'", "\\'") + "'"; };
  std::string script;
  for (const CommandHelp& command : commands) {
    script +=
        "complete -c fettle -n __fish_use_subcommand -f -a " + command.name + " -d " + quoted(command.help) + '\n';
    for (const auto& flag : command.flags) {
      if (!flag.name.starts_with("--")) continue;
      script += "complete -c fettle -n '__fish_seen_subcommand_from " + command.name + "' -l " + flag.name.substr(2) +
                (flag.name == "--set" ? " -x -a " + quoted(option_keys()) : (flag.value.empty() ? "" : " -r")) +
                " -d " + quoted(flag.help) + '\n';
    }
  }
  return script;
}

std::string roff(const std::string& text) { return "\\&" + replace_all(replace_all(text, "\\", "\\e"), "-", "\\-"); }

}  // namespace

std::string completion_script(const std::vector<CommandHelp>& commands, const std::string& shell) {
  if (shell == "fish") return fish_completion(commands);
  return (shell == "zsh" ? "autoload -U +X bashcompinit && bashcompinit\n" : "") + bash_completion(commands);
}

std::string man_page(const std::vector<CommandHelp>& commands) {
  std::string page = ".TH FETTLE 1 \"\" \"Fettle " FETTLE_VERSION
                     "\"\n.SH NAME\n"
                     "fettle \\- fine-tune transformer models on your own text\n"
                     ".SH SYNOPSIS\n.B fettle\n.I COMMAND\n[\\fIARGUMENT\\fR]...\n.SH COMMANDS\n";
  for (const CommandHelp& command : commands) {
    page += ".SS " + command.name;
    for (const auto& flag : command.flags) page += flag.name.starts_with('-') ? "" : ' ' + flag.name;
    page += '\n' + roff(command.help) + ".\n";
    for (const auto& flag : command.flags) {
      if (flag.name.starts_with('-') && flag.name != "--help")
        page += ".TP\n\\fB" + roff(flag.name) + "\\fR " + roff(flag.value) + '\n' + roff(flag.help) + ".\n";
    }
  }
  page += ".SH CONFIG\nA config is a JSON file with these keys.\n";
  for (const OptionSpec* option : all_options())
    page += ".TP\n.B " + std::string(option->key) + '\n' +
            roff(std::string(option->help) + " It takes " + option->expectation()) + ".\n";
  return page +
         ".SH EXIT STATUS\n0 done, 1 failed while running, 2 bad input, 3 stopped on request.\n"
         ".SH SEE ALSO\n.BR fettle\\-gui (1)\n";
}

}  // namespace fettle::cli
