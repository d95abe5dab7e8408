#pragma once

#include <QTimer>

#include "core/map/layout.h"
#include "ui/models/text_vectors.h"

namespace fettle::ui {

using SharedPoints = std::shared_ptr<const std::vector<MapPoint>>;

/// Where each of the draft's texts lies on the map. It is laid out in the background, when a page first asks for it.
class DataMap : public QObject {
  Q_OBJECT

 public:
  explicit DataMap(TextVectors& vectors);
  ~DataMap() override { token_.renew(); }

  /// Does nothing if it has been tried for these vectors.
  void prepare();
  void try_again();
  /// Null until they are there.
  const SharedPoints& points() const { return points_; }
  const Findings& errors() const { return errors_; }

  bool is_busy() const { return ticker_.isActive(); }
  Json progress() const;
  void cancel() { end({}); }

 Q_SIGNALS:
  void state_changed();
  void progressed(const fettle::Json& progress);

 private:
  void end(const Findings& errors);

  TextVectors& vectors_;
  std::shared_ptr<const Vectors> tried_for_;
  SharedPoints points_;
  Findings errors_;
  std::shared_ptr<std::atomic<int>> per_cent_ = std::make_shared<std::atomic<int>>(0);
  QTimer ticker_;
  CancellationToken token_;
};

}  // namespace fettle::ui
