#include "ui/models/trash.h"

#include <QDeadlineTimer>
#include <QFile>

#include "core/base/environment.h"
#include "core/base/findings.h"
#include "ui/backend/mirroring.h"
#include "ui/models/background.h"
#include "ui/models/format.h"
#include "ui/models/last_part.h"

namespace fettle::ui {
namespace {

using AfterTrashing = std::function<void(const Findings&)>;

/// A mirror's follower has been told to end, and gets a moment for that.
void trash_local_folder(const QString& path, bool is_mirror, QObject* owner, const AfterTrashing& then) {
  const auto move = [path, is_mirror, then]() -> Continuation {
    constexpr int follower_end_ms = 6000;
    const RunFolder run(path.toStdString());
    const QDeadlineTimer deadline(is_mirror ? follower_end_ms : 0);
    while (run.has_live_supervisor() && !deadline.hasExpired()) sleep_seconds(0.05);
    if (QFile folder(path); !run.has_live_supervisor() && !folder.moveToTrash())
      fail(findings::file_unwritable({{"path", path.toStdString()}, {"reason", folder.errorString().toStdString()}}));
    return [then] { then({}); };
  };
  in_background(owner, move, then, is_mirror ? TaskQueue::any : TaskQueue::in_order);
}

void trash_with_host_copy(const QString& folder, const QString& machine, JobList& jobs, QObject* owner,
                          const AfterTrashing& then) {
  const Json args = {{"name", last_part(folder).toStdString()}, {"host", machine.toStdString()}};
  BackgroundJob* job = jobs.start("forget " + folder, {TR("Delete {name} on {host}"), "", args},
                                  {{"forget", folder, "--discard-model"}});
  QObject::connect(job, &BackgroundJob::answered, owner, [folder, job, &jobs, owner, then] {
    if (job->state() != BackgroundJob::State::done) return then(job->findings());
    jobs.remove(job);
    trash_local_folder(folder, true, owner, then);
  });
}

}  // namespace

void trash_folder(const QString& folder, HostCopy copy, JobList& jobs, QObject* owner, const AfterTrashing& then) {
  const auto look = [folder, copy, &jobs, owner, then]() -> Continuation {
    const RunFolder run(folder.toStdString());
    const std::optional<MirrorState> mirror = MirrorState::of(run);
    if (mirror && status_of(run) == RunStatus::running) return {};
    return [folder, copy, &jobs, owner, then, mirror] {
      if (!mirror) return trash_local_folder(folder, false, owner, then);
      if (copy == HostCopy::remove) return trash_with_host_copy(folder, mirror->host, jobs, owner, then);
      jobs.host().mirroring().leave_run(folder);
      trash_local_folder(folder, true, owner, then);
    };
  };
  in_background(owner, look, then, TaskQueue::in_order);
}

}  // namespace fettle::ui
