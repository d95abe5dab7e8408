#pragma once

#include <QTableView>

#include "ui/models/live_prediction.h"
#include "ui/models/text_table.h"
#include "ui/results/try_tab.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/span_text.h"

namespace fettle::ui {

/// Try it for a tagger: the entities of a text as it is typed, and those of a whole file.
class TaggingTab : public TryTab {
  Q_OBJECT

 public:
  static QWidget* make(const RunFollower& follower, JobList& jobs, const Json& config);

 private:
  TaggingTab(const RunFollower& follower, JobList& jobs);

  void load_models() override { ask(); }
  void unload_models() override { model_.unload(); }
  void read_types();
  void ask();
  void show_answer(const Json& answer, const Json& question);
  /// In the field itself. Each mark then moves with its words until the next answer comes.
  void mark_typed_text();

  LivePrediction model_;
  std::vector<std::string> types_;
  Json entities_ = Json::array();
  QPlainTextEdit* text_ = text_input("try_text", tr("Text"), tr("Type a text to see its entities."));
  SpanText* tagged_ = new SpanText("try_entities", tr("Entities"));
  QLabel* status_ = paragraph("");
  TextTable list_;
  QTableView* table_;
};

}  // namespace fettle::ui
