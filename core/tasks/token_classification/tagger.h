#pragma once

#include "core/tasks/span_review.h"
#include "core/tasks/token_classification/outputs/entity_scorer.h"
#include "core/tasks/token_classification/span_task.h"
#include "core/tasks/windows.h"

namespace fettle::token_classification {

/// Token classification: a model gives each word a tag, and runs of tags are entities.
///
/// `tagger.cpp` has what concerns the model, `tagger_windows.cpp` its examples, and `tagger_answers.cpp` its outputs.
/// `span_doubts.cpp` has the audit, `span_mistakes.cpp` the kinds of mistakes, and `known_phrases.cpp` the baseline.
class Tagger : public SpanTask, public HasWindows, public HasLabels, public HasBaselines, public HasSpans {
 public:
  explicit Tagger(TagSet tags) : SpanTask(tags.types()), tags_(std::move(tags)) {}

  const TaskTraits& traits() const override;
  UsualTraining usual_training() const override;

  std::vector<double> doubts(const ExampleStore& targets, const Ragged<float>& outputs) const override;
  /// The given spans, with only the surest disputes settled.
  Json suggested(Example target, std::span<const float> outputs) const override;

  TaskPointer fitted_to(const ModelFolder& model) const override;
  fs::path tokenize(const Dataset& dataset, const Tokenizer& tokenizer, const Truncation& truncation,
                    const OnProgress& on_progress) const override;
  /// The answers that the model's words cannot give.
  Findings review_tokens(const Dataset& dataset, const fs::path& tokens, const Tokenizer& tokenizer,
                         const BackboneSpec& backbone, int64_t max_length) const override;
  void add_examples(Job& job, const Dataset& dataset, const fs::path& tokens) const override;
  BlockParameters head(const ModelFolder& model) const override;
  ObjectiveSpec objective() const override;
  ObjectiveSpec plan_objective(const Dataset& dataset, const Config& request, const ModelFolder& model,
                               Findings& found) const override;

  Json predicted(std::span<const float> outputs) const override;
  Json prediction_json(std::span<const float> outputs) const override;
  std::vector<std::string> prediction_columns() const override { return {"prediction"}; }
  std::vector<std::string> prediction_cells(std::span<const float> outputs) const override;
  std::optional<Certainty> certainty(std::span<const float> outputs) const override;
  std::unique_ptr<Scorer> output_scorer(const ExampleStore& targets, const Ragged<float>& outputs) const override;
  Json summarize(const ExampleStore& targets, const Ragged<float>& outputs) const override;
  void describe_model(const BackboneSpec& encoder, const Json& summary, Json& config) const override;

  std::optional<std::string> spell(const Json& answer, std::string_view text) const override;
  Json prediction_in(const Table& table, size_t row, size_t first_column) const override;
  std::unique_ptr<Scorer> scorer(const std::vector<Json>& given, const std::vector<Json>& predicted) const override;

  size_t choose_text_column(const Table& table, const Config& request, Findings& found) const override;
  std::optional<Table> texts_of_words(const Table& table, size_t column) const override;
  ExampleStore cut_into_windows(const std::vector<std::string_view>& texts, const Tokenizer& tokenizer,
                                int64_t max_length, const OnProgress& on_progress) const override;
  Ragged<float> join_windows(const ExampleStore& windows, const Ragged<float>& outputs) const override;
  Json prediction_for(std::string_view text, std::span<const float> outputs) const override;

  std::string adopt_targets(const Task& own, Source& source, Findings& found) const override;
  Json label_scores(const ExampleStore& targets, const Ragged<float>& outputs) const override;

  std::vector<Answers> baseline_answers(DatasetRows trained, DatasetRows asked, double effort) const override;

  SpanReview review_spans(const RunResults& results) const override;

 private:
  std::vector<ScoredSpan> decode(std::span<const float> outputs) const { return tags_.decode({outputs, tags_.size()}); }
  EntityScorer score(const ExampleStore& targets, const Ragged<float>& outputs) const;
  /// The worker's targets, one for each window. `rows` are the targets of the rows that were tokenized.
  ExampleStore window_targets(const ExampleStore& windows, const ExampleStore& rows) const;

  TagSet tags_;
};

/// Each given span and each predicted one is in order, and overlaps none of its own kind.
std::vector<SpanMistake> mistakes_between(const Spans& given, const Spans& predicted, size_t row);

TaskType task_type();

}  // namespace fettle::token_classification
