#pragma once

#include <span>

#include "core/data/edits.h"
#include "core/data/markers.h"
#include "core/data/source.h"
#include "core/tasks/classification/label_form.h"

namespace fettle::classification {

/// How a dataset writes its labels, judged from all its files, and what each row's cells so amount to.
class LabelColumn {
 public:
  /// Takes out of the sources the rows that have no label and those that are totals.
  LabelColumn(std::span<Source> sources, const Config& config, const Edits& edits, Findings& found);

  ProblemType type() const { return type_; }
  const LabelForm& form() const { return form_; }

  /// A row's names, or its number for each position. Nothing for a broken list.
  std::optional<std::vector<std::string>> items_of(const Source& source, size_t row) const;
  /// The number in an item, where they go by position.
  std::optional<double> value_of(std::string_view item) const;
  bool is_marker(std::string_view item) const { return markers_.contains(item); }

 private:
  LabelEvidence gather(std::span<const Source> sources, const Config& config, const Edits& edits);
  std::vector<ProblemType> plausible_tasks(std::span<const Source> sources, const Config& config,
                                           const LabelEvidence& evidence);
  void judge_minus_one(const LabelEvidence& evidence);
  bool is_one_hot(std::span<const Source> sources) const;
  /// Whether the marker could also be a label, and so is one unless the config says otherwise.
  bool is_doubtful(std::string_view cell) const;
  bool is_unlabelled(const Source& source, size_t row) const;
  bool lacks_label(std::string_view cell) const;
  void drop_unlabelled(Source& source, bool awaits_labels, Findings& found) const;
  /// Of a source whose rows may list no label.
  void question_empty_lists(Source& source, Findings& found) const;
  void question_markers(const Source& source, Findings& found) const;

  std::string policy_;  ///< `data.unlabelled`
  bool is_labelling_;   ///< See `Edits::is_labelling`.
  ProblemType type_ = ProblemType::multi_label;
  LabelForm form_{};
  NumberStyle style_;
  Markers markers_;
  bool minus_one_is_marker_ = false;
  bool doubts_empty_lists_ = false;  ///< No row lists two labels, so one with none may be unseen.
  bool merges_truths_ = false;       ///< TRUE and 1 are one class.
};

}  // namespace fettle::classification
