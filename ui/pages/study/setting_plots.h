#pragma once

#include <QGridLayout>
#include <list>

#include "core/search/study.h"
#include "ui/plots/chart.h"

namespace fettle::ui {

/// For each setting that a search varies, every trial's score against it.
class SettingPlots : public QWidget {
  Q_OBJECT

 public:
  SettingPlots();

  /// `winner` is a trial's name; empty while there is none.
  void show_trials(const Study& study, const std::string& winner);

 private:
  enum Group { unfinished, finished, usual, best, groups };

  struct Plot {
    std::string key;
    Chart* chart;
    std::array<Curve, groups> curves = {};
  };

  Plot& plot_of(const OptionSpec& option, const std::string& metric);

  QGridLayout* grid_ = new QGridLayout(this);
  std::list<Plot> plots_;
};

}  // namespace fettle::ui
