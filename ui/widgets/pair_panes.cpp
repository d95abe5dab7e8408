#include "ui/widgets/pair_panes.h"

#include "core/base/text.h"
#include "ui/models/format.h"
#include "ui/widgets/differences.h"

namespace fettle::ui {

PairPanes::PairPanes() : panes_(row(this, "section")) {
  add_pane(prompt_->accessibleName(), prompt_);
  for (size_t i = 0; i < answers_.size(); ++i)
    captions_.at(i) = add_pane(answers_.at(i)->accessibleName(), answers_.at(i));
}

QLabel* PairPanes::add_pane(const QString& caption, MarkedText* text) {
  QLabel* name = new ElidedLabel("caption");
  name->setText(caption);
  text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
  QVBoxLayout* inside = column(nullptr, "tight");
  inside->addWidget(name);
  inside->addWidget(text, 1);
  panes_->addLayout(inside, 1);
  return name;
}

void PairPanes::show_pair(std::vector<Span> prompt, std::string_view chosen, std::string_view rejected,
                          const std::array<QString, 2>& notes) {
  constexpr size_t most_bytes = 20000;
  prompt_->show_spans(std::move(prompt));
  auto [in_chosen, in_rejected] = mark_differences(qt(excerpt(chosen, most_bytes)), qt(excerpt(rejected, most_bytes)));
  answers_[0]->show_spans(std::move(in_chosen));
  answers_[1]->show_spans(std::move(in_rejected));
  for (size_t i = 0; i < answers_.size(); ++i)
    captions_.at(i)->setText(answers_.at(i)->accessibleName() + (notes.at(i).isEmpty() ? "" : " · " + notes.at(i)));
}

}  // namespace fettle::ui
