#include "ui/models/draft_command.h"

namespace fettle::ui {

void DraftCommand::start(const Config& config, const QStringList& arguments, Network network) {
  delete command_;
  command_ = host_.run({arguments, config, network}, this);
  progress_ = nullptr;
  connect(command_, &FettleCommand::progressed, this,
          [this](const Json& progress) { Q_EMIT progressed(progress_ = progress); });
  connect(command_, &FettleCommand::answered, this, [this](const Json& answer) {
    std::exchange(command_, nullptr)->deleteLater();
    Q_EMIT state_changed();
    Q_EMIT answered(answer);
  });
  Q_EMIT state_changed();
}

void DraftCommand::cancel() {
  if (!is_busy()) return;
  delete command_;
  Q_EMIT state_changed();
}

}  // namespace fettle::ui
