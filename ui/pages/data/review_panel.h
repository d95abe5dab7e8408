#pragma once

#include <QComboBox>

#include "ui/models/data_session.h"
#include "ui/models/label_audit.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/reading_view.h"
#include "ui/widgets/span_text.h"

namespace fettle::ui {

/// Runs the audit, and then takes the user through its suspects, one key for each.
class ReviewPanel : public QWidget {
  Q_OBJECT

 public:
  ReviewPanel(DataSession& session, LabelAudit& audit);

 Q_SIGNALS:
  /// The user has gone on with a review that was paused or over.
  void resumed();
  /// For a task whose labels are not typed, but edited in the row itself.
  void editing_wanted();

 private:
  QWidget* make_start();
  QWidget* make_queue();
  QString describe_position() const;
  void show_suspect();
  void show_spans(const DataView& view, const Suspect& suspect);
  /// A null label drops the row, and none at all keeps it as it is.
  void decide(const std::optional<Json>& label);

  DataSession& session_;
  LabelAudit& audit_;
  FindingsView* errors_ = new FindingsView;
  QLabel* position_ = paragraph("", "heading");
  QPushButton* resume_ = button({}, "resume_review", "primary");
  ReadingView* text_ = new ReadingView("suspect_text", tr("Text"));
  SpanText* spans_ = new SpanText("suspect_spans", tr("Text"));  ///< In its place, where labels mark parts of it.
  QLabel* doubt_ = paragraph("", "caption");
  QProgressBar* doubt_bar_ = progress_bar(tr("Doubt"));
  QLabel* given_ = paragraph("", "heading");
  QLabel* suggested_ = paragraph("", "heading");
  QComboBox* other_ = new QComboBox;
  QWidget* start_;
  QWidget* queue_;
};

}  // namespace fettle::ui
