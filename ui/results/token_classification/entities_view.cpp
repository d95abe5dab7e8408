#include "ui/results/token_classification/entities_view.h"

#include <QSplitter>
#include <QTimer>

#include "core/base/text.h"
#include "core/tasks/abilities.h"
#include "core/tasks/token_classification/outputs/findings.h"  // So that the window can translate them.
#include "ui/models/format.h"
#include "ui/models/roles.h"
#include "ui/results/card_splitter.h"
#include "ui/results/label_scores.h"
#include "ui/widgets/kept_sizes.h"
#include "ui/widgets/tables.h"

namespace fettle::ui {
namespace {

bool concerns_type(const SpanMistake& mistake, size_t type) {
  return mistake.main().type == type || std::ranges::count(mistake.predicted, type, &SpanMistake::Entity::type) > 0;
}

/// What the model said is filled, and what was given has a dashed frame.
std::vector<ShownSpan> spans_of_mistake(const SpanMistake& mistake) {
  std::vector<ShownSpan> spans;
  for (const SpanMistake::Entity& said : mistake.predicted) spans.push_back({said.start, said.end, {}, said.type});
  if (const auto& given = mistake.given)
    spans.push_back({given->start, given->end, {}, given->type, ShownSpan::Look::outlined});
  return spans;
}

}  // namespace

QVariant EntitiesView::MistakeTable::data(const QModelIndex& index, int role) const {
  if (role != spans_role || index.column() != 0) return TextTable::data(index, role);
  return QVariant::fromValue(spans_of(source_row(index.row())));
}

MakeResultsView EntitiesView::analyse(const RunResults& results) {
  const auto analysis =
      std::make_shared<const Analysis>(Analysis{results, ability<HasSpans>(*results.task)->review_spans(results)});
  return [analysis] { return new EntitiesView(analysis); };
}

EntitiesView::EntitiesView(std::shared_ptr<const Analysis> analysis)
    : analysis_(std::move(analysis)),
      type_table_(table_view(&types_, "label_scores", tr("Types"))),
      mistake_table_(table_view(&mistakes_, "mistakes", tr("Mistakes"))) {
  QSplitter* sides = splitter_of_cards(Qt::Horizontal);
  QSplitter* left = splitter_of_cards(Qt::Vertical);
  QSplitter* right = splitter_of_cards(Qt::Vertical);
  column(this)->addWidget(sides);
  sides->addWidget(left);
  sides->addWidget(right);
  add_types(add_card_to(left));
  QVBoxLayout* kinds = add_card_to(left);
  kinds->setContentsMargins(theme().size("pad"), theme().size("gap"), theme().size("pad"), theme().size("gap"));
  kinds->addWidget(label(tr("Kinds of mistakes"), "heading"));
  kinds_->setMinimumHeight(static_cast<int>(SpanMistake::kinds.size()) * theme().size("control") +
                           2 * kinds_->frameWidth());
  kinds->addWidget(kinds_, 1);
  add_mistakes(add_card_to(right));
  add_detail(add_card_to(right));
  // Sizes beyond the room that there is are taken as shares of it.
  sides->setSizes({4000, 6000});
  left->setSizes({6200, 3800});
  right->setSizes({6200, 3800});
  keep_sizes(sides, "entity_results");
  keep_sizes(left, "entity_scores");
  keep_sizes(right, "entity_mistakes");

  connect(kinds_, &BarList::chosen, this, [this](int index) { narrow_to(type_, SpanMistake::kinds.at(index)); });
  narrow_to({}, {});
}

// A text can scroll to its mistake only once it has been laid out.
void EntitiesView::showEvent(QShowEvent* /*event*/) { QTimer::singleShot(0, this, &EntitiesView::show_current); }

void EntitiesView::add_types(QBoxLayout* parent) {
  parent->addWidget(type_table_);
  const auto cell = [analysis = analysis_](int type, int column) {
    const SpanReview& review = analysis->review;
    return column == 0 ? qt(excerpt(review.types[type])) : label_score(review.counts[type], column);
  };
  types_.fill({tr("Type"), tr("Entities"), tr("Precision", "metric"), tr("Recall"), "F1"},
              analysis_->review.types.size(), cell, 1);
  types_.set_details(
      [analysis = analysis_](int type, int column) { return label_interval(analysis->review.counts[type], column); });
  type_table_->setSortingEnabled(true);
  type_table_->sortByColumn(4, Qt::AscendingOrder);
  fit_columns(type_table_, {0});
  connect(type_table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          [this](const QItemSelection& chosen) {
            if (!chosen.isEmpty()) narrow_to(types_.source_row(chosen.first().top()), kind_);
          });
}

void EntitiesView::add_mistakes(QBoxLayout* parent) {
  heading_->setObjectName("mistakes_heading");
  heading_->setMinimumHeight(inspect_->sizeHint().height());
  all_->setObjectName("all_mistakes");
  QHBoxLayout* top = row();
  top->addSpacing(theme().size("gap"));
  top->addWidget(heading_, 1);
  top->addWidget(all_);
  top->addWidget(inspect_);
  parent->addLayout(top);
  parent->addWidget(mistake_table_, 1);
  mistake_table_->setItemDelegateForColumn(0, new SpanDelegate(this));
  connect(mistake_table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &EntitiesView::show_current);
  connect(all_, &QPushButton::clicked, this, [this] {
    type_table_->clearSelection();
    narrow_to({}, {});
  });
  if (analysis_->results.set.kind != ScoredSet::Kind::validation) return inspect_->hide();
  connect(inspect_, &QPushButton::clicked, this, [this] {
    if (current() != nullptr) Q_EMIT inspection_wanted(static_cast<int>(analysis_->results.source_row(current()->row)));
  });
  connect(mistake_table_, &QTableView::doubleClicked, inspect_, &QPushButton::click);
}

void EntitiesView::add_detail(QBoxLayout* parent) {
  parent->setContentsMargins(theme().size("pad"), theme().size("gap"), theme().size("pad"), theme().size("gap"));
  QHBoxLayout* both = row(nullptr, "pad");
  parent->addLayout(both);
  for (SpanText* text : {given_, predicted_}) {
    QVBoxLayout* inside = column(nullptr, "tight");
    inside->addWidget(label(text->accessibleName(), "heading"));
    inside->addWidget(text, 1);
    both->addLayout(inside, 1);
  }
}

void EntitiesView::narrow_to(std::optional<size_t> type, std::optional<SpanMistake::Kind> kind) {
  type_ = type;
  kind_ = kind;
  listed_.clear();
  std::map<SpanMistake::Kind, double> counts;
  for (const SpanMistake& mistake : analysis_->review.mistakes) {
    if (type && !concerns_type(mistake, *type)) continue;
    counts[mistake.kind] += 1;
    if (!kind || mistake.kind == *kind) listed_.push_back(&mistake);
  }
  std::vector<BarList::Bar> bars;
  for (const SpanMistake::Kind each : SpanMistake::kinds)
    bars.push_back({translated(SpanMistake::label_of(each)), counts[each], number(counts[each])});
  kinds_->set_bars(std::move(bars));
  QStringList heading = {kind ? translated(SpanMistake::label_of(*kind)) : tr("Mistakes")};
  if (type) heading << qt(excerpt(analysis_->review.types[*type]));
  heading_->setText((heading << number(static_cast<double>(listed_.size()))).join(" · "));
  all_->setVisible(type || kind);
  inspect_->setEnabled(!listed_.empty());

  // Little comes before the entity, so that it is in sight however narrow the column is.
  const auto quote = [analysis = analysis_, listed = listed_](int row) {
    return quote_mistake(*listed[row], analysis->results.text(listed[row]->row), analysis->review.types, 20, 120);
  };
  mistakes_.spans_of = [quote](int row) {
    const MistakeInText quoted = quote(row);
    return SpannedCell{qt(quoted.text), spans_of_mistake(quoted.mistake)};
  };
  const auto cell = [analysis = analysis_, listed = listed_, quote](int row, int column) {
    const SpanMistake& mistake = *listed[row];
    const auto name = [&](const SpanMistake::Entity& entity) {
      return qt(excerpt(analysis->review.types[entity.type]));
    };
    if (column == 0) return qt(quote(row).text);
    if (column == 1) return translated(SpanMistake::label_of(mistake.kind));
    const bool differs = !mistake.predicted.empty() && mistake.predicted[0].type != mistake.main().type;
    return differs ? QString(name(mistake.main()) + " → " + name(mistake.predicted[0])) : name(mistake.main());
  };
  mistakes_.fill({tr("Text"), tr("Mistake"), tr("Type")}, listed_.size(), cell);
  fit_columns(mistake_table_, {0});
  // Only the first rows are measured, and the longest kind may come later.
  for (const SpanMistake::Kind each : SpanMistake::kinds) {
    const int needed = fontMetrics().horizontalAdvance(translated(SpanMistake::label_of(each))) + theme().size("page");
    if (counts[each] > 0 && needed > mistake_table_->columnWidth(1)) mistake_table_->setColumnWidth(1, needed);
  }
  mistake_table_->selectRow(0);
  show_current();
}

const SpanMistake* EntitiesView::current() const {
  const QModelIndex index = mistake_table_->currentIndex();
  return index.isValid() && !listed_.empty() ? listed_.at(mistakes_.source_row(index.row())) : nullptr;
}

void EntitiesView::show_current() {
  const SpanMistake* mistake = current();
  const RunResults& results = analysis_->results;
  for (SpanText* text : {given_, predicted_}) {
    if (mistake == nullptr) {
      text->show_spans("", {});
      continue;
    }
    const Json answer = text == given_ ? results.given(mistake->row) : results.predicted(mistake->row);
    text->show_spans(results.text(mistake->row), shown_spans(answer, analysis_->review.types));
    const SpanMistake::Entity& main = mistake->main();
    const auto own = std::ranges::find_if(
        text->spans(), [&](const ShownSpan& span) { return span.start < main.end && main.start < span.end; });
    if (own != text->spans().end()) text->set_current(own - text->spans().begin());
    text->reveal(main.start);
  }
}

}  // namespace fettle::ui
