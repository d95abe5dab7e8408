#include "ui/pages/machines/slurm_form.h"

#include <QScopedValueRollback>

#include "ui/models/format.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {
namespace {

/// Such as "gpu · 4 × a100 · up to 48 h".
QString describe_partition(const Json& partition) {
  const auto at = [&](const char* key) { return value_or(partition, key, Json()); };
  QStringList parts = {qt(as_cell(at("name")))};
  if (at("gpus").is_number() && at("gpus") > 0) {
    const bool names_card = at("gpu").is_string() && at("gpu") != "";
    parts << number(at("gpus").get<double>()) + " × " + (names_card ? qt(as_cell(at("gpu"))) : "GPU");
  }
  if (at("minutes").is_number())
    parts << SlurmForm::tr("up to %1").arg(duration_in_words(60 * at("minutes").get<double>()));
  return parts.join(" · ");
}

}  // namespace

SlurmForm::SlurmForm(Machines& machines) : machines_(machines) {
  submits_->setObjectName("slurm_submits");
  partition_->setObjectName("slurm_partition");
  gpus_->setObjectName("slurm_gpus");
  gpus_->setRange(0, HostEntry::most_gpus);
  gpu_gb_->setObjectName("slurm_gpu_memory");
  gpu_gb_->setRange(0, HostEntry::most_gpu_gb);
  gpu_gb_->setSpecialValueText(tr("Not known"));
  gpu_gb_->setToolTip(tr("The memory plan on this page uses it. The run itself plans for the cards that it gets."));
  minutes_->setObjectName("slurm_minutes");
  minutes_->setRange(HostEntry::least_minutes, HostEntry::most_minutes);
  minutes_->setToolTip(tr("Shortly before this limit, the run saves and joins the queue again."));
  account_->setObjectName("slurm_account");
  account_->setPlaceholderText(tr("Your default"));
  for (QWidget* field : std::initializer_list<QWidget*>{partition_, gpus_, gpu_gb_, minutes_, account_})
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  QHBoxLayout* line = row(fields_);
  line->addLayout(captioned(tr("Partition"), partition_), 5);
  line->addLayout(captioned(tr("GPUs"), gpus_), 1);
  line->addLayout(captioned(tr("GB per GPU"), gpu_gb_), 2);
  line->addLayout(captioned(tr("Time limit in minutes"), minutes_), 2);
  line->addLayout(captioned(tr("Account"), account_), 2);
  QVBoxLayout* inside = column(this, "tight");
  inside->addWidget(submits_);
  inside->addWidget(fields_);
  hide();

  connect(submits_, &QCheckBox::toggled, this, &SlurmForm::store);
  connect(partition_, &QComboBox::currentIndexChanged, this, &SlurmForm::store);
  for (const QSpinBox* box : {gpus_, gpu_gb_, minutes_}) connect(box, &QSpinBox::valueChanged, this, &SlurmForm::store);
  connect(account_, &QLineEdit::textEdited, this, &SlurmForm::store);
  connect(&machines, &Machines::answer_changed, this, &SlurmForm::refresh);
}

void SlurmForm::refresh() {
  const Json now = Json::array({machines_.chosen().toStdString(), machines_.partitions()});
  if (std::exchange(shown_, now) != now) fill();
  setVisible(!machines_.partitions().is_null());
}

void SlurmForm::fill() {
  const QScopedValueRollback quiet(filling_, true);
  const HostEntry entry = machines_.chosen_entry();
  partition_->clear();
  partition_->addItem(tr("The cluster's default"), QString());
  for (const Json& partition : machines_.partitions()) {
    partition_->addItem(describe_partition(partition), qt(as_cell(value_or(partition, "name", Json()))));
    if (value_or(partition, "default", Json()) == true)
      partition_->setItemText(0, tr("Default: %1").arg(describe_partition(partition)));
  }
  if (partition_->findData(qt(entry.partition)) < 0) partition_->addItem(qt(entry.partition), qt(entry.partition));
  partition_->setCurrentIndex(partition_->findData(qt(entry.partition)));
  submits_->setChecked(entry.slurm);
  fields_->setVisible(entry.slurm);
  gpus_->setValue(entry.gpus);
  gpu_gb_->setValue(entry.gpu_gb);
  minutes_->setValue(entry.minutes);
  account_->setText(qt(entry.account));
}

void SlurmForm::store() {
  if (filling_) return;
  HostEntry entry = machines_.chosen_entry();
  entry.slurm = submits_->isChecked();
  entry.partition = partition_->currentData().toString().toStdString();
  entry.gpus = gpus_->value();
  entry.gpu_gb = gpu_gb_->value();
  entry.minutes = minutes_->value();
  entry.account = account_->text().trimmed().toStdString();
  fields_->setVisible(entry.slurm);
  machines_.change_chosen(entry);
}

}  // namespace fettle::ui
