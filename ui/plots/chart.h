#pragma once

#include <QWidget>
#include <cmath>

#include "core/runs/history.h"

class QCustomPlot;
class QCPItemStraightLine;

namespace fettle::ui {

struct Series {
  enum class Look {
    noisy,   ///< A value for every step: drawn faintly, under its running mean.
    marked,  ///< A few values, each with a dot.
    line,
    points,
    dots,  ///< A few values with no line between them.
    rings,
    guide,  ///< Dashed, for what would be ideal.
  };

  QString name;
  const Curve* curve;  ///< Must stay until the chart is given other series.
  Look look;
  size_t colour = 0;
};

/// Curves with a legend, and exact values under the pointer. The wheel zooms, dragging pans, and a double click shows
/// all again. However long a curve is, about as many points are drawn as there are pixels.
class Chart : public QWidget {
  Q_OBJECT

 public:
  /// `empty_text` stands in the middle until there is something to draw.
  Chart(const QString& x_name, const QString& y_name, const QString& empty_text = {});

  /// With `last_step`, x counts steps up to that; else the axis fits the data.
  void show_series(const std::vector<Series>& series, double last_step = 0);
  void set_value_name(const QString& name);
  /// What the values can be. Whatever these are, the axis goes below zero only if a value does.
  void set_value_limits(double lowest, double highest);
  /// From 0, for none, to 1.
  void set_smoothing(double amount);
  void set_logarithmic(bool logarithmic);
  /// Labels the horizontal axis with these names, as far as they fit, in place of numbers.
  void name_places(const std::map<double, QString>& names);
  /// A vertical line that the user can drag, or move with the arrow keys.
  void set_marker(double x);
  /// As PNG, PDF or CSV, by the name's ending. A CSV has every point.
  void save(const QString& path);

  /// Over all series.
  int point_count() const;
  /// The ends of the vertical axis.
  std::pair<double, double> value_range() const;

 Q_SIGNALS:
  void marker_moved(double x);

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void make_legend_row();
  void restyle();
  void draw();
  int fit_legend();
  void fit_value_axis();
  void fit_place_names();
  void move_marker(double x);
  void show_values_at(const QPoint& position);

  QCustomPlot* plot_;
  QCPItemStraightLine* marker_ = nullptr;
  std::vector<Series> series_;
  std::map<double, QString> place_names_;
  double last_step_ = 0;
  double lowest_ = -HUGE_VAL;
  double highest_ = HUGE_VAL;
  double smoothing_ = 0.5;
  bool zoomed_ = false;
  bool drawing_ = false;
};

}  // namespace fettle::ui
