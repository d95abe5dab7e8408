#pragma once

#include <QCheckBox>
#include <QSpinBox>

#include "ui/models/chat_session.h"
#include "ui/models/jobs.h"
#include "ui/models/run_follower.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// Try it, for a model that writes: the base model and the tuned one answer the same messages, side by side.
class ChatTab : public QWidget {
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
  void showEvent(QShowEvent* event) override;
  bool eventFilter(QObject* message, QEvent* event) override;

 private:
  ChatTab(const RunFollower& follower, JobList& jobs, Json config, bool continues);

  void add_message(QBoxLayout* parent);
  void add_options(QBoxLayout* parent);
  bool has_model() const;
  void refresh();
  void load_models();
  void send();
  void show_buttons();

  const RunFollower& follower_;
  const Json config_;
  const bool continues_;
  ChatSession base_;
  ChatSession tuned_;
  int64_t sent_ = 0;
  QWidget* empty_ = empty_state("table", tr("There is no model yet"),
                                tr("The model can be tried once the run has completed or been stopped."));
  QWidget* filled_ = new QWidget;
  QPlainTextEdit* message_ = new QPlainTextEdit;
  QLineEdit* system_ = new QLineEdit;
  QDoubleSpinBox* temperature_ = new QDoubleSpinBox;
  QSpinBox* most_tokens_ = new QSpinBox;
  QCheckBox* compares_ = new QCheckBox(tr("Base model too"));
  QPushButton* send_ = button(tr("Send"), "chat_send", "primary");
  QPushButton* stop_ = button(tr("Stop"), "chat_stop");
  QPushButton* start_over_ = button(tr("Clear"), "chat_clear");
};

}  // namespace fettle::ui
