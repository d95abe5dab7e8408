#pragma once

#include <QStringList>

namespace fettle::ui {

/// The name at the end of a path or of a Hub name, whether or not a slash follows it.
inline QString last_part(const QString& path) { return path.section('/', -1, -1, QString::SectionSkipEmpty); }

/// The same for a model. That of a run in a folder of runs goes by the run's name, since each is called "model".
inline QString model_part(const QString& name) {
  const QStringList parts = name.split('/', Qt::SkipEmptyParts);
  const qsizetype count = parts.size();
  return count > 2 && parts.last() == "model" && parts[count - 3] == "runs" ? parts[count - 2] : last_part(name);
}

}  // namespace fettle::ui
