#include "ui/pages/run/slices_tab.h"

#include <cmath>

#include "core/base/text.h"
#include "ui/models/format.h"
#include "ui/widgets/mistake_cell.h"
#include "ui/widgets/tables.h"

namespace fettle::ui {
namespace {

QString name_of_slicing(const Slicing& slicing) {
  return slicing.kind == Slicing::Kind::column ? qt(excerpt(slicing.name)) : translated(slicing.name.c_str());
}

QString name_of_slice(const Slice& slice) {
  return slice.group.is_phrase ? translated(slice.group.name.c_str()) : qt(excerpt(slice.group.name, 200));
}

QString slice_interval(const Scores& scores, const std::string& metric) {
  const std::optional<Interval> ends = scores.interval(metric);
  return ends ? metric_value(metric, ends->low).remove(" %") + " – " + metric_value(metric, ends->high) : "–";
}

QString slice_value(const std::string& metric, double value) {
  return std::isnan(value) ? "–" : metric_value(metric, value);
}

/// A model that writes gives no answer here, only the row's scores.
QString slice_prediction(const RunResults& results, size_t row) {
  const Json answer = results.predicted(row);
  if (results.task->traits().writes == Writes::nothing) return qt(excerpt(answer_in_words(results, row, answer), 300));
  return metric_name("loss") + ' ' + slice_value("loss", value_or<double>(answer, "loss", NAN));
}

/// Puts a warning beside the groups that are worse beyond chance.
class WorseMark : public QStyledItemDelegate {
 public:
  WorseMark(std::function<bool(int row)> is_worse, QObject* parent)
      : QStyledItemDelegate(parent), is_worse_(std::move(is_worse)) {}

 protected:
  void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
    QStyledItemDelegate::initStyleOption(option, index);
    if (!is_worse_(index.row())) return;
    option->features |= QStyleOptionViewItem::HasDecoration;
    option->icon = Theme::icon(Severity::warning);
  }

 private:
  std::function<bool(int row)> is_worse_;
};

enum SliceColumn { slicing_column, group_column, rows_column, value_column, interval_column };

}  // namespace

SlicesTab::SlicesTab()
    : group_table_(table_view(&groups_, "slices", tr("Groups of rows"))),
      mistake_table_(table_view(&mistakes_, "slice_mistakes", tr("Mistakes"))) {
  QVBoxLayout* tab = tab_column(this);
  tab->addWidget(findings_);
  tab->addLayout(empty_);
  tab->addWidget(filled_, 1);
  QHBoxLayout* sides = row(filled_, "pad");
  QVBoxLayout* left = add_card(sides, {}, 3);
  QHBoxLayout* top = row(nullptr, "pad");
  top->addWidget(by_);
  top->addWidget(overall_, 1);
  left->addLayout(top);
  left->addWidget(group_table_, 1);
  left->addWidget(paragraph(
      tr("Worst first. A group has a warning if its whole interval is worse than the score of all rows."), "caption"));
  QVBoxLayout* right = add_card(sides, {}, 2);
  chosen_->setMinimumHeight(theme().size("control"));
  right->addWidget(chosen_);
  right->addWidget(mistake_table_, 1);

  by_->setObjectName("slice_by");
  name_for_all(by_, tr("Grouped by"));
  by_->setFixedWidth(theme().size("field"));
  overall_->setObjectName("slices_overall");
  chosen_->setObjectName("slice_heading");
  group_table_->setItemDelegateForColumn(
      group_column, new WorseMark([this](int at) { return listed_.at(at).second->is_worse; }, this));
  mistake_table_->setItemDelegateForColumn(0, new MistakeCell(this));
  mistake_table_->horizontalHeader()->hide();
  mistake_table_->horizontalHeader()->setMinimumSectionSize(0);
  mistake_table_->verticalHeader()->setDefaultSectionSize(MistakeCell::height());
  connect(by_, &QComboBox::activated, this, &SlicesTab::list_groups);
  connect(group_table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
          [this](const QModelIndex& index) {
            if (index.isValid()) show_mistakes(*listed_.at(index.row()).first, *listed_.at(index.row()).second);
          });
  set_results(nullptr);
}

void SlicesTab::set_results(const std::shared_ptr<const RunResults>& results) {
  results_ = results;
  is_due_ = results != nullptr;
  slicing_.renew();
  choosing_.renew();
  findings_->set_findings({});
  show_in_place(is_due_
                    ? empty_state("running", tr("Reading the results…"), {})
                    : empty_state("table", tr("No results to show"),
                                  tr("Once the run has ended, its scores appear here by column and by text length.")));
  if (isVisible()) slice();
}

void SlicesTab::showEvent(QShowEvent* /*event*/) { slice(); }

void SlicesTab::show_in_place(QWidget* empty) {
  clear(empty_);
  if (empty != nullptr) empty_->addWidget(empty, 1);
  filled_->setVisible(empty == nullptr);
}

void SlicesTab::slice() {
  if (!std::exchange(is_due_, false)) return;
  const auto work = [this, results = results_, token = slicing_]() -> Continuation {
    const auto sliced = std::make_shared<const SlicedResults>(
        SlicedResults::of(*results, {}, [&](const Progress&) { token.throw_if_cancelled(); }));
    return [this, token, sliced] {
      if (!token.is_cancelled()) show_slicings(sliced);
    };
  };
  in_background(this, work, [this, token = slicing_](const Findings& findings) {
    if (token.is_cancelled()) return;
    findings_->set_findings(findings);
    show_in_place(empty_state("table", tr("No results to show"), {}));
  });
}

void SlicesTab::show_slicings(std::shared_ptr<const SlicedResults> sliced) {
  const auto still_listed = std::exchange(sliced_, std::move(sliced));
  findings_->set_findings(sliced_->findings);
  show_in_place(sliced_->slicings.empty()
                    ? empty_state("table", tr("The rows fall into no groups"),
                                  tr("The texts are equally long, and no other column divides them."))
                    : nullptr);
  by_->clear();
  by_->addItem(tr("All groups"));
  for (const Slicing& slicing : sliced_->slicings) by_->addItem(name_of_slicing(slicing));
  const std::string& metric = sliced_->metric;
  const QString rows = number(static_cast<double>(results_->rows()));
  const std::array sets = {tr("All %1 validation rows: %2"), tr("All %1 test rows: %2"),
                           tr("All %1 rows of the scored file: %2")};
  overall_->setText(
      sets.at(static_cast<size_t>(results_->set.kind))
          .arg(rows, slice_value(metric, value_or<double>(sliced_->overall.metrics, metric.c_str(), NAN))));
  list_groups();
}

void SlicesTab::list_groups() {
  listed_.clear();
  for (int i = 0; i < std::ssize(sliced_->slicings); ++i) {
    if (by_->currentIndex() != 0 && by_->currentIndex() != i + 1) continue;
    for (const Slice& slice : sliced_->slicings[i].slices) listed_.emplace_back(&sliced_->slicings[i], &slice);
  }
  const auto cell = [this](int at, int column) {
    const auto [slicing, slice] = listed_.at(at);
    switch (column) {
      case slicing_column: return name_of_slicing(*slicing);
      case group_column: return name_of_slice(*slice);
      case rows_column: return number(static_cast<double>(slice->scores.rows));
      case value_column: return slice_value(sliced_->metric, slice->value);
      default: return slice_interval(slice->scores, sliced_->metric);
    }
  };
  groups_.fill({tr("Grouped by"), tr("Group"), tr("Rows"), metric_name(sliced_->metric), tr("95 % interval")},
               listed_.size(), cell, rows_column);
  fit_columns(group_table_, {group_column});
  group_table_->setCurrentIndex(groups_.index(0, 0));
}

void SlicesTab::show_mistakes(const Slicing& slicing, const Slice& slice) {
  const QString name = (name_of_slicing(slicing) + ": " + name_of_slice(slice)).simplified();
  choosing_.renew();
  in_background(this, [this, &slice, name, results = results_, sliced = sliced_, token = choosing_]() -> Continuation {
    token.throw_if_cancelled();
    return [this, name, results, token, wrong = wrong_rows(*results, slice.group.rows, sliced->metric)] {
      if (token.is_cancelled()) return;
      const QString heading = results->task->traits().has_classes ? tr("Mistakes: %1") : tr("Rows, worst first: %1");
      chosen_->setText(heading.arg(number(static_cast<double>(wrong.size()))) + "  ·  " + name);
      QStringList headers = {tr("Text"), tr("Given"), tr("Predicted")};
      if (!wrong.empty() && !results->pair(wrong[0]).empty()) headers << tr("Second text");
      mistakes_.fill(headers, wrong.size(), [results, wrong](int at, int column) {
        if (column == 3) return qt(excerpt(results->pair(wrong[at]), 1000));
        if (column == 0) return qt(excerpt(results->text(wrong[at]), 1000));
        if (column == 1) return qt(excerpt(answer_in_words(*results, wrong[at], results->given(wrong[at])), 300));
        return slice_prediction(*results, wrong[at]);
      });
      mistake_table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
      for (int column = 1; column < headers.size(); ++column) mistake_table_->setColumnWidth(column, 0);
    };
  });
}

}  // namespace fettle::ui
