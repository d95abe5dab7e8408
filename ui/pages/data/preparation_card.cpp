#include "ui/pages/data/preparation_card.h"

#include "ui/widgets/task_progress.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {

PreparationCard::PreparationCard(Draft& draft, TextVectors& vectors, DataMap* map)
    : vectors_(vectors), map_(map), errors_(new FindingsView(&draft)) {
  setProperty("role", "card");
  QLabel* words =
      paragraph(tr("The model that is chosen on the Model page reads each text once. What it makes of them "
                   "is kept, and the audit uses it too."));
  words->setAlignment(Qt::AlignCenter);
  QVBoxLayout* inside = column(nullptr, "pad");
  inside->addStretch();
  inside->addWidget(heading_, 0, Qt::AlignCenter);
  inside->addWidget(words);
  const auto follow = [&](auto& work) {
    auto* progress = new TaskProgress;
    inside->addWidget(progress);
    progress->follow(work);
    connect(&work, &std::remove_reference_t<decltype(work)>::state_changed, this, &PreparationCard::refresh);
  };
  follow(vectors);
  if (map != nullptr) follow(*map);
  inside->addWidget(errors_);
  inside->addWidget(again_, 0, Qt::AlignCenter);
  inside->addStretch();
  QHBoxLayout* middle = row(this, "gap", "page");
  middle->addStretch(1);
  middle->addLayout(inside, 3);
  middle->addStretch(1);
  connect(again_, &QPushButton::clicked, this, [this] { map_ != nullptr ? map_->try_again() : vectors_.try_again(); });
  refresh();
}

void PreparationCard::refresh() {
  const bool busy = vectors_.is_busy() || (map_ != nullptr && map_->is_busy());
  const bool are_read = vectors_.all() != nullptr;
  if (are_read) {
    heading_->setText(map_ != nullptr ? tr("Laying out the map") : tr("Learning from the labels"));
  } else {
    heading_->setText(busy ? tr("Reading the texts") : tr("The texts have not been read"));
  }
  errors_->set_findings(are_read && map_ != nullptr ? map_->errors() : vectors_.errors());
  again_->setText(are_read ? tr("Lay out the map") : tr("Read the texts"));
  again_->setVisible(!busy && (!are_read || (map_ != nullptr && !map_->points())));
}

}  // namespace fettle::ui
