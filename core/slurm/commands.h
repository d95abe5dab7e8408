#pragma once

#include <map>
#include <optional>

#include "core/base/fields.h"
#include "core/hosts/host_list.h"

/// Slurm's own programs, on the machine that has them.
namespace fettle::slurm {

using fettle::from_json;
using fettle::to_json;

/// The variable in which another machine sends its `HostEntry` for this one.
inline constexpr const char* settings_variable = "FETTLE_HOST_SETTINGS";

/// Those settings, if they allow Slurm and this machine has it.
std::optional<HostEntry> settings_in_force();

struct Partition {
  std::string name;
  bool is_default = false;
  int64_t gpus = 0;                     ///< Of the node that has the most.
  std::string gpu = {};                 ///< Their type, if the cluster names one.
  std::optional<int64_t> minutes = {};  ///< The longest that a job may run.
};
void to_json(Json& json, const Partition& partition);

/// From lines of `NAME|GRES|TIME`, as `sinfo` prints them.
std::vector<Partition> parse_partitions(const std::vector<std::string>& lines);
/// None if the controller does not answer.
std::vector<Partition> list_partitions();

/// A number is used again once a cluster has been set up anew, so a job goes by its name as well.
struct JobId {
  std::string number;
  std::string name;

  FETTLE_FIELDS(number, name)
};

struct JobState {
  bool is_waiting() const { return state == "PENDING"; }
  bool has_ended() const;

  std::string name = {};
  std::string state = "UNKNOWN";  ///< In Slurm's word.
  std::string partition = {};
  std::string reason = {};  ///< Why it waits.
  int64_t place = 0;        ///< Among the partition's waiting jobs, from 1; 0 if it is not among them.
};

/// `command` is `sbatch` with all that goes before and after it. Gives the job's number.
std::string submit(const std::vector<std::string>& command, const HostEntry& host);
/// This user's jobs by number, as far as Slurm remembers them. Nothing if the controller does not answer.
std::optional<std::map<std::string, JobState>> list_own_jobs();
void cancel(const JobId& job);

}  // namespace fettle::slurm
