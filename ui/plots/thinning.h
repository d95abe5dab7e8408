#pragma once

#include <QVector>

#include "core/runs/history.h"

/// Makes a long curve into as many points as a chart can show.
namespace fettle::ui {

struct Points {
  QVector<double> x;
  QVector<double> y;

  void add(double at, double value) {
    x.append(at);
    y.append(value);
  }
};

/// A part of a curve in at most `buckets` stretches: their extremes, so that no spike is lost, and their means.
std::pair<Points, Points> thinned(const Curve& curve, double from, double to, size_t buckets);

/// Over a window that is centred on each point, so that the line does not lag. `smoothing` goes from 0 to 1.
QVector<double> running_mean(const QVector<double>& values, double smoothing);

}  // namespace fettle::ui
