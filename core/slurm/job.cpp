#include "core/slurm/job.h"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "core/base/environment.h"
#include "core/base/text.h"
#include "core/digest/digest.h"
#include "core/hosts/system_program.h"
#include "core/interop/export.h"
#include "core/runs/findings.h"
#include "core/search/study.h"
#include "core/slurm/findings.h"

namespace fettle::slurm {
namespace {

constexpr int job_format = 1;
/// What does not fit the largest of the usual cards is refused. For the rest, the job's own plan decides.
constexpr int assumed_gpu_gb = 80;
constexpr int cores_per_gpu = 4;

/// A cluster's controller serves everyone, and its administrators mind being asked every second.
class RecentJobs {
 public:
  JobState state_of(const JobId& id, double most_age) {
    const bool is_new = !jobs_.contains(id.number);
    if (is_new || (!jobs_[id.number].has_ended() && steady_seconds() - asked_ > most_age)) refresh(id);
    const JobState& job = jobs_[id.number];
    return job.name == id.name ? job : JobState();
  }

  void expire() { asked_ = -HUGE_VAL; }

 private:
  void refresh(const JobId& id) {
    if (auto jobs = list_own_jobs()) {
      for (auto& [number, job] : jobs_) job = job.has_ended() ? job : JobState();
      jobs->merge(jobs_);
      jobs_ = std::move(*jobs);
    } else {  // A controller that is away has ended no job.
      jobs_.try_emplace(id.number, JobState{id.name, "PENDING"});
    }
    asked_ = steady_seconds();
  }

  std::map<std::string, JobState> jobs_;
  double asked_ = 0;
};

std::string job_name_for(const RunFolder& work) {
  std::string name = "fettle-" + excerpt(work.path().filename().string(), 80);
  std::ranges::replace_if(
      name, [](unsigned char c) { return std::isalnum(c) == 0; }, '-');
  return name;
}

}  // namespace

int gpus_for(const Config& config, const HostEntry& host) { return exports_to_cpus(config, {}) ? 0 : host.gpus; }

std::string cards_for(const Config& config, const HostEntry& host) {
  const int gpus = gpus_for(config, host);
  return gpus == 0 ? ""
                   : std::to_string(gpus) + 'x' + std::to_string(host.gpu_gb > 0 ? host.gpu_gb : assumed_gpu_gb) + "GB";
}

Findings assumptions_for(const std::string& cards, const HostEntry& host) {
  if (host.gpu_gb > 0) return {};
  return {findings::slurm_cards_assumed({{"cards", cards}, {"host", host.name}}).about(options::worker_devices.key)};
}

Job::Job(RunFolder work)
    : work_(std::move(work)),
      folder_(user_data_folder() / "fettle" / "slurm" / Digest().add(work_.path().string()).hex().substr(0, 32)) {
  if (!path_exists(record())) return;
  const Json json = read_json(record());
  require_known_format(json, record(), job_format);
  id_ = json.get<JobId>();
}

void Job::submit(std::vector<std::string> command, const Config& config, bool is_study, const HostEntry& host) {
  const ExportSettings settings{.kind = "slurm", .gpus = gpus_for(config, host), .minutes = host.minutes};
  Config placed = config;
  if (!exports_to_cpus(config, {})) {
    // Slurm numbers a job's cards from 0, whichever they are. A study goes on with the devices that it began with.
    const std::string devices = settings.gpus == 0 ? "cpu" : "auto";
    placed.set(options::worker_devices, devices);
    if (placed != config && !(is_study && command.at(0) == "resume"))
      command.insert(command.end(), {"--set", "hardware.devices=" + devices});
  }
  const ExportedFile script = launcher_files(placed, settings).at(0);
  make_folder(folder_);
  write_file(folder_ / script.name, script.text);

  // The login node has fetched all that is needed, and the other nodes seldom have a network.
  std::vector<std::string> words = {std::string(settings_variable) + '=', "HF_HUB_OFFLINE=1",
                                    "FETTLE=" + sibling_program("fettle").string(), "RUN=" + work_.path().string()};
  if (is_study) words.push_back("XDG_DATA_HOME=" + folder_.string());  // For a queue of its own.
  JobId id{.number = {}, .name = job_name_for(work_)};
  words.insert(words.end(), {"sbatch", "--parsable", "--export=ALL", "--chdir=" + folder_.string(),
                             "--output=" + answers().filename().string(), "--error=" + log().filename().string()});
  if (!host.partition.empty()) words.push_back("--partition=" + host.partition);
  if (!host.account.empty()) words.push_back("--account=" + host.account);
  if (is_study) {
    const int cores = settings.gpus > 0 ? cores_per_gpu * settings.gpus : workers_in(placed, settings);
    words.insert(words.end(), {"--ntasks-per-node=1", "--cpus-per-task=" + std::to_string(cores)});
  }
  words.insert(words.end(), host.sbatch.begin(), host.sbatch.end());
  words.insert(words.end(), {"--job-name=" + id.name, folder_ / script.name});
  words.insert(words.end(), command.begin(), command.end());
  words.emplace_back("--json");

  id.number = slurm::submit(words, host);
  Json json = id;
  json["format"] = job_format;
  if (Findings errors; !collect(errors, [&] { write_json(record(), json); })) {
    cancel(id);  // Nothing could follow it.
    throw Failure(errors);
  }
  id_ = std::move(id);
}

double Job::seconds_since_news() const {
  fs::file_time_type last = fs::file_time_type::min();
  std::error_code absent;
  for (const fs::path& file : {record(), stop_mark(), answers(), log(), work_.events(), work_.path() / "study.json"})
    last = std::max(last, fs::last_write_time(file, absent));
  return std::chrono::duration<double>(fs::file_time_type::clock::now() - last).count();
}

bool Job::can_save() const {
  if (Study::lies_in(work_.path())) return !Study::load(work_.path()).is_over;
  return work_.is_run() && work_.has_live_supervisor();
}

JobState Job::look() const {
  static RecentJobs recent;
  constexpr double least_age = 0.5;
  constexpr double most_age = 15;
  const JobId& id = id_.value();
  JobState state{id.name, "RUNNING"};
  if (!work_.has_live_supervisor()) {
    // Changes come soon after something has happened, unless that is a study's steady work.
    const bool is_steady = recent.state_of(id, most_age).state == "RUNNING" && can_save();
    state = recent.state_of(id, is_steady ? most_age : std::clamp(seconds_since_news() / 5, least_age, most_age));
  }
  // It is asked again each time, since the job may have been queued anew just as it was asked.
  if (path_exists(stop_mark()) && state.state == "RUNNING" && can_save()) {
    open_to_append(work_.stop_request());
  } else if (path_exists(stop_mark()) &&
             (state.state == "RUNNING" || state.is_waiting() || state.state == "SUSPENDED")) {
    cancel(id);
    recent.expire();
  }
  return state;
}

Json Job::describe(const JobState& state) const {
  const char* name = state.has_ended() ? "ended" : state.is_waiting() ? "pending" : "running";
  return {{"id", id_.value().number},
          {"state", name},
          {"place", state.place},
          {"reason", state.has_ended() ? state.state : state.reason}};
}

void Job::stop() const {
  open_to_append(stop_mark());
  look();
}

Findings Job::refusal(const JobState& state) const {
  const auto text_of = [](const fs::path& file) { return path_exists(file) ? read_file(file) : std::string(); };
  // Each task and each start may have answered.
  const std::string all = '\n' + text_of(answers());
  const Json answer = try_parse_json(std::string_view(all).substr(std::min(all.rfind("\n{\n"), all.size())));
  if (path_exists(stop_mark())) return {findings::cancelled()};
  if (answer.contains("findings") && has_errors(answer["findings"].get<Findings>())) return answer["findings"];
  const std::string detail = output_tail(text_of(log()));
  return {findings::slurm_job_ended({{"id", id_.value().number},
                                     {"state", state.state},
                                     {"detail", detail.empty() ? "–" : detail},
                                     {"log", log().string()}})};
}

void Job::forget() {
  for (const fs::path& file : {record(), answers(), stop_mark()}) fs::remove(file);
  id_.reset();
}

}  // namespace fettle::slurm
