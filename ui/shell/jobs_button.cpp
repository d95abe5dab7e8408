#include "ui/shell/jobs_button.h"

#include "ui/pages/jobs_page.h"
#include "ui/widgets/task_progress.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {

JobsButton::JobsButton(JobList& jobs, Navigator& navigator) : jobs_(jobs) {
  title_->setObjectName("running_job");
  bar_->setObjectName("running_job_progress");
  QVBoxLayout* state = column(running_, "tight");
  state->setContentsMargins(theme().size("gap"), 0, theme().size("gap"), 0);
  state->addWidget(title_);
  state->addWidget(bar_);
  QVBoxLayout* inside = column(this, "tight");
  inside->addWidget(button_);
  inside->addWidget(running_);
  const auto mark = [this, &navigator] { button_->setChecked(navigator.place().kind == Place::Kind::jobs); };
  button_->setCheckable(true);
  mark();
  connect(&navigator, &Navigator::moved, this, mark);
  connect(button_, &QPushButton::clicked, this, [&navigator] { navigator.go({Place::Kind::jobs}); });
  connect(&jobs, &JobList::changed, this, &JobsButton::refresh);
  refresh();
}

void JobsButton::refresh() {
  const std::vector<BackgroundJob*> running = jobs_.running();
  const std::vector<BackgroundJob*>& shown = running.empty() ? jobs_.all() : running;
  button_->setText(running.empty() ? tr("Jobs") : tr("Jobs: %1 running").arg(running.size()));
  button_->setIcon(shown.empty() ? Theme::icon("jobs") : icon_of(*shown.back()));
  running_->setVisible(!running.empty());
  disconnect(following_);
  if (running.empty()) return;
  title_->setText(running.back()->title());
  const auto show = [this](const Json& progress) { show_fraction(bar_, progress); };
  following_ = connect(running.back(), &BackgroundJob::progressed, this, show);
  show(running.back()->progress());
}

}  // namespace fettle::ui
