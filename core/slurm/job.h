#pragma once

#include "core/base/finding.h"
#include "core/config/config.h"
#include "core/runs/run_folder.h"
#include "core/slurm/commands.h"

namespace fettle::slurm {

/// How many GPUs a job for this config asks for.
int gpus_for(const Config& config, const HostEntry& host);
/// Such as "2x40GB", to plan with on a login node. Empty for a job on processors.
std::string cards_for(const Config& config, const HostEntry& host);
/// What the user should know about a plan for those.
Findings assumptions_for(const std::string& cards, const HostEntry& host);

/// The job that works in a run's or a study's folder. Its own files lie elsewhere, since it may never make that folder.
class Job {
 public:
  explicit Job(RunFolder work);

  /// Submits the script of `fettle export --as slurm`, to run `fettle COMMAND`. A study gets one task with all the
  /// GPUs, and a run one task for each.
  void submit(std::vector<std::string> command, const Config& config, bool is_study, const HostEntry& host);
  bool was_submitted() const { return id_.has_value(); }

  /// Slurm is asked seldom, and only once for all of this process's jobs. A stop that is under way is seen to.
  JobState look() const;
  /// `id`, `state`, `place` and `reason`, as a mirror keeps them.
  Json describe(const JobState& state) const;
  /// Work that has begun saves a checkpoint first.
  void stop() const;
  /// Why a job has ended before its work began.
  Findings refusal(const JobState& state) const;

  /// Before the folder is started anew. A study's queue stays.
  void forget();
  void remove() const { fs::remove_all(folder_); }

 private:
  fs::path record() const { return folder_ / "job.json"; }
  fs::path answers() const { return folder_ / "answers.json"; }
  fs::path log() const { return folder_ / "slurm.log"; }
  fs::path stop_mark() const { return folder_ / "stop"; }
  double seconds_since_news() const;
  bool can_save() const;

  RunFolder work_;
  fs::path folder_;
  std::optional<JobId> id_;
};

}  // namespace fettle::slurm
