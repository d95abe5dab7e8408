#include "core/upload/upload.h"

#include <unistd.h>

#include <iomanip>
#include <iostream>

#include "app/cli/commands.h"
#include "core/base/process.h"
#include "core/base/text.h"
#include "core/upload/findings.h"

namespace fettle::cli {
namespace {

void print_upload_list(const Json& plan, std::ostream& out) {
  constexpr size_t most_named = 10;
  out << "From " << printable(plan["folder"].get<std::string>()) << ":\n";
  for (const Json& file : plan["files"])
    out << std::right << std::setw(11) << format_bytes(file["bytes"]) << "  " << printable(as_cell(file["path"]))
        << '\n';
  std::vector<std::string> others;
  for (const Json& entry : plan["left_out"]) others.push_back(entry["path"]);
  if (others.size() > most_named) {
    others[most_named - 1] = "and " + std::to_string(others.size() - most_named + 1) + " more";
    others.resize(most_named);
  }
  if (!others.empty()) out << "Left out: " << printable(join(others, ", ")) << '\n';
  out << "In all, " << format_bytes(plan["bytes"]) << " would go to the " << (plan["exists"] == false ? "new " : "")
      << (plan["private"] == true ? "private" : "PUBLIC") << " repository " << printable(as_cell(plan["url"])) << '\n'
      << std::flush;
}

bool user_confirms_upload() {
  if (::isatty(STDIN_FILENO) != 1) return false;
  std::cerr << "Upload them? [y/N] ";
  std::string line;
  std::getline(std::cin, line);
  const std::string answer = ascii_lower(trim(line));
  return answer == "y" || answer == "yes";
}

}  // namespace

ExitStatus upload(const Arguments& arguments, Console& console) {
  const Arguments::Uploading& flags = arguments.uploading;
  Upload planned(arguments.target, flags.repository, flags.may_be_public, console.on_progress());
  console.clear();
  if (flags.list) {
    arguments.json ? void(std::cout << to_text(planned.describe(), 2) << '\n')
                   : print_upload_list(planned.describe(), std::cout);
    console.show(planned.findings());
    return ExitStatus::done;
  }
  throw_if_errors(planned.findings());
  // With the question, so that whoever is asked sees the list wherever the output goes.
  if (!flags.confirmed || !arguments.json) print_upload_list(planned.describe(), std::cerr);
  console.show(planned.findings());
  if (!flags.confirmed && !user_confirms_upload()) fail(findings::upload_not_confirmed());

  hold_stop_signals();
  const auto shown = std::ssize(planned.findings());
  if (Findings failure; !collect(failure, [&] { planned.send(console.on_progress()); }))
    return report_failure(failure, arguments, console);
  console.clear();
  console.show(Findings(planned.findings().begin() + shown, planned.findings().end()));
  const Json result = planned.describe();
  std::cout << (arguments.json ? to_text(result, 2) : "Uploaded to " + printable(as_cell(result["url"]))) << '\n';
  return ExitStatus::done;
}

}  // namespace fettle::cli
