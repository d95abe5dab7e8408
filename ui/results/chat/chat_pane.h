#pragma once

#include "ui/models/chat_session.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/marked_text.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// One model's side of a chat. Its parts are named `NAME_turns` and `NAME_state`.
class ChatPane : public QFrame {
  Q_OBJECT

 public:
  /// A model that `continues` texts has no turns: what it writes follows what it was given.
  ChatPane(const ChatSession& session, const std::string& name, const QString& heading, bool continues);

 private:
  void refresh();
  QString state_in_words() const;

  const ChatSession& session_;
  bool continues_;
  QLabel* state_ = label("", "caption");
  MarkedText* turns_;
  FindingsView* findings_ = new FindingsView;
};

}  // namespace fettle::ui
