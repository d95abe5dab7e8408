#include "ui/pages/use/convert_card.h"

#include <QDesktopServices>
#include <QUrl>

#include "ui/models/background.h"
#include "ui/models/format.h"
#include "ui/models/last_part.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

struct FormatWords {
  QString title;
  QString purpose;
};

FormatWords words_of_format(const QString& name) {
  const std::map<QString, FormatWords> known = {
      {"onnx", {"ONNX", FormatRow::tr("For ONNX Runtime and Optimum")}},
      {"onnx-int8", {FormatRow::tr("ONNX, 8 bits"), FormatRow::tr("Smaller, with rounded weights")}},
      {"gguf", {"GGUF", FormatRow::tr("For llama.cpp and Ollama")}},
      {"gguf-q8", {FormatRow::tr("GGUF, 8 bits"), FormatRow::tr("Smaller, with rounded weights")}}};
  return known.contains(name) ? known.at(name) : FormatWords{name, {}};
}

QString agreement_in_words(const Json& check) {
  const double agreement = check.at("agreement");
  // Rounded down, so that only full agreement reads as 100 %.
  const QString share = number(std::floor(1000 * agreement + 1e-6) / 10, agreement < 1 ? 1 : 0);
  const QString rows = number(check.at("rows").get<double>());
  const std::map<std::string, QString> by_unit = {{"tokens", FormatRow::tr("%1 % of the tokens agree, in %2 rows")},
                                                  {"vectors", FormatRow::tr("%1 % of the vectors agree, in %2 rows")}};
  const auto pattern = by_unit.find(check.at("unit").get<std::string>());
  return (pattern != by_unit.end() ? pattern->second : FormatRow::tr("%1 % of %2 answers agree")).arg(share, rows);
}

QString check_in_words(const Json& check, const QString& format) {
  const QString runtime = format.startsWith("onnx") ? "ONNX Runtime" : "llama.cpp";
  const QString version = qt(value_or<std::string>(check, "runtime_version", ""));
  QString words = check.at("runtime") == "fettle"
                      ? FormatRow::tr("Checked by running the written weights in Fettle, and not in %1.").arg(runtime)
                      : FormatRow::tr("Checked in %1.").arg((runtime + ' ' + version).trimmed());
  if (const Json difference = value_or(check, "largest_difference", Json()); difference.is_number())
    words += ' ' + FormatRow::tr("Scores differ by at most %1.").arg(short_number(difference.get<double>(), 2));
  return words;
}

}  // namespace

FormatRow::FormatRow(QString run, const Json& format, JobList& jobs)
    : run_(std::move(run)),
      format_(qt(format.at("name").get<std::string>())),
      job_(jobs, "convert to " + format_ + ' ' + run_),
      convert_(button(tr("Convert…"), qPrintable("convert_" + format_))) {
  const FormatWords words = words_of_format(format_);
  title_->setText(words.title);
  convert_->setAccessibleName(tr("Convert to %1").arg(words.title));
  QVBoxLayout* names = column(nullptr, nullptr);
  names->addWidget(title_);
  const QString size = size_in_words(value_or<uint64_t>(format, "bytes", 0));
  names->addWidget(paragraph(words.purpose + " · " + tr("about %1").arg(size), "caption"));
  QHBoxLayout* line = row();
  line->addLayout(names, 1);
  line->addWidget(convert_);

  outcome_->setObjectName(format_ + "_outcome");
  outdated_->setObjectName(format_ + "_outdated");
  check_->setObjectName(format_ + "_check");
  QVBoxLayout* texts = column(nullptr, nullptr);
  texts->addWidget(outcome_);
  texts->addWidget(check_);
  QHBoxLayout* report = row(report_, "gap", "gap");
  report->addWidget(new IconView(Theme::icon("done", "accent")), 0, Qt::AlignTop);
  report->addLayout(texts, 1);
  report->addWidget(folder_);
  QVBoxLayout* inside = column(this, "tight");
  inside->addLayout(line);
  for (QWidget* part : std::initializer_list<QWidget*>{progress_, report_, outdated_, findings_})
    inside->addWidget(part);

  progress_->follow(job_);
  connect(convert_, &QPushButton::clicked, this, [this] {
    ask_for_path(
        this, PathKind::new_file, {}, [this](const QString& out) { start(out); }, last_part(run_) + '-' + format_);
  });
  connect(folder_, &QPushButton::clicked, this,
          [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder_->property("path").toString())); });
  connect(&job_, &JobWatch::state_changed, this, &FormatRow::show_job);
}

void FormatRow::start(const QString& out) {
  const Json args = {
      {"run", last_part(run_).toStdString()}, {"format", title_->text().toStdString()}, {"out", out.toStdString()}};
  job_.start({TR("Convert {run} to {format}"), TR("Saved to {out}"), args, out},
             {{"convert", run_, "--to", format_, "--out", out}});
}

void FormatRow::show_job() {
  BackgroundJob* job = job_.job();
  convert_->setEnabled(!job_.is_busy());
  findings_->set_findings(job != nullptr ? job->findings() : Findings());
  report_->hide();
  outdated_->hide();
  if (job == nullptr || job->state() != BackgroundJob::State::done) return;
  // From the folder, so that it shows after a restart too, and only while the files are there.
  const fs::path folder = job->output().toStdString();
  in_background(this, [this, job = QPointer(job), folder, run = run_.toStdString()]() -> Continuation {
    const fs::path file = folder / "conversion.json";
    // The run may have been resumed or calibrated since.
    const bool is_outdated = fs::last_write_time(file) < fs::last_write_time(RunFolder(run).model() / "config.json");
    return [this, job, is_outdated, report = read_json(file)] {
      if (job && job == job_.job()) is_outdated ? outdated_->show() : show_report(report);
    };
  });
}

void FormatRow::show_report(const Json& report) {
  try {
    const Json& check = report.at("check");
    outcome_->setText(size_in_words(report.at("bytes").get<uint64_t>()) + " · " + agreement_in_words(check));
    check_->setText(check_in_words(check, format_));
  } catch (const Json::exception&) {
    return;  // Someone has edited the file.
  }
  const QString folder = job_.job()->output();
  folder_->setProperty("path", folder);
  report_->setToolTip(as_tooltip(folder));
  report_->show();
  Q_EMIT converted(title_->text(), folder);
}

ConvertCard::ConvertCard(const QString& run, JobList& jobs) {
  setProperty("role", "card");
  note_->setObjectName("convert_note");
  QVBoxLayout* heading = column(nullptr, "tight");
  heading->addWidget(label(tr("Convert"), "heading"));
  heading->addWidget(note_);
  QVBoxLayout* inside = column(this, "gap", "pad");
  inside->addLayout(heading);
  inside->addLayout(rows_);
  inside->addWidget(findings_);
  connect(jobs.host().run({{"convert", run, "--list"}}, this), &FettleCommand::answered, this,
          [this, run, &jobs](const Json& answer) { show_formats(run, answer, jobs); });
}

void ConvertCard::show_formats(const QString& run, const Json& answer, JobList& jobs) {
  Findings refusals = answer.at("findings");
  for (const Json& format : value_or(answer, "formats", Json::array())) {
    if (const Json refusal = value_or(format, "refusal", Json()); !refusal.is_null()) {
      // A format's kinds are mostly refused for the same reason.
      if (refusals.empty() || refusal.at("code") != refusals.back().code) refusals.push_back(refusal.get<Finding>());
      continue;
    }
    auto* entry = new FormatRow(run, format, jobs);
    connect(entry, &FormatRow::converted, this, &ConvertCard::converted);
    rows_->addWidget(entry);
  }
  note_->setText(rows_->count() == 0 ? tr("No format can hold this model. It can still be served and uploaded.")
                                     : tr("Fettle checks that the converted model answers as this one does."));
  if (rows_->count() == 0) findings_->set_findings(refusals);
}

}  // namespace fettle::ui
