#include "ui/results/chat/chat_tab.h"

#include <QKeyEvent>

#include "core/base/text.h"
#include "core/tasks/task.h"
#include "ui/models/format.h"
#include "ui/models/run_settings.h"
#include "ui/models/saved_state.h"
#include "ui/pages/run/label_file_card.h"
#include "ui/results/chat/chat_pane.h"
#include "ui/results/run_flags.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

constexpr const char* compares_key = "chat/compares";

}  // namespace

ChatTab::ChatTab(const RunFollower& follower, JobList& jobs, Json config, bool continues)
    : TryTab(follower), config_(std::move(config)), continues_(continues), base_(jobs.host()), tuned_(jobs.host()) {
  const QString base_name = setting_in_words(options::model_name, value_in(config_, options::model_name));
  auto* base = new ChatPane(base_, "base", tr("Before: %1").arg(base_name), continues);
  QHBoxLayout* panes = row(nullptr, "pad");
  panes->addWidget(base, 1);
  panes->addWidget(new ChatPane(tuned_, "tuned", tr("After tuning"), continues), 1);
  QVBoxLayout* inside = column(content(), "pad");
  inside->addLayout(panes, 1);
  QVBoxLayout* card = add_card(inside);
  add_message(card);
  add_options(card);
  auto* whole_file = new LabelFileCard(follower.run(), jobs, LabelFileCard::Output::answers);
  whole_file->set_flags([this] {
    return QStringList{"--max-new-tokens", QString::number(most_tokens_->value()), "--temperature",
                       QString::number(temperature_->value())} +
           flags_for(config_, {&options::precision});
  });
  inside->addWidget(whole_file);

  if (!compares_->isChecked()) base->hide();
  connect(compares_, &QCheckBox::toggled, this, [this, base](bool compares) {
    saved_state().set(compares_key, compares);
    base->setVisible(compares);
    compares ? load_models() : base_.unload();
  });
  for (const ChatSession* session : {&base_, &tuned_})
    connect(session, &ChatSession::changed, this, &ChatTab::show_buttons);
  show_buttons();
}

// The panes refer to the sessions, so they go first.
ChatTab::~ChatTab() { delete content(); }

void ChatTab::add_message(QBoxLayout* parent) {
  message_->setFixedHeight(2 * theme().size("control") + theme().size("gap"));
  message_->installEventFilter(this);
  setFocusProxy(message_);
  QVBoxLayout* actions = column(nullptr, "tight");
  for (QPushButton* action : {send_, stop_, start_over_}) actions->addWidget(action);
  QHBoxLayout* line = row();
  line->addWidget(message_, 1);
  line->addLayout(actions);
  parent->addLayout(line);
  connect(message_, &QPlainTextEdit::textChanged, this, &ChatTab::show_buttons);
  connect(send_, &QPushButton::clicked, this, &ChatTab::send);
  for (ChatSession* session : {&base_, &tuned_}) {
    connect(stop_, &QPushButton::clicked, session, &ChatSession::stop);
    connect(start_over_, &QPushButton::clicked, session, &ChatSession::start_over);
  }
}

void ChatTab::add_options(QBoxLayout* parent) {
  system_->setObjectName("chat_system");
  system_->setPlaceholderText(tr("System prompt, if any"));
  system_->setAccessibleName(system_->placeholderText());
  temperature_->setObjectName("chat_temperature");
  temperature_->setRange(0, 2);
  temperature_->setDecimals(1);
  temperature_->setSingleStep(0.1);
  temperature_->setLocale(number_locale());
  temperature_->setToolTip(tr("At 0 each token is the likeliest. Higher values give more varied answers."));
  most_tokens_->setObjectName("chat_tokens");
  most_tokens_->setRange(1, 8192);
  most_tokens_->setSingleStep(64);
  most_tokens_->setValue(256);
  compares_->setObjectName("chat_compares");
  compares_->setChecked(saved_state().get(compares_key, true));
  compares_->setToolTip(tr("Loads the model that the run started from, which takes as much memory again."));
  QHBoxLayout* line = row();
  line->addWidget(system_, 1);
  if (continues_) {
    system_->hide();
    line->addStretch();
  }
  const auto add = [line](const QString& name, QWidget* field) {
    line->addSpacing(theme().size("gap"));
    line->addWidget(label(name, "caption"));
    line->addWidget(field);
    field->setAccessibleName(name);
  };
  add(tr("Temperature", "of sampling"), temperature_);
  add(tr("Token limit"), most_tokens_);
  line->addSpacing(theme().size("gap"));
  line->addWidget(compares_);
  parent->addLayout(line);
}

bool ChatTab::eventFilter(QObject* watched, QEvent* event) {
  if (watched != message_ || event->type() != QEvent::KeyPress) return TryTab::eventFilter(watched, event);
  const auto* key = static_cast<QKeyEvent*>(event);
  if ((key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter) || key->modifiers().testFlag(Qt::ShiftModifier))
    return false;
  send();
  return true;
}

void ChatTab::unload_models() {
  for (ChatSession* session : {&base_, &tuned_}) session->unload();
}

void ChatTab::load_models() {
  if (!content()->isVisible()) return;
  const int sharing = compares_->isChecked() ? 2 : 1;
  // In the run's precision, since a large model may not fit in fp32.
  tuned_.load(QStringList{qt(follower().run().path().string())} + flags_for(config_, {&options::precision}), sharing);
  if (!compares_->isChecked()) return;
  base_.load(QStringList{qt(as_cell(value_in(config_, options::model_name)))} + follower().host_flags() +
                 flags_for(config_, {&options::precision, &options::revision, &options::task, &options::system_turns}),
             sharing);
}

void ChatTab::send() {
  if (!send_->isEnabled()) return;
  load_models();
  const GenerationOptions options{
      .max_new_tokens = most_tokens_->value(), .temperature = temperature_->value(), .seed = sent_++};
  for (ChatSession* session : {&base_, &tuned_}) {
    if (continues_) session->start_over();
    session->say(message_->toPlainText().toStdString(), system_->text().trimmed().toStdString(), options);
  }
  if (!continues_) message_->clear();
}

void ChatTab::show_buttons() {
  const bool busy = base_.is_busy() || tuned_.is_busy();
  send_->setEnabled(!busy && !message_->toPlainText().trimmed().isEmpty());
  send_->setVisible(!busy);
  stop_->setVisible(busy);
  start_over_->setEnabled(!tuned_.dialogue().messages.empty() || !base_.dialogue().messages.empty());
}

}  // namespace fettle::ui
