#include "ui/pages/run/samples_card.h"

#include "core/base/text.h"
#include "ui/models/format.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

/// A long text keeps its end too, where a prompt usually has its question.
QLabel* sample_cell(const QString& whole, const char* role) {
  constexpr qsizetype head = 70;
  constexpr qsizetype tail = 110;
  const QString text = whole.simplified();
  QLabel* cell = paragraph(text.size() > head + tail ? text.left(head) + " … " + text.right(tail) : text, role);
  cell->setAlignment(Qt::AlignTop);
  cell->setToolTip(as_tooltip(whole));
  cell->setTextInteractionFlags(Qt::TextSelectableByMouse);
  cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  cell->setWordWrap(true);  // The new policy has forgotten that the height follows the width.
  return cell;
}

}  // namespace

SamplesCard::SamplesCard(const History& history) : history_(history) {
  setObjectName("samples");
  setProperty("role", "card");
  evaluation_->setObjectName("samples_evaluation");
  evaluation_->setFixedWidth(theme().size("field"));
  evaluation_->setRange(0, 0);
  evaluation_->setPageStep(1);
  name_for_all(evaluation_, tr("The evaluation whose answers are shown"));
  QHBoxLayout* top = row();
  top->addWidget(label(tr("Watched prompts"), "heading"), 1);
  top->addWidget(evaluation_name_);
  top->addWidget(evaluation_);
  grid_->setHorizontalSpacing(theme().size("section"));
  grid_->setVerticalSpacing(theme().size("gap"));
  for (int place = 0; place < 4; ++place) grid_->setColumnStretch(place, place == 0 ? 4 : 3);
  QVBoxLayout* inside = column(this, "gap", "pad");
  inside->addLayout(top);
  inside->addLayout(grid_);
  connect(evaluation_, &QSlider::valueChanged, this, &SamplesCard::show_answers);
  hide();
}

void SamplesCard::refresh() {
  setVisible(!history_.samples.empty());
  const bool follows = evaluation_->value() == evaluation_->maximum();
  steps_.clear();
  for (const auto& entry : history_.samples) {
    if (entry.first > 0) steps_.push_back(entry.first);
  }
  const QSignalBlocker quiet(evaluation_);
  evaluation_->setMaximum(std::max(static_cast<int>(steps_.size()) - 1, 0));
  if (follows) evaluation_->setValue(evaluation_->maximum());
  for (QWidget* part : std::initializer_list<QWidget*>{evaluation_name_, evaluation_})
    part->setVisible(steps_.size() > 1);
  show_answers();
}

void SamplesCard::show_answers() {
  const int64_t step = steps_.empty() ? 0 : steps_.at(evaluation_->value());
  std::map<int64_t, std::vector<WatchedAnswer>> wanted;
  for (const int64_t each : {int64_t{0}, step}) {
    if (history_.samples.contains(each)) wanted[each] = history_.samples.at(each);
  }
  if (std::exchange(shown_, wanted) == wanted) return;
  clear(grid_);
  if (wanted.empty()) return;
  const QStringList headings = {
      tr("Prompt"), tr("Reference"), tr("Before training"),
      step > 0 ? tr("After step %1").arg(number(static_cast<double>(step))) : tr("At the first evaluation")};
  for (int place = 0; place < headings.size(); ++place)
    grid_->addWidget(sample_cell(headings[place], "caption"), 0, place);
  for (int line = 0; const WatchedAnswer& sample : wanted.begin()->second) {
    grid_->addWidget(sample_cell(qt(sample.prompt), "muted"), ++line, 0);
    grid_->addWidget(sample_cell(qt(sample.reference), ""), line, 1);
  }
  for (const auto& [at, answers] : wanted) {
    for (int line = 0; const WatchedAnswer& answer : answers)
      add_answer(++line, at == 0 ? 2 : 3, answer, at == 0 ? "sample_before" : "sample_now");
  }
}

void SamplesCard::add_answer(int line, int place, const WatchedAnswer& answer, const char* name) {
  auto* cell = new QWidget;
  QHBoxLayout* inside = row(cell, "tight");
  if (answer.finish_reason == "stop" && trim(answer.prediction) == trim(answer.reference)) {
    auto* tick = new IconView(Theme::icon("done", "accent"));
    name_for_all(tick, tr("The same as the reference"));
    inside->addWidget(tick, 0, Qt::AlignTop);
  }
  QLabel* text = sample_cell(qt(answer.prediction) + (answer.finish_reason == "stop" ? "" : "…"), "");
  text->setObjectName(name);
  inside->addWidget(text, 1);
  grid_->addWidget(cell, line, place);
}

}  // namespace fettle::ui
