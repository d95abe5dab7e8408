#include "core/remote/agent/launch.h"

#include <fcntl.h>

#include <csignal>

#include "core/base/disk.h"
#include "core/base/environment.h"
#include "core/base/host_name.h"
#include "core/base/text.h"
#include "core/digest/digest.h"
#include "core/remote/agent/store.h"
#include "core/remote/file_parts.h"
#include "core/remote/findings.h"
#include "core/remote/spawn.h"
#include "core/remote/ssh.h"
#include "core/runs/events.h"
#include "core/search/study.h"
#include "core/slurm/job.h"
#include "core/training/queue_runner.h"

namespace fettle::remote {
namespace {

fs::path host_runs_folder() { return agent_folder().parent_path() / "runs"; }

Json json_or_null(const fs::path& file) {
  Json json;
  Findings absent;
  collect(absent, [&] { json = read_json(file); });
  return json;
}

/// Changes once a run or a study has begun, or has gone on.
Json mark_of_work(const RunFolder& run) {
  return Study::lies_in(run.path()) ? Json(stamp_of(run.path() / "study.json")) : Json(size_or_zero(run.events()));
}

RunStatus status_of_work(const RunFolder& run) {
  if (!Study::lies_in(run.path())) return status_of(run);
  const bool has_runner = queue_has_runner();
  const RunStatus status = Study::load(run.path()).status();
  return status == RunStatus::running && !has_runner ? RunStatus::interrupted : status;
}

/// The last start of a run. Its process holds this folder's lock from its first moment.
class LastStart {
 public:
  explicit LastStart(const RunFolder& run)
      : folder(agent_folder() / "starts" / Digest().add(run.path().string()).hex().substr(0, 32)), run_(run) {}

  fs::path record_file() const { return folder.path() / "start.json"; }
  fs::path answer_file() const { return folder.path() / "answer.json"; }
  fs::path errors_file() const { return folder.path() / "errors.log"; }

  bool is_going() const { return folder.has_live_supervisor() && json_or_null(answer_file()).is_null(); }
  /// Until the run writes an event, it can still be refused.
  bool is_undecided() const { return value_or(json_or_null(record_file()), "mark", Json()) == mark_of_work(run_); }
  /// To resume what has never begun, such as a job that was stopped while it waited, is to start it again.
  std::vector<std::string> command_for(const std::vector<std::string>& arguments) const {
    auto first = value_or(json_or_null(record_file()), "command", std::vector<std::string>());
    if (arguments.size() < 2 || arguments[0] != "resume" || first.empty() || run_.is_run() ||
        Study::lies_in(run_.path()))
      return arguments;
    first.insert(first.end(), arguments.begin() + 2, arguments.end());
    return first;
  }
  std::string last_errors() const {
    constexpr uint64_t enough = 4096;
    const uint64_t size = size_or_zero(errors_file());
    return size == 0 ? ""
                     : read_part(open_to_read(errors_file()), size - std::min(size, enough), enough, errors_file());
  }

  RunFolder folder;

 private:
  RunFolder run_;
};

/// Null if the command was not refused.
Json refusal_of(const LastStart& start) {
  const Json answer = json_or_null(start.answer_file());
  if (answer.contains("status")) return nullptr;
  if (answer.contains("findings")) return answer["findings"];
  if (free_disk_bytes(start.folder.path()) == 0) return Findings{findings::disk_full({{"path", "fettle"}})};
  return Findings{findings::program_missing({{"path", "fettle"}, {"reason", last_words(start.last_errors())}})};
}

/// The work goes on as long as its job does, though it stops and resumes each time that the job is queued anew.
Json describe_job(const RunFolder& run, const slurm::Job& job, const LastStart& start) {
  const slurm::JobState state =
      status_of_work(run) == RunStatus::completed ? slurm::JobState{.state = "COMPLETED"} : job.look();
  const RunStatus status = state.has_ended() ? status_of_work(run) : RunStatus::running;
  Json of_start = Json::object();
  if (state.has_ended() && start.is_undecided()) of_start["findings"] = job.refusal(state);
  return {{"status", name_of(status)}, {"job", job.describe(state)}, {"start", of_start}};
}

}  // namespace

RunFolder name_run(const std::string& name) {
  const std::string plain = replace_all(excerpt(name, 150), "/", "-");
  return new_run_folder(host_runs_folder(), plain.starts_with('.') ? "run" + plain : plain);
}

void start_detached(const RunFolder& run, const StartRequest& request) {
  const LastStart start(run);
  if (value_or(json_or_null(start.record_file()), "token", Json()) == request.token) return;
  make_folder(start.folder.path());
  const std::optional<Descriptor> lock = start.folder.try_lock();
  slurm::Job job(run);
  if (!lock || run.has_live_supervisor() || (job.was_submitted() && !job.look().has_ended()))
    fail(findings::host_run_live({{"path", run.path().string()}}));
  job.forget();
  std::vector<std::string> command = start.command_for(request.arguments);
  Json record = {
      {"format", 1}, {"token", ""}, {"mark", mark_of_work(run)}, {"machine", host_name()}, {"command", command}};
  write_json(start.record_file(), record);
  fs::remove(start.answer_file());
  fs::remove(start.errors_file());

  command.insert(command.begin() + 1, {"--json", "--progress", "json"});
  command.insert(command.begin(), sibling_program("fettle"));
  const Descriptor nothing(::open("/dev/null", O_RDONLY | O_CLOEXEC));
  const Descriptor answer = open_to_append(start.answer_file());
  ::fallocate(answer.get(), FALLOC_FL_KEEP_SIZE, 0, 64 << 10);  // So that a run can still tell of a full disk.
  const Descriptor errors = open_to_append(start.errors_file());
  record["pid"] = spawn({command, {nothing.get(), answer.get(), errors.get(), lock->get()}, request.variables, true});
  record["token"] = request.token;
  write_json(start.record_file(), record);
}

Json describe_run(const RunFolder& run) {
  const LastStart start(run);
  const bool is_going = start.is_going();
  if (const slurm::Job job(run); !is_going && job.was_submitted()) return describe_job(run, job, start);
  const RunStatus status = is_going ? RunStatus::running : status_of_work(run);
  Json of_start = Json::object();
  if (start.is_undecided() && is_going) {
    of_start["progress"] = try_parse_json(last_words(start.last_errors()));
    if (!of_start["progress"].is_object()) of_start["progress"] = Json::object();
  } else if (const Json refusal = start.is_undecided() ? refusal_of(start) : Json(); !refusal.is_null()) {
    of_start["findings"] = refusal;
  }
  if (of_start.empty() && !path_exists(run.path())) fail(findings::host_run_missing({{"folder", run.path().string()}}));
  // A run that could not write its summary, as on a full disk, has still given its answer.
  const Json answer = status == RunStatus::interrupted ? json_or_null(start.answer_file()) : Json();
  const bool has_failed = value_or(answer, "status", Json()) == name_of(RunStatus::failed);
  if (has_failed) of_start["summary"] = answer;
  return {{"status", name_of(has_failed ? RunStatus::failed : status)}, {"job", nullptr}, {"start", of_start}};
}

bool stop_run(const RunFolder& run) {
  const LastStart start(run);
  const Json record = json_or_null(start.record_file());
  if (const slurm::Job job(run); job.was_submitted()) {
    if (job.look().has_ended() || status_of_work(run) == RunStatus::completed) return false;
    job.stop();
    return true;
  }
  if (start.is_going() && start.is_undecided() && record.value("machine", "") == host_name() && record.contains("pid"))
    return ::kill(record["pid"].get<pid_t>(), SIGTERM) == 0;
  if (!start.is_going() && status_of_work(run) != RunStatus::running) return false;
  // An empty file needs no room, and a full disk is a reason to stop.
  open_to_append(run.stop_request());
  return true;
}

void remove_run(const RunFolder& run) {
  const LastStart start(run);
  if (!stays_inside(run.path().lexically_relative(host_runs_folder()).string()))
    fail(findings::host_run_missing({{"folder", run.path().string()}}));
  const slurm::Job job(run);
  if (path_exists(run.path()) || start.is_going() || job.was_submitted()) {
    if (describe_run(run)["status"] == name_of(RunStatus::running))
      fail(findings::host_run_live({{"path", run.path().string()}}));
  }
  fs::remove_all(run.path());
  fs::remove_all(start.folder.path());
  job.remove();
}

}  // namespace fettle::remote
