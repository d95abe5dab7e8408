#include "ui/backend/mirror_state.h"

#include "core/base/runtime.h"
#include "core/runs/host_link.h"
#include "ui/models/format.h"

namespace fettle::ui {

std::optional<MirrorState> MirrorState::of(const RunFolder& folder) {
  std::optional<HostLink> link;
  if (Findings damage; !collect(damage, [&] { link = HostLink::load(folder); })) return MirrorState{.findings = damage};
  if (!link) return std::nullopt;
  const bool model_is_here = path_exists(folder.model());
  return MirrorState{.host = qt(link->host),
                     .folder = qt(link->folder),
                     .findings = link->findings,
                     .job = link->job,
                     .model_bytes = link->model_bytes,
                     .model_is_here = model_is_here,
                     .answers_here = model_is_here && local_runtime() == LocalRuntime::ready,
                     .is_followed = folder.has_live_supervisor(),
                     .is_asked_to_stop = !link->has_ended() && path_exists(folder.stop_request())};
}

bool MirrorState::waits_in_slurm() const { return job.contains("state") && job["state"] == "pending"; }

}  // namespace fettle::ui
