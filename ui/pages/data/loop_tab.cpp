#include "ui/pages/data/loop_tab.h"

#include <numeric>

#include "core/base/text.h"
#include "ui/models/format.h"
#include "ui/pages/data/preparation_card.h"
#include "ui/pages/data/question_card.h"
#include "ui/widgets/context_menu.h"
#include "ui/widgets/kept_values.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

QString count_text(int64_t count) { return number(static_cast<double>(count)); }

}  // namespace

LoopTab::LoopTab(Draft& draft, DataSession& session, Labelling& labelling)
    : session_(session),
      labelling_(labelling),
      unsuited_(
          empty_state("table", tr("Fettle cannot suggest labels for this data"),
                      tr("It suggests one class for each text. Several labels and scores are given under Rows."))),
      preparing_(new PreparationCard(draft, labelling.vectors, nullptr)),
      question_(new QuestionCard(session, labelling.guesses, labelling.loop)) {
  QVBoxLayout* inside = column(this);
  for (QWidget* state : {unsuited_, preparing_, working_}) inside->addWidget(state, 1);
  QVBoxLayout* left = column(nullptr, "pad");
  QVBoxLayout* right = column(nullptr, "pad");
  QHBoxLayout* both = row(working_, "pad");
  both->addLayout(left, 8);
  both->addLayout(right, 5);
  left->addWidget(question_, 1);
  add_accepting(add_card(left));
  add_estimate(add_card(right, {}, 1));
  add_classes(add_card(right, {}, 1));

  connect(&session, &DataSession::view_changed, this, &LoopTab::refresh);
  connect(&labelling.vectors, &TextVectors::state_changed, this, &LoopTab::refresh);
  connect(&labelling.guesses, &LiveGuesses::changed, this, &LoopTab::show_guesses);
  show_guesses();
}

void LoopTab::show_guesses() {
  if (const auto& latest = labelling_.guesses.latest()) {
    show_classes(*latest);
    show_estimate(*latest);
    show_accepting();
  }
  refresh();
}

void LoopTab::add_classes(QBoxLayout* card) {
  counts_->setObjectName("loop_counts");
  new_classes_->setObjectName("new_classes");
  new_classes_->setPlaceholderText(tr("Add classes, with commas between"));
  new_classes_->setAccessibleName(new_classes_->placeholderText());
  classes_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  card->addWidget(counts_);
  card->addWidget(classes_, 1);
  card->addWidget(new_classes_);
  connect(new_classes_, &QLineEdit::returnPressed, this, [this] {
    const QString names = new_classes_->text();
    labelling_.loop.add_classes(names);
    new_classes_->clear();
    if (listed_.size() + names.count(',') >= 1) question_->setFocus();  // There are two now, so the keys answer.
  });
  add_context_menu(classes_, [this](QMenu& menu, const QModelIndex& clicked) {
    const std::string name = listed_.at(clicked.row());
    QAction* remove = menu.addAction(tr("Remove"), this, [this, name] { labelling_.loop.remove_class(name); });
    remove->setObjectName("remove_class");
    remove->setEnabled(labelling_.loop.is_unused(name));
  });
}

void LoopTab::add_estimate(QBoxLayout* card) {
  accuracy_->setObjectName("estimated_accuracy");
  chart_->setObjectName("estimates");
  chart_->set_value_limits(0, 100);
  chart_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  chart_->setMinimumHeight(theme().size("field") * 3 / 4);
  QHBoxLayout* top = row();
  top->addWidget(label(tr("Estimated accuracy"), "heading"), 1);
  top->addWidget(accuracy_);
  card->setSpacing(theme().size("tight"));
  card->addLayout(top);
  card->addWidget(interval_);
  card->addWidget(chart_, 1);
  no_curve_->setAlignment(Qt::AlignCenter);
  card->addWidget(no_curve_, 1);
}

void LoopTab::add_accepting(QBoxLayout* card) {
  least_->setObjectName("least_confidence");
  least_->setAccessibleName(tr("Minimum confidence"));
  for (const int per_cent : {99, 95, 90, 80, 70}) least_->addItem(tr("%1 % sure").arg(per_cent), per_cent / 100.0);
  least_->setCurrentIndex(1);
  keep_value(least_, "labelling/least_confidence");
  accepting_->setObjectName("accepting");
  take_back_->setToolTip(tr("Removes the labels of all accepted rows."));
  QHBoxLayout* line = row(nullptr, "tight");
  QLabel* heading = new ElidedLabel("heading");
  heading->setText(tr("Confident guesses"));
  line->addWidget(heading, 1);
  for (QWidget* part : std::initializer_list<QWidget*>{least_, accept_, take_back_}) line->addWidget(part);
  card->setSpacing(theme().size("tight"));
  card->addLayout(line);
  card->addWidget(accepting_);
  connect(least_, &QComboBox::currentIndexChanged, this, &LoopTab::show_accepting);
  connect(least_, &QComboBox::activated, question_, qOverload<>(&QWidget::setFocus));
  connect(accept_, &QPushButton::clicked, this, [this] {
    question_->setFocus();
    labelling_.loop.accept_confident(least_confidence());
  });
  connect(take_back_, &QPushButton::clicked, this, [this] {
    question_->setFocus();
    labelling_.loop.take_back_accepted();
  });
}

void LoopTab::showEvent(QShowEvent* /*event*/) {
  labelling_.guesses.set_wanted(this, true);
  refresh();
}

void LoopTab::hideEvent(QHideEvent* /*event*/) { labelling_.guesses.set_wanted(this, false); }

void LoopTab::refresh() {
  const DataView* view = session_.view().get();
  const bool suits = can_be_labelled(view) || session_.is_reading();
  if (suits && isVisible()) labelling_.vectors.prepare();
  const LabelGuesses* latest = labelling_.guesses.latest().get();
  const bool begins = latest != nullptr && working_->isHidden();
  unsuited_->setVisible(!suits && latest == nullptr);
  preparing_->setVisible(suits && latest == nullptr);
  working_->setVisible(latest != nullptr);
  if (begins && isVisible()) (latest->classes.size() < 2 ? new_classes_ : question_)->setFocus();
}

void LoopTab::show_classes(const LabelGuesses& latest) {
  // Those with the fewest labels come first, since they need more.
  std::vector<size_t> order(latest.classes.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](size_t a, size_t b) { return latest.counts[a] < latest.counts[b]; });
  std::vector<BarList::Bar> bars;
  listed_.clear();
  for (const size_t i : order) {
    const int64_t by_model = latest.counts_by_model[i];
    listed_.push_back(latest.classes[i]);
    bars.push_back({qt(excerpt(listed_.back(), 200)), static_cast<double>(latest.counts[i] + by_model),
                    count_text(latest.counts[i]) + (by_model > 0 ? " + " + count_text(by_model) : QString()),
                    static_cast<double>(by_model)});
  }
  classes_->set_bars(std::move(bars));
  const QString waiting = count_text(std::ssize(latest.waiting));
  counts_->setText(latest.labelled_by_model == 0
                       ? tr("%1 labelled, %2 to go").arg(count_text(latest.labelled), waiting)
                       : tr("%1 labelled + %2 by the model, %3 to go")
                             .arg(count_text(latest.labelled), count_text(latest.labelled_by_model), waiting));
}

void LoopTab::show_estimate(const LabelGuesses& latest) {
  const auto per_cent = [](double share) { return number(100 * share); };
  const std::optional<AccuracyEstimate>& estimate = latest.estimate;
  accuracy_->setText(estimate ? per_cent(estimate->accuracy) + " %" : "–");
  interval_->setText(estimate
                         ? tr("Probably %1 to %2 %, judged on %3 labels")
                               .arg(per_cent(estimate->low), per_cent(estimate->high), count_text(estimate->rows))
                         : (latest.waiting.empty() ? tr("No text is left to guess.") : tr("Label more texts first.")));
  const Curve& curve = labelling_.guesses.estimates();
  const bool has_curve = curve.steps.size() > 1;
  chart_->show_series(has_curve ? std::vector<Series>{{{}, &curve, Series::Look::line}} : std::vector<Series>());
  chart_->setVisible(has_curve);
  no_curve_->setVisible(!has_curve);
}

void LoopTab::show_accepting() {
  const LabelGuesses* latest = labelling_.guesses.latest().get();
  if (latest == nullptr) return;
  const std::vector<int64_t> rows = latest->confident_rows(least_confidence());
  accept_->setEnabled(!rows.empty());
  accept_->setText(rows.empty() ? tr("Accept") : tr("Accept %1").arg(count_text(std::ssize(rows))));
  take_back_->setVisible(latest->labelled_by_model > 0);
  accepting_->setText(
      latest->estimate ? tr("Accepted rows are marked as model-labelled. They are trained on, and never validated on.")
                       : tr("They can be accepted once there is an estimate of the accuracy."));
}

}  // namespace fettle::ui
