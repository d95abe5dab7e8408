#include "ui/pages/use/upload_card.h"

#include "ui/models/format.h"
#include "ui/widgets/reveal.h"
#include "ui/widgets/tables.h"

namespace fettle::ui {

UploadCard::UploadCard(const QString& run, JobList& jobs)
    : host_(jobs.host()), job_(jobs, "upload " + run), table_(table_view(&files_, "upload_files", tr("Files"))) {
  setProperty("role", "card");
  QVBoxLayout* heading = column(nullptr, "tight");
  heading->addWidget(label(tr("Upload to the Hub"), "heading"));
  heading->addWidget(paragraph(tr("Nothing is sent until you have seen the files and pressed Upload."), "caption"));
  QVBoxLayout* inside = column(this, "gap", "pad");
  inside->addLayout(heading);
  add_fields(inside, run);

  summary_->setObjectName("upload_summary");
  done_->setObjectName("uploaded");
  done_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  table_->horizontalHeader()->hide();
  QHBoxLayout* confirm = row();
  confirm->addWidget(summary_, 1);
  confirm->addWidget(upload_);
  QVBoxLayout* planned = column(planned_);
  planned_->setFocusProxy(table_);
  planned->addWidget(table_);
  planned->addLayout(confirm);
  for (QWidget* part : std::initializer_list<QWidget*>{findings_, planned_, progress_, done_}) inside->addWidget(part);
  inside->addStretch();

  progress_->follow(job_);
  connect(upload_, &QPushButton::clicked, this, &UploadCard::upload);
  connect(&job_, &JobWatch::state_changed, this, &UploadCard::show_job);
  show_job();
}

void UploadCard::add_fields(QBoxLayout* parent, const QString& run) {
  source_->setObjectName("upload_source");
  source_->setAccessibleName(tr("What to upload"));
  source_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  source_->addItem(tr("The model"), run);
  repository_->setObjectName("upload_repository");
  repository_->setPlaceholderText(tr("Repository: name, or owner/name"));
  repository_->setAccessibleName(repository_->placeholderText());
  public_->setObjectName("upload_public");
  auto* grid = new QGridLayout(fields_);
  grid->setContentsMargins({});
  grid->setSpacing(theme().size("gap"));
  grid->addWidget(repository_, 0, 0);
  grid->addWidget(source_, 0, 1);
  grid->addWidget(public_, 1, 0);
  grid->addWidget(list_, 1, 1);
  grid->setColumnStretch(0, 1);
  parent->addWidget(fields_);
  connect(source_, &QComboBox::currentIndexChanged, this, &UploadCard::forget_plan);
  connect(repository_, &QLineEdit::textChanged, this, &UploadCard::forget_plan);
  connect(public_, &QCheckBox::toggled, this, &UploadCard::forget_plan);
  connect(repository_, &QLineEdit::returnPressed, list_, &QPushButton::click);
  connect(list_, &QPushButton::clicked, this, [this] { listing_ ? forget_plan() : list_files(); });
}

void UploadCard::offer_folder(const QString& title, const QString& folder) {
  if (source_->findText(title) < 0) source_->addItem(title);
  source_->setItemData(source_->findText(title), folder);
  if (source_->currentText() == title && !job_.is_busy()) forget_plan();
}

QStringList UploadCard::command() const {
  // No repository's name starts with a dash, and this one must not be read as a flag.
  const QString name = repository_->text().trimmed();
  QStringList arguments = {"upload", source_->currentData().toString(), name.startsWith('-') ? ' ' + name : name};
  if (public_->isChecked()) arguments << "--public";
  return arguments;
}

void UploadCard::list_files() {
  forget_plan();
  list_->setText(tr("Cancel"));
  listing_ = host_.run({command() << "--list"}, this);
  connect(listing_, &FettleCommand::answered, this, [this](const Json& plan) {
    std::exchange(listing_, nullptr)->deleteLater();
    show_plan(plan);
  });
}

void UploadCard::show_plan(const Json& plan) {
  constexpr size_t most_rows_shown = 12;
  forget_plan();
  const Findings found = plan.at("findings");
  findings_->set_findings(found);
  const Json files = value_or(plan, "files", Json::array());
  if (files.empty()) return;
  plan_ = plan;
  const auto cell = [files](int row, int column) {
    return column == 0 ? qt(as_cell(files[row].at("path"))) : size_in_words(files[row].at("bytes").get<uint64_t>());
  };
  files_.fill({tr("File"), tr("Size")}, files.size(), cell, 1);
  table_->horizontalHeader()->setStretchLastSection(false);
  table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
  table_->setFixedHeight(table_->rowHeight(0) * static_cast<int>(std::min(files.size(), most_rows_shown)));
  const QString pattern = value_or(plan, "private", true) ? tr("%1 will go to %2, which is private.")
                                                          : tr("%1 will go to %2, which anyone can read.");
  summary_->setText(pattern.arg(size_in_words(plan.at("bytes").get<uint64_t>()),
                                qt(value_or(plan, "repository", repository_->text().toStdString()))));
  upload_->setEnabled(!has_errors(found));
  planned_->show();
  reveal(planned_);
}

void UploadCard::forget_plan() {
  delete listing_;
  plan_ = nullptr;
  planned_->hide();
  done_->hide();
  findings_->set_findings({});
  list_->setText(tr("Show the files"));
  list_->setEnabled(!repository_->text().trimmed().isEmpty());
}

void UploadCard::upload() {
  if (plan_.is_null()) return;
  const Json args = {{"repository", plan_.at("repository")}, {"url", plan_.at("url")}};
  job_.start({TR("Upload to {repository}"), TR("Uploaded to {url}"), args}, {command() << "--yes"});
}

void UploadCard::show_job() {
  forget_plan();
  const BackgroundJob* job = job_.job();
  fields_->setEnabled(!job_.is_busy());
  if (job == nullptr) return;
  findings_->set_findings(job->findings());
  done_->setText(job->state() == BackgroundJob::State::cancelled ? tr("The upload was cancelled.") : job->result());
  done_->setVisible(!done_->text().isEmpty());
}

}  // namespace fettle::ui
