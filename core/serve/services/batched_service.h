#pragma once

#include "core/predict/predictor.h"
#include "core/serve/batcher.h"
#include "core/serve/services/inputs.h"

namespace fettle::serving {

/// For a model whose answers are read from one forward pass. Only that pass runs on the worker's thread.
class BatchedService : public Service {
 public:
  WorkerDuties& duties() override { return batcher_; }

 protected:
  BatchedService(const ServiceContext& context, ObjectiveSpec objective)
      : context_(context), predictor_(context.predictor), batcher_(context, std::move(objective)) {}

  /// The field of `/info` by which clients of Text Embeddings Inference tell what they have.
  static Json model_type(const char* name, const std::vector<std::string>& labels);
  /// The request for the Hub's API, which has its options under `parameters`, as one for the other routes.
  static Parameters& from_hub_api(Call& call);
  /// Takes the parameters about truncation, refuses any that are then left, and waits for the model.
  Ragged<float> outputs_for(Call& call, const std::vector<TextPair>& rows);
  /// Adds `confidence` and `unsure` to a line of `fettle predict`, if the task has them.
  void add_certainty(Json& line, std::span<const float> outputs) const;

  /// `/rerank`. `scores_of` gives one for each of the texts, or the logit if `raw`.
  using Scores =
      std::function<std::vector<float>(const std::string& query, const std::vector<std::string>& texts, bool raw)>;
  static Reply rerank(Call& call, const Scores& scores_of);
  /// The same for a model that gives a query and a text one logit.
  Reply rerank_pairs(Call& call);

  const ServiceContext& context_;
  const Predictor& predictor_;
  Batcher batcher_;

 private:
  void check_truncation(Parameters& parameters, const std::vector<TextPair>& rows) const;
};

}  // namespace fettle::serving
