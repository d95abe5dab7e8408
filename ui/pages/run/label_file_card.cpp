#include "ui/pages/run/label_file_card.h"

#include <QFileInfo>

#include "ui/models/format.h"

namespace fettle::ui {

LabelFileCard::LabelFileCard(const RunFolder& run, JobList& jobs, Output output)
    : run_(qt(run.path().string())), labels_(output == Output::labels), job_(jobs, "label " + run_) {
  QVBoxLayout* card = add_card(column(this));
  QPushButton* choose = button(labels_ ? tr("Label a file…") : tr("Answer a file…"), "label_file");
  QHBoxLayout* line = row(nullptr, "pad");
  line->addWidget(choose);
  line->addWidget(keep_, 1);
  card->addLayout(line);
  for (QWidget* part : std::initializer_list<QWidget*>{progress_, done_, findings_}) card->addWidget(part);
  done_->setObjectName("labelled");
  keep_->setObjectName("keep_columns");
  keep_->setChecked(true);
  keep_->setToolTip(tr("Every column stays as it is, and the model's answers are added after them."));

  progress_->follow(job_);
  connect(choose, &QPushButton::clicked, this, &LabelFileCard::choose_files);
  connect(&job_, &JobWatch::state_changed, this, &LabelFileCard::show_job);
  show_job();
}

void LabelFileCard::choose_files() {
  ask_for_data(this, [this](const QString& input) {
    // The input's own format comes first, as it loses nothing.
    QStringList filters = {"CSV (*.csv)", "Excel (*.xlsx)", "JSON Lines (*.jsonl)", "Parquet (*.parquet)"};
    const QString ending = '.' + QFileInfo(input).suffix().toLower();
    const QString own = filters.filter('*' + ending + ')').value(0);
    if (!own.isEmpty()) filters.move(filters.indexOf(own), 0);
    ask_for_path(
        this, PathKind::new_file, filters.join(";;"), [this, input](const QString& out) { start(input, out); },
        name_after(input, (labels_ ? "-labelled" : "-answered") + (own.isEmpty() ? ".csv" : ending)));
  });
}

void LabelFileCard::start(const QString& file, const QString& out) {
  const Json args = {{"file", fs::path(file.toStdString()).filename().string()}, {"out", out.toStdString()}};
  QStringList arguments = {"predict", run_, file, "--out", out};
  if (keep_->isChecked()) arguments << "--keep-columns";
  if (flags_) arguments << flags_();
  job_.start({labels_ ? TR("Label {file}") : TR("Answer {file}"), TR("Saved to {out}"), args, out}, {arguments});
}

void LabelFileCard::show_job() {
  const BackgroundJob* job = job_.job();
  findings_->set_findings(job != nullptr ? job->findings() : Findings());
  done_->setText(job != nullptr ? job->result() : QString());
  if (job != nullptr && job->state() == BackgroundJob::State::cancelled)
    done_->setText(tr("Cancelled. Any rows that were done are in %1").arg(job->output()));
  done_->setVisible(!done_->text().isEmpty());
}

}  // namespace fettle::ui
