#include "ui/models/file_scoring.h"

#include <QCryptographicHash>

#include "core/base/environment.h"
#include "ui/models/format.h"
#include "ui/models/last_part.h"

namespace fettle::ui {

fs::path evaluations_folder() { return user_data_folder() / "fettle" / "evaluations"; }

FileScoring::FileScoring(JobList& jobs, const fs::path& parent)
    : JobWatch(jobs, "score into " + qt(parent.string())), parent_(parent) {
  connect(this, &JobWatch::answered, this, [this] {
    job()->state() == BackgroundJob::State::done ? Q_EMIT scored(job()->output()) : Q_EMIT refused(job()->findings());
  });
}

void FileScoring::score(const QString& model, const QString& file, const QStringList& flags) {
  const QByteArray hash = QCryptographicHash::hash((model + '\n' + file).toUtf8(), QCryptographicHash::Sha256);
  const QString out = qt((parent_ / (last_part(file).left(40) + '-' + hash.toHex().left(8)).toStdString()).string());
  Q_EMIT refused({});
  start({TR("Score {file}"),
         TR("{rows} {rows|row was|rows were} scored"),
         {{"file", last_part(file).toStdString()}},
         out},
        {QStringList{"evaluate", model, file, "--out", out} + flags});
}

}  // namespace fettle::ui
