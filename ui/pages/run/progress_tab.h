#pragma once

#include <QGridLayout>

#include "ui/models/run_follower.h"
#include "ui/models/run_list.h"
#include "ui/pages/run/samples_card.h"
#include "ui/widgets/curve_card.h"
#include "ui/widgets/device_panel.h"
#include "ui/widgets/findings_view.h"

namespace fettle::ui {

/// A run's figures, curves and devices.
class ProgressTab : public QWidget {
  Q_OBJECT

 public:
  ProgressTab(const RunFollower& follower, const RunList& runs);

 private:
  /// A number under its name.
  struct Figure {
    QLabel* name = new ElidedLabel("caption");
    QLabel* value = label("", "figure");
  };

  void refresh();
  void show_findings();
  void show_figures();
  void show_step_metrics();
  void show_devices();

  const RunFollower& follower_;
  const RunList& runs_;
  std::array<Figure, 4> figures_;
  FindingsView* warnings_ = new FindingsView;
  FindingsView* notes_ = new FindingsView;
  /// The last is for a task whose steps have metrics of their own.
  std::array<CurveCard*, 3> curves_ = {new CurveCard("loss", "loss"), new CurveCard("metric", "scores"),
                                       new CurveCard("further_metric", "scores")};
  SamplesCard* samples_ = new SamplesCard(follower_.history());
  QGridLayout* device_grid_ = new QGridLayout;
  std::vector<DevicePanel*> devices_;
};

}  // namespace fettle::ui
