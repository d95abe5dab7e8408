#pragma once

#include <optional>
#include <vector>

#include "core/base/files.h"

namespace fettle {

/// The version of the files in a run's folder. `origin.json` has its own, which is that of the folder as a whole.
inline constexpr int run_format = 1;

/// Where things lie in a run's folder. All that Fettle's programs tell each other about a run goes through it.
class RunFolder {
 public:
  explicit RunFolder(const fs::path& path);

  const fs::path& path() const { return path_; }
  /// What the user asked for. A run of format 1 has none.
  fs::path request() const { return path_ / "request.json"; }
  /// The same with every choice filled in.
  fs::path config() const { return path_ / "config.json"; }
  fs::path events() const { return path_ / "events.jsonl"; }
  fs::path summary() const { return path_ / "summary.json"; }
  fs::path model() const { return path_ / "model"; }
  fs::path adapter() const { return path_ / "adapter"; }
  fs::path predictions() const { return path_ / "predictions.csv"; }
  /// A folder in it for each file that the window has scored.
  fs::path evaluations() const { return path_ / "evaluations"; }
  fs::path notes() const { return path_ / "notes.json"; }
  fs::path tensorboard() const { return path_ / "tensorboard"; }
  fs::path logs() const { return path_ / "logs"; }
  fs::path worker_log(int rank) const { return logs() / ("worker-" + std::to_string(rank) + ".log"); }
  fs::path checkpoints() const { return path_ / "checkpoints"; }
  fs::path checkpoint(int64_t step) const;
  /// The trained weights and validation logits of an evaluation that was the best when it was made.
  fs::path best(int64_t step) const;
  /// What the supervisor prepares for the workers. It is made again on every start.
  fs::path job() const { return path_ / "job"; }
  /// What resuming needs to know of the first start.
  fs::path origin() const { return path_ / "origin.json"; }
  fs::path stop_request() const { return path_ / "stop"; }
  /// Where the workers leave the weights that the supervisor turns into `model/`.
  fs::path unfinished_model() const { return job() / "model"; }

  /// The steps of the whole checkpoints, in ascending order.
  std::vector<int64_t> checkpoint_steps() const;

  bool is_run() const;
  /// Takes the lock that marks a live supervisor; nothing if another has it. The system frees it when its holder dies.
  std::optional<Descriptor> try_lock() const;
  bool has_live_supervisor() const;
  fs::path lock() const { return path_ / ".lock"; }

 private:
  fs::path path_;
};

/// A folder under `parent` that does not exist yet, named after `name` and the time.
RunFolder new_run_folder(const fs::path& parent, const std::string& name);

}  // namespace fettle
