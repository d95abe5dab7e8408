#include "core/audit/audit.h"

#include <iomanip>
#include <iostream>

#include "app/cli/commands.h"
#include "core/audit/findings.h"
#include "core/base/process.h"
#include "core/base/text.h"
#include "core/tasks/searching.h"

namespace fettle::cli {

ExitStatus audit(const Arguments& arguments, Console& console) {
  constexpr int64_t most_quick_rows = 200000;
  constexpr size_t shown = 30;
  Config config = config_of(arguments, Config::load(arguments.target));
  config.set(options::validation, 0);
  config.set(options::test, nullptr);
  config.set(options::patience, nullptr);
  hold_stop_signals();
  const auto check_data = [&](const Dataset& dataset) {
    if (const TaskTraits& traits = dataset.task->traits();
        traits.writes != Writes::nothing || ability<Searches>(*dataset.task) != nullptr)
      fail(findings::audit_needs_labels({{"task", traits.name}}));
    if (!arguments.thorough && std::ssize(dataset.train) > most_quick_rows)
      fail(findings::audit_too_large({{"limit", most_quick_rows}}).mended_by(options::max_rows.key, most_quick_rows));
  };
  const PreflightResult checked = preflight(
      config, [&] { return find_hardware(config); }, console.on_progress(), check_data);
  if (arguments.thorough) throw_if_errors(checked.findings);

  Json suspects;
  Findings errors;
  collect(errors, [&] {
    suspects = audit_labels(checked, {arguments.thorough, arguments.folds}, console.on_progress());
  });
  console.clear();
  if (!errors.empty()) return report_failure(errors, arguments, console);
  if (arguments.json) {
    std::cout << to_text({{"rows", checked.dataset.train.size()}, {"suspects", suspects}, {"findings", Json::array()}},
                         2)
              << '\n';
    return ExitStatus::done;
  }
  std::cout << suspects.size() << " of " << checked.dataset.train.size() << " labels are in doubt"
            << (suspects.size() > shown ? "; --json lists them all" : "") << ".\n";
  for (size_t i = 0; i < std::min(suspects.size(), shown); ++i) {
    const Json& suspect = suspects[i];
    const std::string_view text = checked.dataset.sources[0].text(suspect["row"]);
    const auto words = [&](const Json& answer) {
      return excerpt(checked.dataset.task->spell(answer, text).value_or(as_cell(answer)), 1000);
    };
    std::cout << "\nLine " << suspect["line"] << ", score " << format_fixed(suspect["score"], 3) << ": "
              << printable(words(suspect["given"]) + " → " + words(suspect["suggested"])) << "\n  "
              << printable(suspect["text"].get<std::string>()) << '\n';
  }
  return ExitStatus::done;
}

}  // namespace fettle::cli
