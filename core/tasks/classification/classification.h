#pragma once

#include "core/tasks/abilities.h"
#include "core/tasks/classification/labels.h"
#include "core/tasks/precision_review.h"

namespace fettle::classification {

/// Sequence classification: a text, or a pair of texts, has one label, any number of labels, or scores.
///
/// `classification.cpp` has what concerns the data, `training.cpp` the model, and `answers.cpp` its outputs. Each
/// further ability has a file of its own.
class Classification : public Task,
                       public HasLabels,
                       public HasBaselines,
                       public HasCalibration,
                       public HasSupport,
                       public ReviewsPrecision {
 public:
  explicit Classification(LabelScheme scheme, Adjustments adjustments = {})
      : scheme_(std::move(scheme)), adjustments_(std::move(adjustments)) {}

  ProblemType type() const { return scheme_.type; }

  const TaskTraits& traits() const override;
  const std::vector<std::string>& labels() const override { return scheme_.names; }

  Findings review_precision(const Dataset& dataset, std::string_view precision) const override;

  Json given(Example target) const override;
  void for_each_label(Example target, const std::function<void(size_t)>& visit) const override;
  std::vector<int64_t> strata(const ExampleStore& targets) const override;
  bool conflict(Example a, Example b) const override;
  Findings review(const Dataset& dataset, const Config& request) const override;
  Findings inspect(const Dataset& dataset) const override;

  std::optional<Json> typed_answer(std::string_view text) const override;
  std::optional<double> sort_key(Example target) const override;
  Fields cleaned_fields(Example target, const std::string& column) const override;
  std::vector<double> doubts(const ExampleStore& targets, const Ragged<float>& outputs) const override;

  fs::path tokenize(const Dataset& dataset, const Tokenizer& tokenizer, const Truncation& truncation,
                    const OnProgress& on_progress) const override;
  BlockParameters head(const ModelFolder& model) const override;
  ObjectiveSpec objective() const override;
  ObjectiveSpec plan_objective(const Dataset& dataset, const Config& request, const ModelFolder& model,
                               Findings& found) const override;

  Json predicted(std::span<const float> outputs) const override;
  Json prediction_json(std::span<const float> outputs) const override;
  std::vector<std::string> prediction_columns() const override;
  std::vector<std::string> prediction_cells(std::span<const float> outputs) const override;
  std::optional<Certainty> certainty(std::span<const float> outputs) const override;
  std::unique_ptr<Scorer> output_scorer(const ExampleStore& targets, const Ragged<float>& outputs) const override;
  Json summarize(const ExampleStore& targets, const Ragged<float>& outputs) const override;
  void describe_model(const BackboneSpec& encoder, const Json& summary, Json& config) const override;

  Json answer_in(std::string_view cell) const override;
  std::unique_ptr<Scorer> scorer(const std::vector<Json>& given, const std::vector<Json>& predicted) const override;

  std::string adopt_targets(const Task& own, Source& source, Findings& found) const override;
  Json label_scores(const ExampleStore& targets, const Ragged<float>& outputs) const override;

  std::vector<Answers> baseline_answers(DatasetRows trained, DatasetRows asked, double effort) const override;

  bool can_calibrate() const override { return type() != ProblemType::regression; }
  const Adjustments& adjustments() const override { return adjustments_; }
  TaskPointer adjusted(const Adjustments& adjustments) const override;
  double neutral_threshold() const override;
  double fit_temperature(const ExampleStore& targets, const Ragged<float>& outputs) const override;
  std::vector<ReliabilityBin> reliability(const ExampleStore& targets, const Ragged<float>& outputs) const override;
  std::pair<ExampleStore, Ragged<float>> restore(const RunResults& results) const override;

  double support(std::span<const float> original, std::span<const float> outputs) const override;

 private:
  /// Under the temperature, if one is applied.
  std::vector<float> shown_scores(std::span<const float> outputs) const;
  /// A name, a list of names, or a number or list of them.
  Json answer_for(std::span<const float> scores) const;

  LabelScheme scheme_;
  Adjustments adjustments_;
};

TaskType task_type();

}  // namespace fettle::classification
