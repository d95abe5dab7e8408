#include "ui/pages/machines/link_bar.h"

#include "core/remote/findings.h"
#include "ui/backend/mirroring.h"
#include "ui/models/format.h"
#include "ui/widgets/task_progress.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

QString describe_job(const MirrorState& mirror) {
  const auto at = [&](const char* key) { return value_or(mirror.job, key, Json()); };
  const QString id = qt(as_cell(at("id")));
  if (!mirror.waits_in_slurm()) return LinkBar::tr("On %1, as Slurm job %2").arg(mirror.host, id);
  const QString words = at("place").is_number() && at("place") > 0
                            ? LinkBar::tr("On %1, Slurm job %2 is number %3 in the queue")
                                  .arg(mirror.host, id, number(at("place").get<double>()))
                            : LinkBar::tr("On %1, Slurm job %2 is in the queue").arg(mirror.host, id);
  const bool has_reason = at("reason").is_string() && at("reason") != "" && at("reason") != "None";
  return has_reason ? words + " · " + LinkBar::tr("reason: %1").arg(qt(as_cell(at("reason")))) : words;
}

}  // namespace

LinkBar::LinkBar(const QString& folder, JobList& jobs) : folder_(folder), fetching_(jobs, "fetch " + folder) {
  words_->setObjectName("link_words");
  words_->setMinimumHeight(theme().size("control") + 2);
  auto* progress = new TaskProgress;
  QHBoxLayout* line = row();
  line->addWidget(new IconView(Theme::icon("server")));
  line->addWidget(words_, 1);
  line->addWidget(progress, 1);
  line->addWidget(again_);
  line->addWidget(fetch_);
  QVBoxLayout* inside = column(this);
  inside->addLayout(line);
  inside->addWidget(findings_);
  hide();

  progress->follow(fetching_);
  connect(fetch_, &QPushButton::clicked, this, &LinkBar::fetch);
  connect(again_, &QPushButton::clicked, &jobs.host().mirroring(), &Mirroring::try_again);
  connect(&fetching_, &JobWatch::state_changed, this, &LinkBar::refresh);
}

void LinkBar::show_link(RunStatus status, const std::optional<MirrorState>& mirror) {
  status_ = status;
  mirror_ = mirror.value_or(MirrorState());
  setVisible(mirror.has_value());
  refresh();
}

QWidget* LinkBar::make_fetch_card() {
  QPushButton* start = button(tr("Fetch the model"), "fetch_for_use", "primary");
  start->setEnabled(!fetching_.is_busy());
  connect(start, &QPushButton::clicked, this, &LinkBar::fetch);
  connect(&fetching_, &JobWatch::state_changed, start, [this, start] { start->setEnabled(!fetching_.is_busy()); });
  return empty_state("server", tr("The model is on %1").arg(mirror_.host),
                     tr("Fetch it to convert it, serve it or upload it from this machine."), start);
}

void LinkBar::fetch() {
  fetching_.start({TR("Fetch a model from {host}"),
                   TR("The model is on this machine now."),
                   {{"host", mirror_.host.toStdString()}}},
                  {{"fetch", folder_}});
}

void LinkBar::refresh() {
  const Findings causes = status_ == RunStatus::not_connected ? mirror_.findings.get<Findings>() : Findings();
  // Waiting mends a fault of the network, so that is no error to be shown in red.
  Findings shown = causes;
  std::erase_if(shown, is_network_fault);
  again_->setVisible(!shown.empty() && !mirror_.is_followed);
  const bool can_fetch = !is_going(status_) && mirror_.can_fetch();
  if (can_fetch && fetching_.job() != nullptr) shown = fetching_.job()->findings();
  findings_->set_findings(shown);
  words_->setText(describe());
  words_->setToolTip(as_tooltip(causes.empty() ? mirror_.host + ':' + mirror_.folder : message_of(causes.front())));
  fetch_->setText(tr("Fetch the model (%1)").arg(size_in_words(mirror_.model_bytes)));
  fetch_->setVisible(can_fetch && !fetching_.is_busy());
}

QString LinkBar::describe() const {
  if (status_ == RunStatus::not_connected && !mirror_.findings.empty()) {
    return mirror_.is_asked_to_stop
               ? tr("No connection to %1. The run will be told to stop once the connection is back.").arg(mirror_.host)
               : tr("No connection to %1. This page catches up once the connection is back.").arg(mirror_.host);
  }
  if (is_going(status_) && mirror_.job.is_object()) return describe_job(mirror_);
  if (is_going(status_) || mirror_.model_bytes == 0) return tr("On %1").arg(mirror_.host);
  return (mirror_.model_is_here ? tr("Trained on %1. The model has been fetched.")
                                : tr("Trained on %1. The results are here, and the model is still there."))
      .arg(mirror_.host);
}

}  // namespace fettle::ui
