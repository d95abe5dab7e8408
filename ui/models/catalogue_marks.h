#pragma once

#include "ui/backend/host.h"

namespace fettle::ui {

/// Which of the recommended models fit, as `fettle models` says. It asks again only when something that counts changes.
class CatalogueMarks : public QObject {
  Q_OBJECT

 public:
  explicit CatalogueMarks(Host& host) : host_(host) {}

  /// `cards` is such as "2x12GB", or empty for the config's own devices.
  void update(const Config& config, const QString& cards);
  /// The next `update` asks again.
  void forget();
  /// The model's entry in the answer; null while there is none.
  Json of(const std::string& name) const;

 Q_SIGNALS:
  void changed();

 private:
  Host& host_;
  QPointer<FettleCommand> command_;
  QStringList asked_;
  Json models_;
};

}  // namespace fettle::ui
