#pragma once

#include <QGridLayout>
#include <QSlider>

#include "core/runs/history.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// The fixed prompts of a run, with what the model answered before training and at one evaluation. It is hidden for a
/// run that has none.
class SamplesCard : public QFrame {
  Q_OBJECT

 public:
  explicit SamplesCard(const History& history);

  /// It shows the latest evaluation, unless the user has gone back to an earlier one.
  void refresh();

 private:
  void show_answers();
  void add_answer(int line, int place, const WatchedAnswer& answer, const char* name);

  const History& history_;
  std::vector<int64_t> steps_;
  std::map<int64_t, std::vector<WatchedAnswer>> shown_;
  QSlider* evaluation_ = new QSlider(Qt::Horizontal);
  QLabel* evaluation_name_ = label(tr("Evaluation"), "caption");
  QGridLayout* grid_ = new QGridLayout;
};

}  // namespace fettle::ui
