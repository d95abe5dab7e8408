#pragma once

#include "core/tasks/abilities.h"

namespace fettle {

/// A row's sequences as the model gets them. Their `types` are 1 for the tokens that it learns to predict.
using RowEncoder = std::function<std::vector<Encoding>(const Source& source, size_t row, const Truncation& truncation)>;

/// What the tasks share in which a model learns to predict tokens. `ability<NextTokenTask>` tells them from others.
///
/// There are no labels. A row's given answer is its reference text, and its predicted answer is how well the model knew
/// that text: an object with its mean `loss`, its trained `tokens` and their `token_accuracy`.
class NextTokenTask : public Task {
 public:
  /// It refers to the task, and is safe to use from several threads. A row that the chat template refuses has no
  /// tokens.
  virtual RowEncoder encoder(const Tokenizer& tokenizer) const = 0;
  /// As `fitted_to`, for a caller that has only the model's config. The result lives as long as this task.
  virtual TaskPointer for_backbone(const BackboneSpec& /*backbone*/) const { return nullptr; }
  /// An error unless the model suits the task. By default it must be a decoder.
  virtual Findings review_backbone(const BackboneSpec& backbone) const;

  const std::vector<std::string>& labels() const override;

  Json given(Example target) const override;
  void for_each_label(Example /*target*/, const std::function<void(size_t)>& /*visit*/) const override {}
  std::vector<int64_t> strata(const ExampleStore& targets) const override;
  bool conflict(Example a, Example b) const override { return given(a) != given(b); }
  Findings review(const Dataset& /*dataset*/, const Config& /*request*/) const override { return {}; }
  Findings inspect(const Dataset& /*dataset*/) const override { return {}; }

  std::optional<Json> typed_answer(std::string_view /*text*/) const override { return std::nullopt; }
  std::optional<double> sort_key(Example /*target*/) const override { return std::nullopt; }
  Fields cleaned_fields(Example target, const std::string& column) const override;
  std::vector<double> doubts(const ExampleStore& targets, const Ragged<float>& outputs) const override;

  BlockParameters head(const ModelFolder& model) const override { return next_token_head(model.spec); }
  ObjectiveSpec objective() const override { return {.task = traits().name}; }
  ObjectiveSpec plan_objective(const Dataset& dataset, const Config& request, const ModelFolder& model,
                               Findings& found) const override;

  Json predicted(std::span<const float> outputs) const override;
  Json prediction_json(std::span<const float> outputs) const override { return predicted(outputs); }
  std::vector<std::string> prediction_columns() const override;
  std::vector<std::string> prediction_cells(std::span<const float> outputs) const override;
  Json summarize(const ExampleStore& targets, const Ragged<float>& outputs) const override;
  void describe_model(const BackboneSpec& decoder, const Json& summary, Json& config) const override;

  Json answer_in(std::string_view cell) const override { return cell; }
  Json prediction_in(const Table& table, size_t row, size_t first_column) const override;
  std::unique_ptr<Scorer> scorer(const std::vector<Json>& given, const std::vector<Json>& predicted) const override;
};

/// The traits of such a task.
TaskTraits next_token_traits(const char* name, const char* outline, Writes writes, int64_t usual_length);

inline constexpr const char* references_array = "references";

/// The targets of such a task, from each row's reference text.
ExampleStore reference_targets(Ragged<uint8_t> texts);

/// What a model that predicts tokens was trained to write: what Fettle noted in it, or else answers if it has a chat
/// template. Nothing for any other model.
Writes writing_of(const ModelFolder& model);

}  // namespace fettle
