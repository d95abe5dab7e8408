#include "ui/results/chat/chat_pane.h"

#include "core/base/text.h"
#include "ui/models/format.h"

namespace fettle::ui {

ChatPane::ChatPane(const ChatSession& session, const std::string& name, const QString& heading, bool continues)
    : session_(session), continues_(continues), turns_(new MarkedText((name + "_turns").c_str(), heading)) {
  setProperty("role", "card");
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
  state_->setObjectName(qt(name + "_state"));
  turns_->setPlaceholderText(continues ? tr("Type the start of a text below, and the model goes on from it.")
                                       : tr("Send a message below, and the model answers here."));
  auto* title = new ElidedLabel("heading");
  title->setText(heading);
  QHBoxLayout* top = row();
  top->addWidget(title, 1);
  top->addWidget(state_);
  QVBoxLayout* inside = column(this, "gap", "pad");
  inside->addLayout(top);
  inside->addWidget(turns_, 1);
  inside->addWidget(findings_);
  connect(&session, &ChatSession::changed, this, &ChatPane::refresh);
  refresh();
}

void ChatPane::refresh() {
  std::vector<Span> spans;
  for (const Json& turn : session_.dialogue().messages) {
    const bool is_user = turn["role"] == "user";
    if (!continues_)
      spans.push_back(
          {(spans.empty() ? "" : "\n\n") + (is_user ? tr("You") : tr("Model")) + '\n', Span::Look::speaker});
    spans.push_back({qt(excerpt(text_of_turn(turn), 40000)), is_user ? Span::Look::muted : Span::Look::plain});
  }
  turns_->follow_spans(std::move(spans));
  state_->setText(state_in_words());
  findings_->set_findings(session_.findings());
}

QString ChatPane::state_in_words() const {
  switch (session_.state()) {
    case ChatSession::State::unloaded: return tr("Not loaded");
    case ChatSession::State::loading: return tr("Loading…");
    case ChatSession::State::answering: return tr("Writing…");
    case ChatSession::State::ready: break;
  }
  const Json& answer = session_.last_answer();
  if (answer.is_null()) return tr("Ready");
  const QString tokens = number(value_or(answer, "tokens", 0.0));
  return value_or<std::string>(answer, "finish_reason", "") == "length" ? tr("Cut off after %1 tokens").arg(tokens)
                                                                        : tr("%1 tokens").arg(tokens);
}

}  // namespace fettle::ui
