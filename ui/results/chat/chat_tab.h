#pragma once

#include <QCheckBox>
#include <QSpinBox>

#include "ui/models/chat_session.h"
#include "ui/results/try_tab.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// Try it, for a model that writes: the base model and the tuned one answer the same messages, side by side.
class ChatTab : public TryTab {
  Q_OBJECT

 public:
  /// `config` is the run's resolved one.
  static QWidget* for_dialogues(const RunFollower& follower, JobList& jobs, const Json& config) {
    return new ChatTab(follower, jobs, config, /*continues=*/false);
  }
  /// Each text is continued by itself, with no history.
  static QWidget* for_plain_text(const RunFollower& follower, JobList& jobs, const Json& config) {
    return new ChatTab(follower, jobs, config, /*continues=*/true);
  }
  ~ChatTab() override;

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  ChatTab(const RunFollower& follower, JobList& jobs, Json config, bool continues);

  void add_message(QBoxLayout* parent);
  void add_options(QBoxLayout* parent);
  void load_models() override;
  void unload_models() override;
  void send();
  void show_buttons();

  const Json config_;
  const bool continues_;
  ChatSession base_;
  ChatSession tuned_;
  int64_t sent_ = 0;
  QPlainTextEdit* message_ = text_input("chat_message", continues_ ? tr("Text") : tr("Message"),
                                        tr("Return sends, and Shift+Return starts a new line."));
  QLineEdit* system_ = new QLineEdit;
  QDoubleSpinBox* temperature_ = new QDoubleSpinBox;
  QSpinBox* most_tokens_ = new QSpinBox;
  QCheckBox* compares_ = new QCheckBox(tr("Base model too"));
  QPushButton* send_ = button(tr("Send"), "chat_send", "primary");
  QPushButton* stop_ = button(tr("Stop"), "chat_stop");
  QPushButton* start_over_ = button(tr("Clear"), "chat_clear");
};

}  // namespace fettle::ui
