#include "ui/pages/run/report_button.h"

#include <QDesktopServices>
#include <QMenu>
#include <QUrl>

#include "ui/models/format.h"
#include "ui/models/last_part.h"
#include "ui/widgets/path_dialog.h"

namespace fettle::ui {

ReportButton::ReportButton(const RunFolder& run, JobList& jobs)
    : QPushButton(tr("Report…")), run_(qt(run.path().string())), job_(jobs, "report " + run_) {
  setObjectName("report");
  setToolTip(tr("Save the data's outline, the settings, the curves and the scores as one HTML file."));
  connect(this, &QPushButton::clicked, this, &ReportButton::offer_choices);
  connect(&job_, &JobWatch::answered, this, [this] {
    const bool saved = job_.job()->state() == BackgroundJob::State::done;
    Q_EMIT finished(saved ? Findings() : job_.job()->findings());
    if (saved) QDesktopServices::openUrl(QUrl::fromLocalFile(job_.job()->output()));
  });
}

void ReportButton::offer_choices() {
  auto* menu = new QMenu(this);
  menu->setObjectName("report_choices");
  menu->setAttribute(Qt::WA_DeleteOnClose);
  menu->addAction(tr("Without any of the texts…"), this, [this] { save(false); })->setObjectName("report_plain");
  menu->addAction(tr("With examples of mistakes…"), this, [this] { save(true); })->setObjectName("report_examples");
  menu->popup(mapToGlobal(rect().bottomLeft()));
}

void ReportButton::save(bool with_examples) {
  const auto start = [this, with_examples](const QString& out) {
    QStringList arguments = {"report", run_, "--out", out};
    if (with_examples) arguments << "--examples";
    const Json args = {{"run", last_part(run_).toStdString()}, {"out", out.toStdString()}};
    job_.start({TR("Report on {run}"), TR("Saved to {out}"), args, out}, {arguments});
  };
  ask_for_path(this, PathKind::new_file, "HTML (*.html)", start, last_part(run_) + "-report.html");
}

}  // namespace fettle::ui
