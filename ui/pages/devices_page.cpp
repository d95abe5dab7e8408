#include "ui/pages/devices_page.h"

#include <QLineEdit>

#include "ui/models/format.h"
#include "ui/pages/machines/machine_card.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/memory_bar.h"
#include "ui/widgets/option_form.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/time_estimates.h"

namespace fettle::ui {
namespace {

QString describe_use(const Json& device) {
  QString text =
      DevicesPage::tr("%1 of %2 free")
          .arg(size_in_words(device.at("memory_free_bytes")), size_in_words(device.at("memory_total_bytes")));
  QStringList users;
  for (const Json& process : device.value("processes", Json())) users << qt(fill_in("{name} {pid}", process)).trimmed();
  return users.isEmpty() ? text : text + " · " + DevicesPage::tr("used by %1").arg(users.join(", "));
}

}  // namespace

DevicesPage::DevicesPage(Draft& draft, LiveCheck& check, Host& host)
    : draft_(draft), check_(check), machines_(draft, check, host) {
  QVBoxLayout* page = page_column(this, tr("Devices"), tr("Hardware changes how fast a run goes, not what it learns."));
  page->addWidget(new MachineCard(machines_, draft, check));
  grid_->setSpacing(theme().size("pad"));
  page->addLayout(grid_);
  QHBoxLayout* remark = row();
  remark->addWidget(note_, 1);
  remark->addWidget(job_devices_);
  page->addLayout(remark);
  job_devices_->hide();
  connect(job_devices_, &QPushButton::clicked, this, [this] { draft_.set(options::worker_devices, Json()); });
  page->addWidget(new FindingsView(draft, [&draft] { return findings_beside(draft, {&options::worker_devices}); }));
  page->addWidget(new TimeEstimates(draft, check));
  add_memory(add_card(page));
  add_option_forms(page, draft, "hardware.", {&options::sharding, &options::precision}, {&options::worker_devices});
  page->addStretch();

  constexpr int look_ms = 10000;
  timer_.start(look_ms);
  connect(&timer_, &QTimer::timeout, this, [this] {
    if (isVisible() && !machines_.waits_for_user()) machines_.look();
  });
  connect(&machines_, &Machines::answer_changed, this, &DevicesPage::show_devices);
  connect(&draft, &Draft::config_changed, this, &DevicesPage::show_choice);
  connect(&check, &LiveCheck::changed, this, &DevicesPage::show_choice);
}

void DevicesPage::add_memory(QBoxLayout* parent) {
  auto* cards = new QLineEdit;
  cards->setObjectName("other_cards");
  cards->setPlaceholderText("2 × 12 GB");
  cards->setAccessibleName(tr("Plan for other cards"));
  cards->setFixedWidth(theme().size("field") * 3 / 5);
  QHBoxLayout* top = row();
  top->addWidget(label(tr("Memory per device"), "heading"), 1);
  top->addWidget(label(cards->accessibleName(), "muted"));
  top->addWidget(cards);
  auto* bar = new MemoryBar;
  QLabel* summary = paragraph("");
  summary->setObjectName("memory_summary");
  auto* findings = new FindingsView(&draft_);
  parent->addLayout(top);
  for (QWidget* part : std::initializer_list<QWidget*>{bar, summary, findings}) parent->addWidget(part);
  add_next_steps(parent);

  const auto show = [this, bar, summary, findings] {
    const Json& plan = check_.plan();
    findings->set_findings(check_.planning_findings());
    bar->setVisible(!plan.is_null());
    if (plan.is_null() && !machines_.chosen().isEmpty() && has_errors(machines_.findings()))
      return summary->setText(tr("This is known once the host can be used."));
    if (plan.is_null())
      return summary->setText(tr("This is known once the data is readable and the model is downloaded."));
    bar->show_plan(plan);
    summary->setText(
        tr("About %1 of the %2 that a device can give, with sharding %3 in %4.")
            .arg(size_in_words(plan["memory_bytes_per_device"]), size_in_words(plan["memory_bytes_available"]),
                 QLocale().quoteString(choice_name(plan["sharding"])), qt(plan["precision"].get<std::string>())));
  };
  connect(cards, &QLineEdit::textChanged, &check_, &LiveCheck::plan_for);
  cards->setText(check_.cards());
  connect(&check_, &LiveCheck::changed, this, show);
  connect(&machines_, &Machines::answer_changed, this, show);
  show();
}

/// A button for whichever the estimate is waiting for.
void DevicesPage::add_next_steps(QBoxLayout* parent) {
  QPushButton* data = button(tr("Go to Data"), "data_for_estimate");
  QPushButton* download = button(tr("Download the model"), "model_for_estimate");
  for (QPushButton* step : {data, download}) parent->addWidget(step, 0, Qt::AlignLeft);
  const auto show = [this, data, download] {
    const bool lacks_data = !draft_.config().find(options::train) || has_errors(findings_of_step(draft_, Step::data));
    data->setVisible(lacks_data);
    download->setVisible(!lacks_data && check_.needs_download() && !check_.downloading().is_busy());
  };
  connect(data, &QPushButton::clicked, this, &DevicesPage::data_wanted);
  connect(download, &QPushButton::clicked, &check_, &LiveCheck::download);
  connect(&check_, &LiveCheck::changed, this, show);
  connect(&draft_, &Draft::findings_changed, this, show);
  show();
}

void DevicesPage::showEvent(QShowEvent* /*event*/) { machines_.look(); }

void DevicesPage::show_devices() {
  // Those of a cluster's login node are not what a job gets.
  const Json devices = machines_.submits_to_slurm() ? Json() : value_or(machines_.answer(), "devices", Json());
  QStringList names;
  for (const Json& device : devices) names << qt(fill_in("{device} {name}", device));
  if (std::exchange(listed_, names) != names) {
    clear(grid_);
    cards_.clear();
    for (const Json& device : devices) add_device(device, devices.size() <= 4 ? 2 : 3);
  }
  for (size_t i = 0; i < cards_.size(); ++i) {
    const double free = devices[i].at("memory_free_bytes");
    cards_[i].used->setValue(
        static_cast<int>(100 - 100 * free / std::max(devices[i].at("memory_total_bytes").get<double>(), 1.0)));
    cards_[i].detail->setText(describe_use(devices[i]));
  }
  show_choice();
}

bool DevicesPage::asks_slurm_for_cpu() const {
  const auto devices = draft_.config().find(options::worker_devices);
  return machines_.submits_to_slurm() && devices && std::ranges::count(*devices, "cpu") > 0;
}

QString DevicesPage::describe_devices() const {
  if (machines_.answer().is_null()) return tr("Looking for devices…");
  if (asks_slurm_for_cpu()) return tr("This set-up names CPU workers, so its job gets no GPU.");
  if (machines_.submits_to_slurm())
    return tr("Slurm chooses the devices when the job starts. Checks, audits and Try it use the login node.");
  if (cards_.empty()) return {};
  return cards_.size() == 1
             ? tr("No NVIDIA GPU was found. On a CPU, one worker is usually the fastest, since it uses every core.")
             : tr("Each GPU gets one worker. GPUs and CPU workers cannot be mixed.");
}

void DevicesPage::add_device(const Json& device, int columns) {
  const QString id = qt(device.at("device").get<std::string>());
  const QString name = qt(device.at("name").get<std::string>());
  const bool cpu = id == "cpu";
  const Card card{new QCheckBox((cpu ? "CPU" : "GPU " + id.section(':', 1)) + " · " + name), new QProgressBar,
                  new ElidedLabel("caption")};
  card.box->setObjectName(id);
  card.box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  card.detail->setObjectName(id + "_detail");
  card.used->setTextVisible(false);
  card.used->setAccessibleName(tr("Memory"));
  connect(card.box, &QCheckBox::clicked, this, cpu ? &DevicesPage::choose_cpu : &DevicesPage::choose_gpus);
  QHBoxLayout* top = row();
  top->addWidget(card.box, 1);
  if (cpu) {
    cpu_workers_ = new QSpinBox;
    cpu_workers_->setObjectName("cpu_workers");
    cpu_workers_->setAccessibleName(tr("Workers"));
    cpu_workers_->setRange(1, 64);
    connect(cpu_workers_, &QSpinBox::valueChanged, this, &DevicesPage::choose_cpu);
    top->addWidget(label(tr("Workers"), "muted"));
    top->addWidget(cpu_workers_);
  }
  QFrame* framed = frame("card");
  QVBoxLayout* inside = column(framed, "gap", "pad");
  inside->addLayout(top);
  inside->addWidget(card.used);
  inside->addWidget(card.detail);
  const auto place = static_cast<int>(cards_.size());
  grid_->addWidget(framed, place / columns, place % columns);
  cards_.push_back(card);
}

void DevicesPage::show_choice() {
  note_->setText(describe_devices());
  note_->setVisible(!note_->text().isEmpty());
  job_devices_->setVisible(asks_slurm_for_cpu());
  if (cards_.empty()) return;
  auto chosen = draft_.config().find(options::worker_devices);
  // Until pre-flight has chosen among the GPUs, all are in the running.
  if (const Json& plan = check_.plan(); !chosen && !plan.is_null() && !plan["device_choices"].empty())
    chosen = plan["devices"].get<std::vector<std::string>>();
  const auto workers_on = [&](const Card& card) {
    return chosen ? static_cast<int>(std::count(chosen->begin(), chosen->end(), card.box->objectName().toStdString()))
                  : static_cast<int>(&card != &cards_.back() || cards_.size() == 1);
  };
  for (const Card& card : cards_) card.box->setChecked(workers_on(card) > 0);
  const QSignalBlocker quiet(cpu_workers_);
  cpu_workers_->setValue(std::max(workers_on(cards_.back()), 1));
}

void DevicesPage::choose_gpus() {
  std::vector<std::string> devices;
  for (const Card& card : std::span(cards_).first(cards_.size() - 1)) {
    if (card.box->isChecked()) devices.push_back(card.box->objectName().toStdString());
  }
  if (devices.empty()) return choose_cpu();
  draft_.set(options::worker_devices, devices);
}

void DevicesPage::choose_cpu() {
  const bool turned_off = sender() == cards_.back().box && !cards_.back().box->isChecked();
  draft_.set(options::worker_devices,
             turned_off ? Json() : Json(std::vector<std::string>(cpu_workers_->value(), "cpu")));
}

}  // namespace fettle::ui
