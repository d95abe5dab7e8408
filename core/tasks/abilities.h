#pragma once

#include "core/tasks/dataset.h"

/// What only some tasks can do. A task that can inherits the interface beside `Task`, and `ability` finds it.
namespace fettle {

struct RunResults;

/// Null if the task lacks it.
template <class Ability>
const Ability* ability(const Task& task) {
  return dynamic_cast<const Ability*>(&task);
}

/// Its answers are made of labels, which a model from elsewhere may call otherwise than a file does.
class HasLabels {
 public:
  virtual ~HasLabels() = default;

  /// Rewrites the targets of a source, which were read for `own`, in this task's labels. Gives how the labels were
  /// matched: by `name`, `number` or `position`. Throws if some have no match.
  virtual std::string adopt_targets(const Task& own, Source& source, Findings& found) const = 0;
  /// A list with each label's `name` and its scores.
  virtual Json label_scores(const ExampleStore& targets, const Ragged<float>& outputs) const = 0;
};

/// Some of a dataset's rows.
struct DatasetRows {
  const Dataset& dataset;
  const std::vector<RowRef>& refs;
};

/// It has simple models that a trained one must beat.
class HasBaselines {
 public:
  struct Answers {
    std::string name;
    std::vector<Json> answers;  ///< One for each row that was asked about, or one for all of them.
    bool is_constant = false;
  };

  virtual ~HasBaselines() = default;

  /// Fits each baseline on `trained`, whose targets are this task's, and has it answer the texts of `asked`. `effort`
  /// scales the limit on the work, which is about a second.
  virtual std::vector<Answers> baseline_answers(DatasetRows trained, DatasetRows asked, double effort) const = 0;
};

/// What has been applied to a model's outputs. It lies in the model's `config.json`, under `fettle`.
struct Adjustments {
  static Adjustments in(const Json& model_config);
  void write_to(Json& model_config) const;

  bool operator==(const Adjustments&) const = default;

  std::optional<double> temperature = {};  ///< Divides the outputs before they become scores. No prediction changes.
  std::vector<double> thresholds = {};     ///< By label, on scores without the temperature; 0 for a label with none.
  std::optional<double> cutoff = {};       ///< A prediction with less confidence is unsure.
};

/// The decisions that were made with about the same confidence.
struct ReliabilityBin {
  double confidence = 0;
  double correct = 0;  ///< A share.
  double count = 0;
};

/// Its scores are probabilities.
class HasCalibration {
 public:
  virtual ~HasCalibration() = default;

  /// False where that depends on the data, as for a regression.
  virtual bool can_calibrate() const = 0;
  virtual const Adjustments& adjustments() const = 0;
  /// The same task with these in place of its own.
  virtual TaskPointer adjusted(const Adjustments& adjustments) const = 0;
  /// The threshold with which a label is given as it is with none.
  virtual double neutral_threshold() const = 0;
  /// The one with the lowest loss on these rows, held towards 1 where they are few.
  virtual double fit_temperature(const ExampleStore& targets, const Ragged<float>& outputs) const = 0;
  /// The tenths of confidence that have any decision, under the task's own temperature.
  virtual std::vector<ReliabilityBin> reliability(const ExampleStore& targets, const Ragged<float>& outputs) const = 0;
  /// The targets, and outputs that give the same scores, of stored results.
  virtual std::pair<ExampleStore, Ragged<float>> restore(const RunResults& results) const = 0;
};

/// Its cleaned copy is not the file's table with other labels.
class HasOwnCopy {
 public:
  struct CopyFormat {
    const char* name;
    const char* extension;  ///< With its dot.
  };

  virtual ~HasOwnCopy() = default;

  /// The usual one first.
  virtual std::vector<CopyFormat> copy_formats() const = 0;
  /// Gives the text of such a file piece by piece.
  virtual void write_copy(const Source& source, std::string_view extension,
                          const std::function<void(std::string_view)>& write) const = 0;
};

/// It can say how far a change to a text moves its prediction.
class HasSupport {
 public:
  virtual ~HasSupport() = default;

  /// How strongly `outputs` speak for what `original` predicts, on a scale that does not level off as a probability
  /// does.
  virtual double support(std::span<const float> original, std::span<const float> outputs) const = 0;
};

}  // namespace fettle
