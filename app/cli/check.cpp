#include <iostream>

#include "app/cli/hosts.h"
#include "app/cli/run_display.h"
#include "core/base/text.h"
#include "core/preflight/environment_checks.h"
#include "core/workers/local_worker.h"

namespace fettle::cli {
namespace {

void print_times(const Json& choices) {
  if (!choices.empty()) std::cout << "Time:     estimated, without starting, evaluating and saving\n";
  for (const Json& choice : choices) {
    const std::string time = format_fixed(1000 * choice["step_seconds"].get<double>(), 1) + " ms a step, " +
                             format_duration(std::max(choice["training_seconds"].get<double>(), 1.0)) + " in all";
    std::cout << fill_in("          {devices}: ", choice) << (choice["fits"] == true ? time : "does not fit")
              << (choice["chosen"] == true ? " (chosen)\n" : "\n");
  }
}

}  // namespace

ExitStatus check(const Arguments& arguments, Console& console) {
  const Config config = config_of(arguments, Config::load(arguments.target));
  const RunFolder run = arguments.out.empty() ? new_run_folder("runs", "run") : RunFolder(arguments.out);
  if (!arguments.out.empty()) check_new_folder(run);
  Findings assumed;
  const std::string cards = cards_to_plan_for(arguments, config, assumed);
  if (cards != arguments.cards) require_runtime();
  RunPlan checked = cards.empty()
                        ? static_cast<RunPlan&&>(preflight_in(run, config, std::nullopt, console.on_progress()))
                        : plan_for_cards(config, cards, console.on_progress());
  append(checked.findings, assumed);
  console.clear();
  console.show(checked.findings);

  const Json plan = checked.describe();
  if (arguments.json) {
    std::cout << to_text({{"findings", checked.findings}, {"plan", plan}, {"config", checked.resolved.to_full_json()}},
                         2)
              << '\n';
  } else {
    for (const std::string& line : describe_plan(checked)) std::cout << printable(line) << '\n';
    std::vector<std::string> parts;
    for (const auto& item : plan["memory"].items()) parts.push_back(item.key() + " " + format_bytes(item.value()));
    std::cout << "Memory:   " << join(parts, ", ") << "; " << format_bytes(checked.plan.room_bytes) << " available\n";
    if (const int64_t tokens = checked.job.spec.hardware.micro_batch_tokens; tokens > 1) {
      std::cout << "          with micro-batches of up to " << tokens << " tokens\n";
    } else {
      std::cout << "          with one example at a time\n";
    }
    if (checked.plan.offloaded_bytes > 0)
      std::cout << "          and " << format_bytes(checked.plan.offloaded_bytes) << " of main memory\n";
    print_times(plan["device_choices"]);
  }
  return has_errors(checked.findings) ? ExitStatus::bad_input : ExitStatus::done;
}

}  // namespace fettle::cli
