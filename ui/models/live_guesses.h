#pragma once

#include "core/runs/history.h"
#include "ui/models/draft_command.h"
#include "ui/models/label_guesses.h"
#include "ui/models/text_vectors.h"

namespace fettle::ui {

/// Fits the quick learner anew, in the background, whenever the labels change while a page shows its guesses.
class LiveGuesses : public QObject {
  Q_OBJECT

 public:
  LiveGuesses(Draft& draft, DataSession& session, TextVectors& vectors, Host& host);

  void set_wanted(const QObject* page, bool wanted);
  /// Rows to keep out of the queue from the next fit on.
  void set_passed(std::set<int64_t> rows) { passed_ = std::move(rows); }
  /// Though no label has changed.
  void fit_again();

  /// Null before the first fit to the session's tables. It may be some labels behind.
  const std::shared_ptr<const LabelGuesses>& latest() const { return latest_; }
  /// Whether it knows of every label that has been given.
  bool is_current() const;
  /// The estimated accuracy in per cent, by the number of labels. It is kept between starts.
  const Curve& estimates() const { return estimates_; }

 Q_SIGNALS:
  void changed();

 private:
  void refresh();
  void fetch_names(const std::vector<std::string>& classes);
  void take_names();
  void note_estimate();

  Draft& draft_;
  DataSession& session_;
  TextVectors& vectors_;
  DraftCommand naming_;
  std::shared_ptr<const TemporaryFolder> scratch_;  ///< Set while names are being fetched.
  std::vector<std::string> asked_names_;
  NameVectors names_;
  std::set<int64_t> passed_;
  std::shared_ptr<const Vectors> fitted_vectors_;
  std::shared_ptr<const DataView> fitted_view_;  ///< That of the fit that was started last.
  std::shared_ptr<const LabelGuesses> latest_;
  Curve estimates_;
  QPointer<const QObject> wanted_by_;
  bool fitting_ = false;
  CancellationToken token_;
};

}  // namespace fettle::ui
