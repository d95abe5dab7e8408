#pragma once

#include <QPlainTextEdit>
#include <QPointer>
#include <QTableView>

#include "ui/models/jobs.h"
#include "ui/models/run_follower.h"
#include "ui/models/text_table.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/span_text.h"

namespace fettle::ui {

/// Try it for a tagger: the entities of a text as it is typed, and those of a whole file.
class TaggingTab : public QWidget {
  Q_OBJECT

 public:
  static QWidget* make(const RunFollower& follower, JobList& jobs, const Json& config);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  TaggingTab(const RunFollower& follower, JobList& jobs);

  void refresh();
  void load_model();
  void ask();
  void show_answer(const Json& answer);
  /// In the field itself. Each mark then moves with its words until the next answer comes.
  void mark_typed_text();

  const RunFollower& follower_;
  Host& host_;
  QPointer<Conversation> model_;  ///< Stays loaded between texts.
  std::optional<QString> asked_;  ///< The text whose answer is awaited.
  std::vector<std::string> types_;
  Json entities_ = Json::array();
  QLabel* empty_ = paragraph(tr("The model can be tried once the run has completed or been stopped."));
  QWidget* filled_ = new QWidget;
  QPlainTextEdit* text_ = new QPlainTextEdit;
  SpanText* tagged_ = new SpanText("try_entities", tr("Entities"));
  QLabel* status_ = paragraph("");
  TextTable list_;
  QTableView* table_;
};

}  // namespace fettle::ui
