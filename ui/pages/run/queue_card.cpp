#include "ui/pages/run/queue_card.h"

#include "core/remote/findings.h"
#include "ui/backend/mirroring.h"
#include "ui/models/format.h"

namespace fettle::ui {

QueueCard::QueueCard(RunList& runs, Host& host, const QString& machine) : runs_(runs), host_(host), machine_(machine) {
  const bool is_here = machine.isEmpty();
  setProperty("role", "card");
  waiting_->setObjectName(is_here ? "queue" : "host_queue");
  QPushButton* clear_queue = button(tr("Empty the queue"), is_here ? "clear_queue" : "clear_host_queue");
  QHBoxLayout* line = row();
  line->addWidget(waiting_, 1);
  line->addWidget(clear_queue, 0, Qt::AlignTop);
  QVBoxLayout* inside = column(this, "gap", "pad");
  inside->addWidget(label(is_here ? tr("Queue") : tr("Queue on %1").arg(machine), "heading"));
  inside->addLayout(line);
  inside->addWidget(refusals_);
  hide();

  if (is_here) {
    connect(&runs, &RunList::scanned, this, [this] { show_queue(runs_.queue()); });
    connect(clear_queue, &QPushButton::clicked, this, [this] {
      connect(host_.run({{"queue", "--clear"}}, &host_), &FettleCommand::answered, &runs_, &RunList::scan_now);
    });
    return;
  }
  timer_.setSingleShot(true);
  timer_.start(0);
  connect(&timer_, &QTimer::timeout, this, [this] { ask_host({}); });
  connect(clear_queue, &QPushButton::clicked, this, [this] { ask_host({"--clear"}); });
}

void QueueCard::ask_host(const QStringList& flags) {
  constexpr int ask_ms = 3000;
  timer_.stop();
  delete asking_;
  asking_ = host_.run({.arguments = QStringList{"queue"} + flags, .machine = machine_}, this);
  connect(asking_, &FettleCommand::answered, this, [this](const Json& answer) {
    std::exchange(asking_, nullptr)->deleteLater();
    const Findings errors = answer.at("findings");
    if (errors.empty() || is_network_fault(errors.front())) timer_.start(ask_ms);
    if (!answer.contains("queue")) return refusals_->set_findings(errors);
    std::vector<QueuedRun> queue;
    for (const Json& each : answer["queue"])
      queue.push_back({{}, as_cell(value_or(each, "name", Json(""))), {}, value_or(each, "findings", Findings())});
    if (std::ranges::any_of(queue, [](const QueuedRun& queued) { return queued.refusal.empty(); }))
      host_.mirroring().keep_queue_current(machine_);
    show_queue(queue);
  });
}

void QueueCard::show_queue(const std::vector<QueuedRun>& queue) {
  QStringList names;
  Findings refused;
  for (const QueuedRun& queued : queue) {
    if (queued.refusal.empty()) names << (queued.name.empty() ? tr("New run") : queued_name_in_words(queued.name));
    std::copy_if(queued.refusal.begin(), queued.refusal.end(), std::back_inserter(refused),
                 [&](const Finding& finding) { return finding.severity == Severity::error && refused.size() < 3; });
  }
  waiting_->setText(tr("Waiting for a free device: %1").arg(names.size()) +
                    (names.isEmpty() ? "" : '\n' + names.mid(0, 8).join("  ·  ")));
  refusals_->set_findings(refused);
  setVisible(!queue.empty());
}

}  // namespace fettle::ui
