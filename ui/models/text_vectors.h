#pragma once

#include "core/vectors/vectors.h"
#include "ui/models/data_session.h"
#include "ui/models/jobs.h"

namespace fettle::ui {

/// The vectors and the map number the rows of all files in one run: the training file, its pool, the validation file.
int64_t point_of(const DataView& view, RowId id);
RowId row_of_point(const DataView& view, int64_t point);

/// Whether the data is texts with classes or scores, or with no label yet, and has been read to its end.
bool can_be_mapped(const DataView* view);

/// What the draft's model makes of each of the draft's texts. It is computed when a page first asks for it.
class TextVectors : public QObject {
  Q_OBJECT

 public:
  TextVectors(Draft& draft, DataSession& session, JobList& jobs);

  /// Does nothing if it has been tried for these texts and this model.
  void prepare();
  void try_again();
  /// Null until they are there. They fit the session's view.
  const std::shared_ptr<const Vectors>& all() const { return all_; }
  const Findings& errors() const { return errors_; }
  /// The draft's config, with the text columns that the session has chosen.
  Config config() const;

  /// A folder for further vectors of this model. It is there when `all` is.
  const std::shared_ptr<const TemporaryFolder>& scratch() const { return scratch_; }

  bool is_busy() const { return busy_; }
  Json progress() const { return job_.progress(); }
  void cancel();

 Q_SIGNALS:
  void state_changed();
  void progressed(const fettle::Json& progress);

 private:
  struct Part {
    const char* name;  ///< For `fettle vectors --of`.
    fs::path file;
    size_t rows;
  };

  void forget();
  void start_part();
  void take_answer(const Json& answer);
  void load();
  void end(const Findings& errors);

  Draft& draft_;
  DataSession& session_;
  JobWatch job_;
  Json model_;  ///< The options that the vectors depend on.
  bool tried_ = false;
  bool busy_ = false;
  std::vector<Part> parts_;
  size_t parts_done_ = 0;
  std::shared_ptr<const TemporaryFolder> scratch_;
  std::shared_ptr<const Vectors> all_;
  Findings errors_;
  CancellationToken token_;
};

}  // namespace fettle::ui
