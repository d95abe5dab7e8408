#include "ui/shell/page_stack.h"

#include "ui/pages/data/data_page.h"
#include "ui/pages/data/labels_page.h"
#include "ui/pages/devices_page.h"
#include "ui/pages/evaluation_page.h"
#include "ui/pages/export_page.h"
#include "ui/pages/jobs_page.h"
#include "ui/pages/model_page.h"
#include "ui/pages/run/compare_page.h"
#include "ui/pages/run/run_page.h"
#include "ui/pages/run/runs_page.h"
#include "ui/pages/setups_page.h"
#include "ui/pages/study/study_page.h"
#include "ui/pages/train_page.h"
#include "ui/shell/start_bar.h"
#include "ui/widgets/kept_values.h"

namespace fettle::ui {

PageStack::PageStack(Workspace& workspace) : workspace_(workspace), navigator_(workspace.navigator) {
  connect(&navigator_, &Navigator::moved, this, &PageStack::show_place);
  connect(&navigator_, &Navigator::resumed, this, [this] { restore_tabs(this); });
}

void PageStack::fill() {
  Workspace& all = workspace_;
  auto* setup = new QWidget;
  addWidget(setup);
  QVBoxLayout* inside = column(setup, nullptr);
  inside->addWidget(steps_, 1);
  auto* data = new DataPage(all.draft, all.data, all.runs);
  auto* labels = new LabelsPage(all.draft, all.data, all.audit, all.labelling);
  auto* devices = new DevicesPage(all.draft, all.check, all.host);
  auto* train = new TrainPage(all.draft, all.data, all.check, all.studies, all.host);
  for (QWidget* page : std::initializer_list<QWidget*>{data, labels, new ModelPage(all.draft, all.check), devices,
                                                       train, new ExportPage(all.draft)})
    steps_->addWidget(page);
  inside->addWidget(new StartBar(all));
  connect(data, &DataPage::path_chosen, &navigator_, &Navigator::open);
  connect(data, &DataPage::start_over_wanted, &all.setups, &Setups::start_over);
  connect(data, &DataPage::labelling_wanted, labels, [this, labels] {
    navigator_.go_to_step(Step::labels);
    labels->begin_labelling();
  });
  connect(data, &DataPage::label_column_wanted, &all.labelling.loop, &LabelLoop::add_label_column);
  connect(labels, &LabelsPage::path_chosen, &navigator_, &Navigator::open);
  connect(labels, &LabelsPage::columns_wanted, this, [this] { navigator_.go_to_step(Step::data); });
  connect(&navigator_, &Navigator::row_wanted, labels, &LabelsPage::show_row);
  connect(devices, &DevicesPage::data_wanted, this, [this] { navigator_.go_to_step(Step::data); });
  connect(train, &TrainPage::path_chosen, &navigator_, &Navigator::open);
  connect(train, &TrainPage::save_wanted, this, &PageStack::save_wanted);
  connect(train, &TrainPage::queued, this, [this] { navigator_.go({Place::Kind::runs}); });
  watch_tabs(setup);
  show_place();
}

void PageStack::show_place() {
  const Place place = navigator_.place();
  // Or the focus would jump to the sidebar, and mark a step that is not shown.
  if (isAncestorOf(window()->focusWidget())) setFocus();
  if (QWidget* old = other_page()) {
    removeWidget(old);
    old->hide();
    old->deleteLater();  // Its own button may be what led here.
  }
  if (place.kind == Place::Kind::step) return steps_->setCurrentIndex(static_cast<int>(place.step));
  setCurrentIndex(addWidget(make_page(place)));
  watch_tabs(other_page());
}

QWidget* PageStack::make_page(const Place& place) {
  switch (place.kind) {
    case Place::Kind::run: return make_run_page(place.runs.first());
    case Place::Kind::comparison: return new ComparePage(place.runs, workspace_.runs, workspace_.host);
    case Place::Kind::evaluation: return new EvaluationPage(workspace_.jobs, place.runs.value(0));
    case Place::Kind::study: return new StudyPage(place.runs.first(), workspace_.studies, navigator_);
    case Place::Kind::jobs: return make_jobs_page();
    case Place::Kind::setups: return new SetupsPage(workspace_.setups, navigator_);
    default: return make_runs_page();
  }
}

QWidget* PageStack::make_run_page(const QString& run) {
  auto* page = new RunPage(RunFolder(run.toStdString()), workspace_.jobs, workspace_.runs, workspace_.servers.of(run));
  connect(page, &RunPage::cross_validation_wanted, &workspace_.studies, &StudyList::cross_validate);
  connect(page, &RunPage::clone_wanted, &navigator_, &Navigator::clone);
  connect(page, &RunPage::next_stage_wanted, &navigator_, &Navigator::continue_from);
  connect(page, &RunPage::inspection_wanted, &navigator_, &Navigator::inspect);
  return page;
}

QWidget* PageStack::make_jobs_page() {
  auto* page = new JobsPage(workspace_.jobs);
  connect(page, &JobsPage::labels_wanted, this, [this] { navigator_.go_to_step(Step::labels); });
  return page;
}

QWidget* PageStack::make_runs_page() {
  workspace_.runs.scan_now();
  return new RunsPage(workspace_.runs, navigator_, workspace_.host);
}

}  // namespace fettle::ui
