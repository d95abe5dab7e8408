#pragma once

#include <QComboBox>
#include <QTableView>

#include "core/results/slices.h"
#include "ui/models/background.h"
#include "ui/models/text_table.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// Scores for groups of rows, worst first, beside the mistakes of the chosen group.
class SlicesTab : public QWidget {
  Q_OBJECT

 public:
  SlicesTab();

  /// Null while there are none. They are sliced when the tab is first shown.
  void set_results(const std::shared_ptr<const RunResults>& results);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void slice();
  void show_in_place(QWidget* empty);
  void show_slicings(std::shared_ptr<const SlicedResults> sliced);
  void list_groups();
  void show_mistakes(const Slicing& slicing, const Slice& slice);

  std::shared_ptr<const RunResults> results_;
  std::shared_ptr<const SlicedResults> sliced_;
  bool is_due_ = false;
  CancellationToken slicing_;
  CancellationToken choosing_;
  std::vector<std::pair<const Slicing*, const Slice*>> listed_;
  TextTable groups_;
  TextTable mistakes_;
  FindingsView* findings_ = new FindingsView;
  QVBoxLayout* empty_ = column();
  QWidget* filled_ = new QWidget;
  QComboBox* by_ = new QComboBox;
  QLabel* overall_ = new ElidedLabel("muted");
  QLabel* chosen_ = new ElidedLabel("heading");
  QTableView* group_table_;
  QTableView* mistake_table_;
};

}  // namespace fettle::ui
