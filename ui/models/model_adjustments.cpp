#include "ui/models/model_adjustments.h"

namespace fettle::ui {

void ModelAdjustments::change(const QStringList& flags) {
  waiting_ << flags;
  if (waiting_.size() == 1) start_next();
}

void ModelAdjustments::start_next() {
  FettleCommand* command = host_.run({QStringList{"calibrate", run_} + waiting_.first()}, this);
  connect(command, &FettleCommand::answered, this, [this, command](const Json& answer) {
    command->deleteLater();
    const bool is_change = !waiting_.takeFirst().isEmpty();
    const auto found = answer.at("findings").get<Findings>();
    errors_ = is_change ? found : Findings();
    if (!has_errors(found)) state_ = answer;
    if (is_change && !has_errors(found)) Q_EMIT model_changed();
    waiting_.isEmpty() ? Q_EMIT answered() : start_next();
  });
}

}  // namespace fettle::ui
