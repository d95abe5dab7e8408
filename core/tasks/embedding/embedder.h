#pragma once

#include "core/models/sentence_settings.h"
#include "core/tasks/embedding/outputs/rankings.h"
#include "core/tasks/embedding/search_task.h"

namespace fettle::embedding {

/// Trains a model that gives a query and its passages nearby vectors. `embedder.cpp` has what concerns the model,
/// `embedder_tokens.cpp` its examples, and `mining.cpp` hard negatives.
class Embedder : public SearchTask, public Embeds {
 public:
  /// Until `for_model` has been called, it knows nothing of the model.
  explicit Embedder(SearchData data, SentenceSettings settings = {});

  const TaskTraits& traits() const override { return traits_; }

  fs::path tokenize(const Dataset& dataset, const Tokenizer& tokenizer, const Truncation& truncation,
                    const OnProgress& on_progress) const override;
  BlockParameters head(const ModelFolder& model) const override;
  ObjectiveSpec objective() const override;
  ObjectiveSpec plan_objective(const Dataset& dataset, const Config& request, const ModelFolder& model,
                               Findings& found) const override;
  void describe_model(const BackboneSpec& backbone, const Json& summary, Json& config) const override;

  TaskPointer for_model(const ModelFolder& model, const Config& request) const override;
  Findings review_steps(const Job& job) const override;
  Ragged<float> rankings(const ExampleStore& tokens, const Ragged<float>& outputs) const override;

  std::string prompted(std::string_view text, TextRole role) const override;
  bool compares_by_cosine() const override { return settings_.similarity == "cosine"; }
  void write_model_files(const fs::path& folder, const BackboneSpec& backbone, int64_t max_length) const override;
  Json mine_negatives(const Dataset& dataset, const ExampleStore& tokens, const Embed& embed) const override;
  std::optional<ExampleStore> with_negatives(const ExampleStore& targets, const Json& mined) const override;

 private:
  std::vector<int32_t> searched_passages(const Dataset& dataset) const override;
  Similarity similarity() const;
  int64_t mined_per_pair() const { return data().request.find(options::hard_negatives).value_or(0); }

  SentenceSettings settings_;
  TaskTraits traits_;
};

}  // namespace fettle::embedding
