#pragma once

#include "core/learner/quick_learner.h"
#include "ui/models/data_view.h"

namespace fettle::ui {

/// The vector of each class's name, as far as they are known.
using NameVectors = std::map<std::string, std::vector<float>>;

/// Whether the training file has texts, but no column in which labels were found.
bool lacks_label_column(const DataView* view);
/// Whether each row is to have one class, which is all that the loop can ask for.
bool can_be_labelled(const DataView* view);
/// The data's labels, and then the classes that have been named and have no row.
std::vector<std::string> classes_of(const DataView& view, const Edits& edits);

/// What the quick learner makes of the labels at one moment. It never changes, so any thread may look at it.
struct LabelGuesses {
  /// The `passed` rows are not put in the queue.
  LabelGuesses(const DataView& view, const Edits& edits, const Vectors& vectors, const NameVectors& names,
               const std::set<int64_t>& passed);

  /// The waiting rows whose best guess has at least this probability.
  std::vector<int64_t> confident_rows(double least) const;
  bool is_waiting(int64_t row) const { return std::ranges::binary_search(waiting, row); }

  std::vector<std::string> classes;
  std::vector<int64_t> counts;           ///< Of each class's rows, without the model-labelled ones.
  std::vector<int64_t> counts_by_model;  ///< Of those.
  int64_t labelled = 0;
  int64_t labelled_by_model = 0;
  /// The rows without a label, in order. A text is there once, and only if no file has a label for it.
  std::vector<int64_t> waiting;
  bool knows_names = false;  ///< The model has read the name of every class.
  LinearHead head;
  std::vector<Guess> guesses;  ///< For every point; none without two classes.
  std::optional<AccuracyEstimate> estimate;
  std::vector<int64_t> queue;  ///< The rows to ask about, the most useful first.
};

}  // namespace fettle::ui
