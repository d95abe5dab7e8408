#include "ui/results/classification/classification_view.h"

#include <QSplitter>

#include "core/base/text.h"
#include "ui/models/format.h"
#include "ui/models/model_adjustments.h"
#include "ui/results/card_splitter.h"
#include "ui/results/label_scores.h"
#include "ui/widgets/kept_sizes.h"
#include "ui/widgets/mistake_cell.h"
#include "ui/widgets/tables.h"

namespace fettle::ui {

using namespace classification;

MakeResultsView ClassificationView::analyse(const RunResults& results) {
  return [analysis = std::make_shared<const ResultsAnalysis>(results)] { return new ClassificationView(analysis); };
}

ClassificationView::ClassificationView(std::shared_ptr<const ResultsAnalysis> analysis)
    : analysis_(std::move(analysis)),
      label_table_(table_view(&labels_, "label_scores", tr("Labels"))),
      row_table_(table_view(&rows_, "mistakes", tr("Worst mistakes"))) {
  QSplitter* sides = splitter_of_cards(Qt::Horizontal);
  QSplitter* lists = splitter_of_cards(Qt::Vertical);
  column(this)->addWidget(sides);
  sides->addWidget(lists);
  label_table_->setSortingEnabled(true);
  add_card_to(lists)->addWidget(label_table_);
  add_rows(add_card_to(lists));
  add_views(add_card_to(sides));
  // Sizes beyond the room that there is are taken as shares of it.
  sides->setSizes({4600, 5400});
  lists->setSizes({analysis_->results.outputs() > 2 ? 5000 : 2500, 5000});
  keep_sizes(sides, "results");
  keep_sizes(lists, "result_lists");

  connect(label_table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
          [this](const QModelIndex& index) {
            if (index.isValid()) choose_label(labels_.source_row(index.row()), true);
          });
  show_confidence({});
  show_confusions();
  show_labels();
  choose_label(labels_.source_row(0), false);
  show_rows(tr("Worst mistakes"), analysis_->mistakes);
}

void ClassificationView::add_views(QBoxLayout* parent) {
  scatter_->setObjectName("scatter");
  views_->setObjectName("result_views");
  std::optional<int> first_shown;
  const auto add = [&](bool shown, const QString& name, QWidget* view, QLabel* caption) {
    auto* tab = new QWidget;
    QVBoxLayout* inside = column(tab, "tight");
    inside->addSpacing(theme().size("tight"));
    if (caption != nullptr) inside->addWidget(caption);
    inside->addWidget(view, 1);
    const int index = views_->addTab(tab, name);
    views_->setTabVisible(index, shown);
    if (shown && !first_shown) first_shown = index;
  };
  const bool has_matrix = analysis_->results.type == ProblemType::single_label;
  const bool has_classes = analysis_->results.type != ProblemType::regression;
  const bool too_large = analysis_->results.outputs() > ConfusionView::most_that_fit;
  add(has_matrix && too_large && !analysis_->confused_pairs.empty(), tr("Most confused"), pairs_,
      paragraph(tr("The given label, then the predicted one. Choose a pair to see its rows."), "caption"));
  add(has_matrix, tr("Confusions"), confusions_,
      paragraph(tr("Given labels go down, and predicted ones across."), "caption"));
  add(has_classes, tr("Threshold"), thresholds_, nullptr);
  add(has_classes, tr("Calibration"), confidence_[1], nullptr);
  add(has_classes, tr("Cut-off"), confidence_[2], nullptr);
  add(!has_classes, tr("Predicted"), scatter_, nullptr);
  views_->setCurrentIndex(first_shown.value_or(0));
  parent->setContentsMargins(theme().size("pad"), theme().size("tight"), theme().size("pad"), theme().size("gap"));
  parent->addWidget(views_);
}

void ClassificationView::add_rows(QBoxLayout* parent) {
  rows_heading_->setObjectName("mistakes_heading");
  QPushButton* all = icon_button("close", tr("Show all mistakes"));
  all->setObjectName("all_mistakes");
  QPushButton* inspect = button(tr("Open in the inspector"), "inspect_row");
  QHBoxLayout* top = row();
  top->addSpacing(theme().size("gap"));
  top->addWidget(rows_heading_, 1);
  top->addWidget(all);
  top->addWidget(inspect);
  parent->addLayout(top);
  parent->addWidget(row_table_);
  if (!analysis_->is_validation) inspect->hide();
  rows_heading_->setMinimumHeight(inspect->sizeHint().height());
  row_table_->setItemDelegateForColumn(0, new MistakeCell(this));
  row_table_->horizontalHeader()->hide();
  row_table_->horizontalHeader()->setMinimumSectionSize(0);
  row_table_->verticalHeader()->setDefaultSectionSize(MistakeCell::height());
  const auto open = [this] {
    if (shown_rows_.empty() || !analysis_->is_validation) return;
    const size_t row = shown_rows_.at(std::max(row_table_->currentIndex().row(), 0));
    Q_EMIT inspection_wanted(static_cast<int>(parse_integer(analysis_->results.table.cell(row, 0)).value_or(0)));
  };
  add_context_menu(row_table_, [this, open](QMenu& menu, const QModelIndex& /*clicked*/) {
    if (analysis_->is_validation)
      menu.addAction(tr("Open in the inspector"), this, open)->setObjectName("inspect_mistake");
  });
  connect(inspect, &QPushButton::clicked, this, open);
  connect(row_table_, &QTableView::doubleClicked, this, open);
  connect(all, &QPushButton::clicked, this, [this] { show_rows(tr("Worst mistakes"), analysis_->mistakes); });
  connect(&rows_, &TextTable::modelReset, all, [this, all, inspect] {
    all->setVisible(shown_rows_ != analysis_->mistakes);
    inspect->setEnabled(!shown_rows_.empty());
  });
}

void ClassificationView::show_confusions() {
  if (analysis_->confusions.empty()) return;
  const auto name_of_pair = [this](const std::pair<size_t, size_t>& pair) {
    const std::vector<std::string>& labels = analysis_->results.labels;
    return qt(excerpt(labels[pair.first])) + " → " + qt(excerpt(labels[pair.second]));
  };
  const auto show_pair = [this, name_of_pair](size_t given, size_t predicted) {
    const auto found = analysis_->confusions.find({given, predicted});
    show_rows(name_of_pair({given, predicted}),
              found != analysis_->confusions.end() ? found->second : std::vector<size_t>());
  };
  constexpr size_t most_pairs = 200;
  std::vector<BarList::Bar> bars;
  for (size_t i = 0; i < std::min(analysis_->confused_pairs.size(), most_pairs); ++i) {
    const auto count = static_cast<double>(analysis_->confusions.at(analysis_->confused_pairs[i]).size());
    bars.push_back({name_of_pair(analysis_->confused_pairs[i]), count, number(count)});
  }
  pairs_->set_bars(std::move(bars));
  add_context_menu(pairs_);
  confusions_->show_confusions(analysis_);
  connect(pairs_, &BarList::chosen, this,
          [this, show_pair](int index) { std::apply(show_pair, analysis_->confused_pairs.at(index)); });
  connect(confusions_, &ConfusionView::cell_chosen, this, show_pair);
}

void ClassificationView::show_labels() {
  const bool has_classes = analysis_->results.type != ProblemType::regression;
  const QStringList headers = has_classes
                                  ? QStringList{tr("Label"), tr("Rows"), tr("Precision", "metric"), tr("Recall"), "F1"}
                                  : QStringList{tr("Label"), metric_name("mae")};
  const auto cell = [analysis = analysis_, has_classes](int label, int column) {
    if (column == 0) return qt(excerpt(analysis->results.labels[label]));
    return has_classes ? label_score(analysis->label_counts[label], column) : number(analysis->mean_errors[label], 3);
  };
  labels_.fill(headers, analysis_->results.outputs(), cell, 1);
  if (has_classes)
    labels_.set_details([analysis = analysis_](int label, int column) {
      return label_interval(analysis->label_counts[label], column);
    });
  if (has_classes) label_table_->sortByColumn(4, Qt::AscendingOrder);
  fit_columns(label_table_, {0});
  // Those without rows come last, beyond the ones that the columns were fitted to.
  if (std::ranges::count(analysis_->label_counts, 0.0, &ConfusionCounts::actual) > 0)
    label_table_->setColumnWidth(4, fontMetrics().horizontalAdvance(tr("No rows")) + theme().size("control"));
}

void ClassificationView::choose_label(size_t label, bool narrowing) {
  label_token_.renew();
  in_background(this, [this, analysis = analysis_, label, narrowing, token = label_token_]() -> Continuation {
    token.throw_if_cancelled();
    return [this, narrowing, token, own = std::make_shared<const LabelAnalysis>(*analysis, label)] {
      if (token.is_cancelled()) return;
      const auto still_drawn = std::exchange(label_, own);
      show_label();
      if (narrowing) show_rows(qt(excerpt(analysis_->results.labels[own->label])), own->mistakes);
    };
  });
}

void ClassificationView::show_label() {
  const ScoredRows& results = analysis_->results;
  const size_t label = label_->label;
  if (results.type == ProblemType::regression) {
    return scatter_->show_series({{tr("Ideal"), &label_->ideal, Series::Look::guide},
                                  {qt(results.labels[label]), &label_->predicted, Series::Look::points}});
  }
  thresholds_->show_label(label_);
}

void ClassificationView::follow(ModelAdjustments& adjustments) {
  if (!analysis_->judged) return;
  for (ConfidenceView* view : confidence_)
    connect(view, &ConfidenceView::change_wanted, &adjustments, &ModelAdjustments::change);
  connect(&adjustments, &ModelAdjustments::answered, this, [this, &adjustments] {
    if (!adjustments.state().is_null()) show_confidence(adjustments.state());
  });
  adjustments.read();
}

void ClassificationView::show_confidence(const Json& state) {
  if (!analysis_->judged) return;
  confidence_token_.renew();
  in_background(this, [this, analysis = analysis_, state, token = confidence_token_]() -> Continuation {
    token.throw_if_cancelled();
    return [this, state, token, own = std::make_shared<const ConfidenceAnalysis>(*analysis, state)] {
      if (token.is_cancelled()) return;
      for (ConfidenceView* view : confidence_) view->show_confidence(own, state);
    };
  });
}

void ClassificationView::show_rows(const QString& heading, const std::vector<size_t>& rows) {
  shown_rows_ = rows;
  rows_heading_->setText(heading + " · " + number(static_cast<double>(rows.size())));
  rows_heading_->setToolTip(as_tooltip(heading));
  QStringList headers = {tr("Text"), tr("Given"), tr("Predicted")};
  if (analysis_->results.table.columns.back() == "text_pair") headers << tr("Second text");
  rows_.fill(headers, rows.size(), [analysis = analysis_, rows](int row, int column) {
    const Table& table = analysis->results.table;
    if (column == 3) return qt(excerpt(table.cell(rows[row], table.columns.size() - 1), 1000));
    return column == 0 ? qt(excerpt(table.cell(rows[row], RunResults::text_column), 1000))
                       : analysis->answer_in_words(rows[row], RunResults::text_column + column);
  });
  // The answers are drawn under the text. Their columns are not hidden, so that a copied row has them.
  row_table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
  for (int column = 1; column < headers.size(); ++column) row_table_->setColumnWidth(column, 0);
}

}  // namespace fettle::ui
