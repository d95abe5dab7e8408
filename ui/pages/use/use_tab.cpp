#include "ui/pages/use/use_tab.h"

#include "ui/models/format.h"
#include "ui/pages/use/convert_card.h"
#include "ui/pages/use/serve_card.h"
#include "ui/pages/use/upload_card.h"

namespace fettle::ui {

UseTab::UseTab(const RunFollower& follower, JobList& jobs, ModelServer& server)
    : follower_(follower),
      jobs_(jobs),
      server_(server),
      page_(tab_column(this)),
      unfinished_(empty_state("pending", tr("There is no model yet"),
                              tr("Once the run has completed or been stopped, you can convert its model, serve it and "
                                 "upload it here."))),
      absent_(empty_state("warning", tr("The run's model is missing"),
                          tr("Its folder \"model\" has been moved or deleted. Put it back, or clone the run."))) {
  unfinished_->setObjectName("no_model_yet");
  absent_->setObjectName("model_absent");
  page_->addWidget(unfinished_, 1);
  page_->addWidget(absent_, 1);
  page_->addStretch();
  show_stage(Stage::unknown);
  connect(&follower, &RunFollower::changed, this, &UseTab::look_for_model);
  connect(&jobs, &JobList::changed, this, &UseTab::look_for_model);
}

void UseTab::offer_fetch(QWidget* card) {
  page_->insertWidget(page_->indexOf(absent_), card);
  delete std::exchange(absent_, card);
  show_stage(stage_);
}

void UseTab::showEvent(QShowEvent* /*event*/) { look_for_model(); }

void UseTab::look_for_model() {
  looking_.renew();
  if (!follower_.state()) return;
  if (!follower_.has_model()) return show_stage(Stage::unfinished);
  if (!isVisible()) return;
  const auto look = [this, run = follower_.run(), token = looking_, known = cards_ != nullptr]() -> Continuation {
    const bool is_here = path_exists(run.model() / "config.json");
    SampleRequest sample;
    Findings unreadable;  // The commands say what is wrong with a damaged run.
    if (is_here && !known) collect(unreadable, [&] { sample = SampleRequest::of(run); });
    return [this, token, is_here, sample] {
      if (token.is_cancelled()) return;
      if (is_here && cards_ == nullptr) add_cards(sample);
      show_stage(is_here ? Stage::usable : Stage::model_absent);
    };
  };
  in_background(this, look);
}

void UseTab::show_stage(Stage stage) {
  stage_ = stage;
  unfinished_->setVisible(stage == Stage::unfinished);
  absent_->setVisible(stage == Stage::model_absent);
  if (stage != Stage::usable) delete std::exchange(cards_, nullptr);
}

void UseTab::add_cards(const SampleRequest& sample) {
  const QString run = qt(follower_.run().path().string());
  auto* convert = new ConvertCard(run, jobs_);
  auto* upload = new UploadCard(run, jobs_);
  connect(convert, &ConvertCard::converted, upload, &UploadCard::offer_folder);
  auto* files = new QWidget;
  QVBoxLayout* left = scrolling_column(files, nullptr);
  left->addWidget(convert);
  left->addWidget(upload, 1);
  cards_ = new QWidget;
  QHBoxLayout* sides = row(cards_, "pad");
  sides->addWidget(files, 1);
  sides->addWidget(new ServeCard(run, sample, server_), 1);
  page_->insertWidget(page_->indexOf(absent_), cards_, 1);
}

}  // namespace fettle::ui
