#include "ui/widgets/task_progress.h"

#include "ui/models/format.h"

namespace fettle::ui {
namespace {

/// pip goes on for minutes after its last download, and does not say how far it is.
bool is_unpacking(const Json& progress) {
  return value_or(progress, "subject", Json()) == "LibTorch" && value_or(progress, "total", 0.0) > 0 &&
         value_or(progress, "done", Json()) == progress.at("total");
}

}  // namespace

void show_fraction(QProgressBar* bar, const Json& progress) {
  constexpr int parts = 1000;
  const double total = is_unpacking(progress) ? 0 : value_or(progress, "total", 0.0);
  bar->setRange(0, total > 0 ? parts : 0);
  if (total > 0) bar->setValue(static_cast<int>(parts * value_or(progress, "done", 0.0) / total));
}

TaskProgress::TaskProgress() {
  setObjectName("task");
  text_->setObjectName("task_text");
  QPushButton* cancel = button(tr("Cancel"), "cancel");
  connect(cancel, &QPushButton::clicked, this, &TaskProgress::cancelled);
  QVBoxLayout* state = column(nullptr, "tight");
  state->addWidget(text_);
  state->addWidget(bar_);
  QHBoxLayout* line = row(this, "pad");
  line->addLayout(state, 1);
  line->addWidget(cancel);
  hide();
}

void TaskProgress::set_busy(bool busy) {
  busy_ = busy;
  text_->setText(tr("Working…"));
  bar_->setRange(0, busy ? 0 : 1);
  // Showing a widget that has no parent yet would open a window.
  if (!busy || parentWidget() != nullptr) return setVisible(busy);
  QMetaObject::invokeMethod(
      this, [this] { setVisible(busy_); }, Qt::QueuedConnection);
}

void TaskProgress::show_progress(const Json& progress) {
  if (progress.is_null()) return;
  const uint64_t done = progress.at("done");
  const uint64_t total = progress.at("total");
  show_fraction(bar_, progress);
  if (is_unpacking(progress)) return text_->setText(tr("Unpacking LibTorch, which takes a few minutes…"));
  if (progress.at("activity") == "tokenizing") text_->setText(tr("Tokenizing…"));
  if (progress.at("activity") == "predicting" || progress.at("activity") == "auditing")
    text_->setText(tr("Predicting…") + QString("  %1 %").arg(100 * done / std::max<uint64_t>(total, 1)));
  if (progress.at("activity") == "embedding" || progress.at("activity") == "mapping")
    text_->setText(tr("Working…") + QString("  %1 %").arg(100 * done / std::max<uint64_t>(total, 1)));
  if (progress.at("activity") == "waiting")
    text_->setText(
        done == total
            ? tr("Working…")
            : tr("Waiting, as the Hub asks: %1 left").arg(duration_in_words(static_cast<double>(total - done))));
  if (progress.at("activity") == "converting")
    text_->setText(tr("Writing %1: %2 of %3")
                       .arg(qt(progress.at("subject").get<std::string>()), size_in_words(done), size_in_words(total)));
  if (progress.at("activity") == "uploading")
    text_->setText(tr("Uploading: %1 of %2").arg(size_in_words(done), size_in_words(total)));
  if (progress.at("activity") == "downloading" && total == 0)
    text_->setText(tr("Downloading %1…").arg(qt(progress.at("subject").get<std::string>())));
  if (progress.at("activity") == "downloading" && total > 0)
    text_->setText(tr("Downloading %1: %2 of %3")
                       .arg(qt(progress.at("subject").get<std::string>()), size_in_words(done), size_in_words(total)));
}

}  // namespace fettle::ui
