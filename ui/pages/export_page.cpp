#include "ui/pages/export_page.h"

#include <QClipboard>
#include <QGuiApplication>

#include "ui/models/format.h"
#include "ui/widgets/kept_values.h"

namespace fettle::ui {

ExportPage::ExportPage(Draft& draft) : draft_(draft) {
  QVBoxLayout* page = page_column(this, tr("Launch scripts"),
                                  tr("A folder that trains this set-up on a cluster, with the data and the label edits "
                                     "in it. To convert a trained model, open its run's Use tab."));
  QVBoxLayout* settings = add_card(page);
  add_settings(settings);
  settings->addWidget(findings_);
  QPushButton* copy = button(tr("Copy"), "copy_export");
  files_->setDrawBase(false);
  files_->setExpanding(false);
  files_->setAccessibleName(tr("Files"));
  note_->setObjectName("export_note");
  text_->setLineWrapMode(QPlainTextEdit::NoWrap);
  QHBoxLayout* top = row();
  top->addWidget(files_);
  top->addWidget(note_, 1);
  top->addWidget(copy);
  top->addWidget(save_);
  QVBoxLayout* card = add_card(page, {}, 1);
  card->addLayout(top);
  card->addWidget(text_, 1);

  connect(files_, &QTabBar::currentChanged, this, [this](int index) {
    set_text(text_,
             export_ && index >= 0 && index < std::ssize(export_->files) ? qt(export_->files[index].text) : QString());
  });
  connect(copy, &QPushButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(text_->toPlainText()); });
  connect(save_, &QPushButton::clicked, this, [this] {
    ask_for_path(
        this, PathKind::new_file, {}, [this](const QString& path) { save(path); },
        name_after(qt(draft_.config().find(options::train).value_or("")), "-launch"));
  });
  connect(&draft, &Draft::config_changed, this, &ExportPage::preview);
}

void ExportPage::add_settings(QBoxLayout* parent) {
  kind_->setObjectName("export_kind");
  kind_->addItems({tr("Shell script"), "torchrun", "Slurm", "Kubernetes PyTorchJob", "Kubernetes TrainJob", "DeepSpeed",
                   "Accelerate"});
  nodes_->setRange(1, 1024);
  gpus_->setRange(0, 128);
  gpus_->setSpecialValueText(tr("As chosen here"));
  minutes_->setRange(2, 100000);
  minutes_->setValue(ExportSettings().minutes);
  image_->setText(qt(ExportSettings().image));
  QHBoxLayout* fields = row(nullptr, "pad");
  for (const auto& [caption, field] :
       std::initializer_list<std::pair<QString, QWidget*>>{{tr("For"), kind_},
                                                           {tr("Machines"), nodes_},
                                                           {tr("GPUs per machine"), gpus_},
                                                           {tr("Time limit in minutes"), minutes_},
                                                           {tr("Container image"), image_}}) {
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    fields->addLayout(captioned(caption, field), 1);
  }
  parent->addLayout(fields);
  keep_value(kind_, "export/kind");
  keep_value(nodes_, "export/nodes");
  keep_value(gpus_, "export/gpus");
  keep_value(minutes_, "export/minutes");
  keep_value(image_, "export/image");
  connect(kind_, &QComboBox::currentIndexChanged, this, &ExportPage::preview);
  connect(image_, &QLineEdit::textChanged, this, &ExportPage::preview);
  for (QSpinBox* box : {nodes_, gpus_, minutes_}) connect(box, &QSpinBox::valueChanged, this, &ExportPage::preview);
}

void ExportPage::showEvent(QShowEvent* /*event*/) { preview(); }

void ExportPage::preview() {
  if (!isVisible()) return;
  const ExportSettings settings{export_kinds.at(kind_->currentIndex()), nodes_->value(), gpus_->value(),
                                minutes_->value(), image_->text().toStdString()};
  for (QSpinBox* box : {nodes_, gpus_}) box->setEnabled(settings.kind != "shell" && settings.kind != "deepspeed");
  minutes_->setEnabled(settings.kind == "slurm");
  image_->setEnabled(settings.is_for_kubernetes());
  token_.renew();
  const auto make = [this, settings, config = draft_.config(), token = token_]() -> Continuation {
    std::shared_ptr<const Export> exported;
    Findings found;
    collect(found, [&] { found = (exported = std::make_shared<const Export>(config, settings))->findings; });
    return [this, token, exported, found] {
      if (!token.is_cancelled()) show_export(exported, found);
    };
  };
  in_background(this, make, {}, TaskQueue::in_order);
}

void ExportPage::show_export(const std::shared_ptr<const Export>& exported, const Findings& findings) {
  while (files_->count() > 0) files_->removeTab(0);
  export_ = exported;
  for (const ExportedFile& file : exported ? exported->files : std::vector<ExportedFile>())
    files_->addTab(qt(file.name));
  findings_->set_findings(findings);
  save_->setEnabled(exported != nullptr);
  note_->clear();
}

void ExportPage::save(const QString& path) {
  note_->setText(tr("Saving…"));
  const auto write = [this, exported = export_, path]() -> Continuation {
    if (exported) exported->write_to(path.toStdString());
    return [this, path] { note_->setText(tr("Saved to %1").arg(path)); };
  };
  in_background(this, write, [this](const Findings& errors) { show_export(export_, errors); });
}

}  // namespace fettle::ui
