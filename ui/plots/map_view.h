#pragma once

#include <QImage>
#include <QWidget>

#include "ui/models/map_colours.h"

namespace fettle::ui {

/// The colour of a group of points, in the present theme.
QColor colour_of(const MapColours::Group& group);

/// Points by the hundred thousand. Dragging draws a lasso; with Shift or another button it pans, and the wheel zooms.
/// The points are written straight into an image, which hovering and the lasso only draw over.
class MapView : public QWidget {
  Q_OBJECT

 public:
  MapView();

  /// Other points bring the whole map back into view. The colours must be for these points.
  void show_points(std::shared_ptr<const std::vector<MapPoint>> points, std::shared_ptr<const MapColours> colours);
  /// The others fade. `origin` gets a ring, unless it is -1.
  void set_selection(const std::vector<int64_t>& points, int64_t origin = -1);
  void show_all();
  /// Where a point is in the widget.
  QPointF place_of(int64_t point) const;

 Q_SIGNALS:
  /// -1 for none.
  void hovered(int64_t point);
  /// By a lasso or a click. With `adds`, Ctrl was held.
  void chosen(const std::vector<int64_t>& points, bool adds);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void leaveEvent(QEvent* event) override;

 private:
  /// Pixels for the map's side.
  double scale() const;
  QPointF place_of(MapPoint point) const;
  void zoom_at(QPointF place, double factor);
  void pan_by(QPointF pixels);
  void redraw();
  void draw_points();
  void draw_names();
  int64_t point_near(QPointF place) const;
  std::vector<int64_t> points_in_lasso() const;
  void hover(int64_t point);

  std::shared_ptr<const std::vector<MapPoint>> points_;
  std::shared_ptr<const MapColours> colours_;
  std::vector<uint8_t> selected_;  ///< For each point; empty without a selection.
  int64_t origin_ = -1;
  int64_t hovered_ = -1;
  QPointF centre_ = {0.5, 0.5};
  double zoom_ = 1;
  QImage image_;
  bool is_drawn_ = false;
  QPolygonF lasso_;
  std::optional<QPointF> panned_from_;
};

}  // namespace fettle::ui
