#pragma once

#include "app/cli/commands.h"
#include "core/remote/link.h"

/// The commands that look after hosts, and those that a host runs for another machine.
namespace fettle::cli {

ExitStatus hosts(const Arguments& arguments, Console& console);
ExitStatus install(const Arguments& arguments, Console& console);
/// Until all has ended, or a stop signal comes, which leaves it going.
void follow_sent_work(remote::Link& link, Console& console);
/// Fills this machine's cache of the Hub, for `provide_from_hub`.
ExitStatus fill_cache(const Arguments& arguments, Console& console);

/// Checks what a login node can, and submits `fettle WORDS`.
ExitStatus submit_to_slurm(std::vector<std::string> words, const Arguments& arguments, Console& console);
/// `--cards`, or on a login node the cards that a job would get; empty for this machine's own.
std::string cards_to_plan_for(const Arguments& arguments, const Config& config, Findings& found);

/// Such as "Waiting in Slurm's queue as job 417, in place 3 (Priority)"; empty unless the job waits.
std::string describe_waiting_job(const Json& job);

}  // namespace fettle::cli
