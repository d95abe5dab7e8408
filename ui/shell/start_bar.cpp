#include "ui/shell/start_bar.h"

#include "ui/models/format.h"
#include "ui/models/last_part.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/task_progress.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {

StartBar::StartBar(Workspace& workspace) : workspace_(workspace), draft_(workspace.draft) {
  setProperty("role", "footer");
  text_->setObjectName("start_text");
  start_->setShortcut(Qt::CTRL | Qt::Key_Return);
  start_->setToolTip(start_->shortcut().toString(QKeySequence::NativeText));
  QVBoxLayout* inside = column(this);
  inside->setContentsMargins(theme().size("page"), theme().size("pad"), theme().size("page"), theme().size("pad"));
  inside->addWidget(make_notices());
  QHBoxLayout* line = row(nullptr, "pad");
  inside->addLayout(line);
  line->addWidget(text_, 1);
  const auto follow = [this, line]<class Work>(Work& work) {
    auto* progress = new TaskProgress;
    line->addWidget(progress, 1);
    progress->follow(work);
    connect(&work, &Work::state_changed, this, &StartBar::refresh);
  };
  follow(workspace.check.fetching_runtime());
  follow(workspace.starter);
  for (QPushButton* action : {undo_, elsewhere_, fetch_, dismiss_, start_}) line->addWidget(action);

  connect(start_, &QPushButton::clicked, this, [this] {
    finish_typing(window());
    setFocus();  // The button is about to be disabled, and the focus would jump to the sidebar.
    workspace_.start_run();
  });
  connect(undo_, &QPushButton::clicked, &workspace.setups, &Setups::go_back);
  connect(fetch_, &QPushButton::clicked, &workspace.check, &LiveCheck::fetch_runtime);
  connect(elsewhere_, &QPushButton::clicked, this, [this] { workspace_.navigator.go_to_step(Step::devices); });
  connect(&workspace.navigator, &Navigator::moved, this, &StartBar::refresh);
  connect(dismiss_, &QPushButton::clicked, this, [this] { draft_.set_notices({}); });
  connect(&draft_, &Draft::findings_changed, this, &StartBar::refresh);
  connect(&workspace.check.checking(), &DraftCommand::progressed, this, &StartBar::refresh);
  connect(&workspace.check.checking(), &DraftCommand::state_changed, this, &StartBar::refresh);
  connect(&draft_, &Draft::saved, this, &StartBar::say_saved);
  refresh();
}

/// An import may have many findings, which must not push the page out of the window.
QWidget* StartBar::make_notices() {
  auto* notices = new QWidget;
  QVBoxLayout* list = scrolling_column(notices, nullptr);
  list->addWidget(new FindingsView(draft_, [this] { return draft_.general_findings(); }));
  list->addStretch();
  connect(&draft_, &Draft::findings_changed, notices, [this, notices] {
    const auto count = static_cast<int>(draft_.general_findings().size());
    notices->setFixedHeight(std::min(count, 3) * (2 * theme().size("control") + theme().size("gap")));
    notices->setVisible(count > 0);
  });
  return notices;
}

void StartBar::say_saved(const QString& path) {
  constexpr int shown_ms = 4000;
  saved_ = path;
  refresh();
  QTimer::singleShot(shown_ms, this, [this] {
    saved_.clear();
    refresh();
  });
}

void StartBar::refresh() {
  const bool busy = workspace_.starter.is_busy() || workspace_.check.fetching_runtime().is_busy();
  const Findings general = draft_.general_findings();
  start_->setEnabled(workspace_.can_start_run());
  undo_->setVisible(workspace_.setups.can_undo_start_over());
  const bool is_here = workspace_.host.chosen().isEmpty();
  const auto has = [&](const char* code) { return !busy && std::ranges::count(general, code, &Finding::code) > 0; };
  fetch_->setText(is_here ? tr("Fetch LibTorch") : tr("Fetch LibTorch there"));
  fetch_->setVisible(has("runtime-missing"));
  elsewhere_->setVisible(is_here && (has("runtime-missing") || has("worker-not-built")) &&
                         workspace_.navigator.place() != Place::of(Step::devices));
  dismiss_->setVisible(!draft_.notices().empty());
  text_->setText(saved_.isEmpty() ? describe_draft() : tr("Saved to %1").arg(saved_));
}

QString StartBar::describe_draft() const {
  const Config& config = draft_.config();
  if (!config.has(options::train)) return tr("Choose a file to begin.");
  if (!config.has(options::model_name)) return tr("Choose a model.");
  if (const Json progress = workspace_.check.checking().progress();
      value_or(progress, "activity", Json()) == "uploading")
    return tr("Sending %1 to %2 for the checks: %3 of %4")
        .arg(qt(as_cell(progress["subject"])), workspace_.host.chosen(), size_in_words(progress["done"]),
             size_in_words(progress["total"]));
  const auto wants_labels = [](const Finding& finding) {
    return finding.code == "labels-awaited" || finding.code == "one-class" || finding.code == "validation-empty";
  };
  if (workspace_.data.edits().edits()->is_labelling() && std::ranges::any_of(draft_.findings(), wants_labels))
    return tr("Label more texts, then start.");
  if (has_errors(draft_.findings())) return tr("Mend what is marked in red, then start.");

  const auto devices = config.find(options::worker_devices);
  const QString machine = workspace_.host.chosen();
  return tr("Train %1 on %2").arg(model_part(qt(config[options::model_name])), last_part(qt(config[options::train]))) +
         (machine.isEmpty() ? QString() : " · " + machine) + (devices ? " · " + devices_name(*devices) : QString());
}

}  // namespace fettle::ui
