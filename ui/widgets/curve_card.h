#pragma once

#include <QComboBox>
#include <QSlider>

#include "ui/plots/chart.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// A chart of one run or several, with a choice of what to draw, smoothing, a log scale, and saving.
class CurveCard : public QFrame {
  Q_OBJECT

 public:
  /// A run's name, which is empty for a lone one, and its history, which must stay until the next call.
  using Runs = std::vector<std::pair<QString, const History*>>;

  /// `first` is "loss" or "scores".
  CurveCard(const char* name, const QString& first);

  void show_runs(Runs runs);
  /// Draws this metric, which one of the runs must have.
  void choose(const std::string& metric);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void offer_metrics();
  void draw();

  Runs runs_;
  QComboBox* choice_ = new QComboBox;
  QLabel* smoothing_name_ = label(tr("Smoothing"), "caption");
  QSlider* smoothing_ = new QSlider(Qt::Horizontal);
  QPushButton* logarithmic_ = button(tr("Log", "logarithmic scale"), "logarithmic", "quiet");
  Chart* chart_ = new Chart(tr("Step"), {}, tr("Nothing to draw yet"));
};

const Curve& curve_of(const History& history, const std::string& metric);
/// The two that say most about a run's task.
std::array<std::string, 2> main_metrics(const History& history);

}  // namespace fettle::ui
