// What the commands do on a cluster's login node, when another machine has started them there.

#include <algorithm>
#include <iostream>

#include "app/cli/hosts.h"
#include "core/base/findings.h"
#include "core/base/process.h"
#include "core/runs/findings.h"
#include "core/search/study.h"
#include "core/slurm/job.h"
#include "core/training/training.h"
#include "core/workers/local_worker.h"

namespace fettle::cli {

std::string cards_to_plan_for(const Arguments& arguments, const Config& config, Findings& found) {
  const std::optional<HostEntry> host = slurm::settings_in_force();
  if (!arguments.cards.empty() || !host) return arguments.cards;
  std::string cards = slurm::cards_for(config, *host);
  if (!cards.empty()) append(found, slurm::assumptions_for(cards, *host));
  return cards;
}

ExitStatus submit_to_slurm(std::vector<std::string> words, const Arguments& arguments, Console& console) {
  hold_stop_signals();
  const HostEntry host = slurm::settings_in_force().value();
  const bool resumes = words.at(0) == "resume";
  const RunFolder work(resumes ? arguments.target : arguments.out);
  const bool is_study = resumes ? Study::lies_in(work.path()) : words[0] != "train";
  const fs::path request = resumes ? work.request() : fs::path(arguments.target);
  if (!path_exists(request)) fail(findings::not_a_run({{"path", work.path().string()}}));
  const Config config = config_of(arguments, Config::load(request));

  // A mistake should not wait for hours in the queue.
  require_runtime();
  if (const std::string cards = slurm::cards_for(config, host); !resumes) {
    Config on_cpu = config;
    on_cpu.set_default(options::worker_devices, "cpu");
    throw_if_errors(cards.empty() ? preflight_in(work, on_cpu, std::nullopt, console.on_progress()).findings
                                  : plan_for_cards(config, cards, console.on_progress()).findings);
  }
  if (pending_stop_signal() != 0) fail(findings::cancelled());

  // The agent's own flags, for an answer that a program reads as it comes.
  std::erase(words, "--json");
  if (const auto style = std::ranges::find(words, "--progress"); style != words.end()) words.erase(style, style + 2);
  slurm::Job job(work);
  job.submit(std::move(words), config, is_study, host);
  if (pending_stop_signal() != 0) job.stop();
  std::cout << to_text({{"status", name_of(RunStatus::running)}, {"findings", Json::array()}}, 2) << '\n';
  return ExitStatus::done;
}

std::string describe_waiting_job(const Json& job) {
  if (value_or(job, "state", Json()) != "pending") return "";
  const Json place = value_or(job, "place", Json(0));
  const std::string reason = as_cell(value_or(job, "reason", Json("")));
  return "Waiting in Slurm's queue as job " + as_cell(value_or(job, "id", Json("?"))) +
         (place != 0 ? ", in place " + as_cell(place) : "") + (reason.empty() ? "" : " (" + reason + ")");
}

}  // namespace fettle::cli
