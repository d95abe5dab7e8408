#include <iostream>

#include "app/cli/commands.h"
#include "core/base/process.h"
#include "core/base/text.h"
#include "core/learner/suggestions.h"

namespace fettle::cli {

ExitStatus suggest(const Arguments& arguments, Console& console) {
  const Config config = config_of(arguments, Config::load(arguments.target));
  hold_stop_signals();
  Findings found;
  Json result = suggest_rows(config, arguments.count, console.on_progress(), found);
  console.clear();
  console.show(found);
  if (arguments.json) {
    result["findings"] = found;
    std::cout << to_text(result, 2) << '\n';
    return ExitStatus::done;
  }
  const auto percent = [](const Json& share) { return format_fixed(100 * share.get<double>(), 0); };
  std::cout << fill_in(
      "{labelled} {labelled|row has|rows have} a label, and {unlabelled} {unlabelled|text has|texts have} none.\n",
      result);
  if (const Json& estimate = result["estimate"]; !estimate.is_null()) {
    std::cout << "The guesses for those are about " << percent(estimate["accuracy"]) << " % right ("
              << percent(estimate["interval"][0]) << " to " << percent(estimate["interval"][1]) << " %).\n";
  }
  for (const Json& row : result["rows"]) {
    std::cout << "\nLine " << row["line"];
    if (row["suggested"].is_string())
      std::cout << ", perhaps " << printable(as_cell(row["suggested"])) << " (" << percent(row["confidence"]) << " %)";
    std::cout << '\n';
    for (const char* field : {"text", "text_pair"}) {
      if (row.contains(field)) std::cout << "  " << printable(excerpt(as_cell(row[field]), 400)) << '\n';
    }
  }
  return ExitStatus::done;
}

}  // namespace fettle::cli
