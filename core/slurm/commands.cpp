#include "core/slurm/commands.h"

#include <unistd.h>

#include <algorithm>
#include <array>

#include "core/base/environment.h"
#include "core/base/text.h"
#include "core/hosts/system_program.h"
#include "core/slurm/findings.h"

namespace fettle::slurm {
namespace {

constexpr double seconds_to_answer = 10;
constexpr double seconds_to_submit = 120;

/// Of `MM:SS`, `HH:MM:SS` or `D-HH:MM:SS`; nothing for `infinite`.
std::optional<int64_t> minutes_in(std::string_view time) {
  const std::string colons = replace_all(time, "-", ":");
  const std::vector<std::string_view> parts = split(colons, ':');
  constexpr std::array<int64_t, 4> minutes_each = {0, 1, 60, 1440};
  if (parts.size() < 2 || parts.size() > minutes_each.size()) return std::nullopt;
  int64_t minutes = 0;
  for (size_t i = 0; i < parts.size(); ++i) {
    const int64_t count = parse_integer(parts[parts.size() - 1 - i]).value_or(-1);
    if (count < 0 || count > 100000) return std::nullopt;
    minutes += count * minutes_each.at(i);
  }
  return minutes;
}

/// Such as `gpu:a100:4(S:0,1),mps:400`.
void add_gpus(Partition& partition, std::string_view resources) {
  int64_t gpus = 0;
  std::string type;
  for (const std::string_view resource : split(resources, ',')) {
    const std::vector<std::string_view> parts = split(resource.substr(0, resource.find('(')), ':');
    if (parts.empty() || parts[0] != "gpu") continue;
    gpus += std::clamp<int64_t>(parse_integer(parts.back()).value_or(1), 0, HostEntry::most_gpus);
    if (parts.size() > 2) type = parts[1];
  }
  if (gpus <= partition.gpus) return;
  partition.gpus = gpus;
  partition.gpu = type;
}

/// In the order of their priority.
std::vector<std::string> waiting_in(const std::string& partition) {
  return run_program({"squeue", "--noheader", "--states=PENDING", "--sort=-p,i", "--partition=" + partition,
                      "--format=waiting|%i"},
                     seconds_to_answer)
      .lines_after("waiting|");
}

}  // namespace

std::optional<HostEntry> settings_in_force() {
  const auto given = environment(settings_variable);
  if (!given || !find_on_path("sbatch")) return std::nullopt;
  HostEntry host = parse_json(*given, settings_variable).get<HostEntry>();
  return host.slurm ? std::optional(std::move(host)) : std::nullopt;
}

void to_json(Json& json, const Partition& partition) {
  json = {{"name", partition.name},
          {"default", partition.is_default},
          {"gpus", partition.gpus},
          {"gpu", partition.gpu},
          {"minutes", field_to_json(partition.minutes)}};
}

std::vector<Partition> parse_partitions(const std::vector<std::string>& lines) {
  std::vector<Partition> partitions;
  for (const std::string& line : lines) {
    const std::vector<std::string_view> fields = split(line, '|');
    if (fields.size() != 3 || fields[0].empty()) continue;
    const bool is_default = fields[0].ends_with('*');
    const std::string name(fields[0].substr(0, fields[0].size() - (is_default ? 1 : 0)));
    // A partition has a line for each kind of node.
    auto known = std::ranges::find(partitions, name, &Partition::name);
    if (known == partitions.end())
      known = partitions.insert(known, {.name = name, .is_default = is_default, .minutes = minutes_in(fields[2])});
    add_gpus(*known, fields[1]);
  }
  return partitions;
}

std::vector<Partition> list_partitions() {
  return parse_partitions(
      run_program({"sinfo", "--noheader", "--format=partition|%P|%G|%l"}, seconds_to_answer).lines_after("partition|"));
}

bool JobState::has_ended() const {
  constexpr std::array ends = {"BOOT_FAIL", "CANCELLED",     "COMPLETED", "DEADLINE", "FAILED", "NODE_FAIL",
                               "PREEMPTED", "OUT_OF_MEMORY", "REVOKED",   "TIMEOUT",  "UNKNOWN"};
  return std::find(ends.begin(), ends.end(), state) != ends.end();
}

std::string submit(const std::vector<std::string>& command, const HostEntry& host) {
  const ProgramResult result = run_program(command, seconds_to_submit);
  for (const std::string& line : result.lines_after("")) {
    std::string number = line.substr(0, line.find(';'));  // A cluster's name may follow.
    if (result.succeeded && parse_integer(number)) return number;
  }
  fail(findings::slurm_refused({{"host", host.name}, {"reason", output_tail(result.output)}}));
}

std::optional<std::map<std::string, JobState>> list_own_jobs() {
  const ProgramResult result = run_program(
      {"squeue", "--noheader", "--states=all", "--user=" + std::to_string(::getuid()), "--format=job|%i|%j|%T|%P|%r"},
      seconds_to_answer);
  if (!result.succeeded) return std::nullopt;
  std::map<std::string, JobState> jobs;
  std::map<std::string, std::vector<std::string>> queues;
  for (const std::string& line : result.lines_after("job|")) {
    const std::vector<std::string_view> views = split(line, '|');
    const std::vector<std::string> fields(views.begin(), views.end());
    if (fields.size() < 5) continue;
    JobState& job = jobs[fields[0]] = {fields[1], fields[2], fields[3]};
    if (!job.is_waiting()) continue;
    job.reason = fields[4] == "None" ? "" : excerpt(fields[4], 200);
    if (!queues.contains(job.partition)) queues[job.partition] = waiting_in(job.partition);
    const std::vector<std::string>& queue = queues[job.partition];
    if (const auto own = std::ranges::find(queue, fields[0]); own != queue.end()) job.place = own - queue.begin() + 1;
  }
  return jobs;
}

void cancel(const JobId& job) { run_program({"scancel", "--name=" + job.name, job.number}, seconds_to_answer); }

}  // namespace fettle::slurm
