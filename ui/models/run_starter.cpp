#include "ui/models/run_starter.h"

#include "core/base/translation.h"
#include "ui/models/format.h"

namespace fettle::ui {

void RunStarter::start(const Config& config) {
  const fs::path data = config[options::train];
  const QString machine = jobs_.host().chosen();
  check_ = jobs_.start("start", {TR("Prepare a run on {file}"), "", {{"file", data.filename().string()}}},
                       {{"check"}, config, Network::allowed, machine});
  connect(check_, &BackgroundJob::progressed, this, &RunStarter::progressed);
  connect(check_, &BackgroundJob::state_changed, this, [this] {
    launching_ = check_->state() == BackgroundJob::State::done;
    Q_EMIT state_changed();
  });
  connect(check_, &BackgroundJob::answered, this, [this, config, data, machine](const Json& answer) {
    if (!launching_) return Q_EMIT refused(answer.at("findings"));
    jobs_.remove(check_);  // Its result is the run.
    const RunFolder run = new_run_folder(runs_folder(), data.stem());
    launch({{"train", "--out", qt(run.path().string())}, config, Network::allowed, machine}, run);
  });
  Q_EMIT state_changed();
}

void RunStarter::resume(const RunFolder& run) { launch({{"resume", qt(run.path().string())}}, run); }

void RunStarter::launch(const Invocation& invocation, const RunFolder& run) {
  launching_ = true;
  Q_EMIT state_changed();
  jobs_.host().launch(invocation, run, this, [this, run](const Findings& errors) {
    launching_ = false;
    Q_EMIT state_changed();
    if (!errors.empty()) return Q_EMIT refused(errors);
    Q_EMIT started(qt(run.path().string()));
  });
}

void RunStarter::cancel() {
  if (check_) check_->cancel();
}

}  // namespace fettle::ui
