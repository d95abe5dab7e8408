#pragma once

#include <deque>

#include "core/tasks/dataset.h"
#include "ui/models/background.h"
#include "ui/models/draft.h"

namespace fettle::ui {

/// A table's row in a dataset.
struct RowId {
  uint32_t source;
  uint32_t row;

  auto operator<=>(const RowId&) const = default;  // NOLINT(modernize-use-nullptr): its 0 is the compiler's own.
};

/// Never changed, so that a million edits are handed on without a copy.
using SharedEdits = std::shared_ptr<const Edits>;

/// The draft's label edits, with undo. Each change is made in the background, in order, and saved at once.
class LabelEdits : public QObject {
  Q_OBJECT

 public:
  using Change = std::function<void(Edits&)>;

  explicit LabelEdits(Draft& draft);

  const SharedEdits& edits() const { return edits_; }
  /// False while the file is being read, and if it cannot be: it must then not be written over.
  bool is_ready() const { return ready_; }
  /// Whether a change has been asked for that `edits` does not have yet.
  bool is_busy() const { return !waiting_.empty(); }
  const Findings& errors() const { return errors_; }

  /// A null label drops the rows, and none at all takes their edits back.
  void set_label(const std::shared_ptr<const Dataset>& dataset, std::vector<RowId> rows,
                 const std::optional<Json>& label);
  void rename(const std::string& from, const std::string& to);
  /// Any other change, which is undone as one.
  void change(Change how);
  bool is_changing() const { return !waiting_.empty(); }
  bool can_undo() const { return !past_.empty(); }
  bool can_redo() const { return !future_.empty(); }
  void undo() { travel(past_, future_); }
  void redo() { travel(future_, past_); }

 Q_SIGNALS:
  void changed();

 private:
  void follow_draft();
  void make_next_change();
  void travel(std::vector<SharedEdits>& from, std::vector<SharedEdits>& to);
  void save();

  Draft& draft_;
  Json loaded_for_;  ///< The data and the file of edits.
  bool ready_ = true;
  Findings errors_;
  SharedEdits edits_;
  std::vector<SharedEdits> past_;
  std::vector<SharedEdits> future_;
  std::deque<Change> waiting_;  ///< The first is being made.
  CancellationToken token_;
};

}  // namespace fettle::ui
