#pragma once

#include <QColor>
#include <QIcon>
#include <QObject>

#include "core/base/finding.h"
#include "core/runs/events.h"

namespace fettle::ui {

/// The colours, spacing and type sizes of `resources/theme.json`, applied to the whole application.
class Theme : public QObject {
  Q_OBJECT

 public:
  bool is_dark() const { return dark_; }
  void set_dark(bool dark);

  QColor colour(const char* name) const;
  /// A device keeps the colour of its rank everywhere.
  QColor series(size_t index) const;
  int size(const char* name) const;
  /// An SVG icon in a named colour. It follows the theme when that changes.
  static QIcon icon(const QString& name, const char* colour = "muted");
  static QIcon icon(Severity severity);
  static QIcon icon(RunStatus status);
  /// For a legend.
  static QIcon dot(const QColor& colour);

 Q_SIGNALS:
  void changed();

 private:
  Theme();
  friend Theme& theme();

  Json values_;
  bool dark_ = false;
};

Theme& theme();

}  // namespace fettle::ui
