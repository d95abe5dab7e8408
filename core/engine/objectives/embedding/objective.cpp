#include "core/engine/objectives/embedding/objective.h"

#include <ATen/ops/binary_cross_entropy_with_logits.h>
#include <unordered_set>

#include "core/engine/device.h"
#include "core/engine/layers/pooling_head.h"
#include "core/engine/objectives/coupled_objective.h"
#include "core/examples/shared_texts.h"
#include "core/tasks/embedding/outputs/rankings.h"

namespace fettle::engine {
namespace {

[[noreturn]] void refuse_audit_of_rankings() { throw std::logic_error("Queries have no labels to audit"); }

class EmbeddingObjective : public CoupledObjective {
 public:
  explicit EmbeddingObjective(const ObjectiveInputs& inputs)
      : head_(inputs.spec.settings.at("pooling").get<VectorPooling>(), inputs.backbone,
              inputs.spec.settings.value("keeps_pooler", false) ? embedding::pooler_parameters(inputs.backbone)
                                                                : BlockParameters()),
        similarity_{inputs.spec.settings.value("by_cosine", true), inputs.spec.settings.value("scale", 1.0)} {}

  const Head& head() const override { return head_; }

  /// The queries, then their passages in the same order, then each negative whose text is not there yet.
  std::vector<int64_t> rows_to_run(const ExampleStore& targets, std::span<const int64_t> examples) const override {
    const RaggedView<int32_t> passages = targets.array<int32_t>(companions_array);
    const RaggedView<int32_t> texts = targets.array<int32_t>(text_numbers_array);
    std::vector<int64_t> rows(examples.begin(), examples.end());
    for (const int64_t example : examples) rows.push_back(passages[example][0]);
    std::unordered_set<int32_t> present;
    for (const int64_t row : rows) present.insert(texts[row][0]);
    for (const int64_t example : examples) {
      for (const int32_t negative : passages[example].subspan(1)) {
        if (present.insert(texts[negative][0]).second) rows.push_back(negative);
      }
    }
    return rows;
  }

  Tensor partial_loss(const Tensor& vectors, int64_t examples, int64_t first, int64_t count) const override {
    const auto compared = [&](const Tensor& rows) { return similarity_.by_cosine ? unit_rows(rows) : rows; };
    const Tensor queries = compared(vectors.narrow(0, first, count));
    const Tensor logits = queries.mm(compared(vectors.slice(0, examples)).t()).mul(similarity_.scale);
    return logits.log_softmax(1).diagonal(first).sum().neg();  // [count, passages] → a scalar
  }

  double normalizer(const TokenTable& /*tokens*/, const ExampleStore& /*targets*/,
                    std::span<const int64_t> rows) const override {
    return static_cast<double>(rows.size());
  }

  Evaluation evaluate(const ExampleStore& targets, const Ragged<float>& outputs, int64_t /*step*/,
                      int64_t /*total_steps*/) const override {
    return {{{"metrics", embedding::ranking_metrics(embedding::rank_by_vectors(targets, outputs, similarity_))}}, {}};
  }

  Tensor predict_from_others(const Tensor& /*features*/, const ExampleStore& /*targets*/,
                             const std::function<void(double)>& /*on_progress*/) const override {
    refuse_audit_of_rankings();
  }

 private:
  PoolingHead head_;
  embedding::Similarity similarity_;
};

class RerankingObjective : public Objective {
 public:
  explicit RerankingObjective(const ObjectiveInputs& inputs)
      : scoring_(make_objective({{.task = "regression", .settings = {{"outputs", 1}}},
                                 inputs.model_config,
                                 inputs.backbone,
                                 inputs.dropout,
                                 inputs.device})) {}

  const Head& head() const override { return scoring_->head(); }

  std::vector<Tensor> collate(const ExampleStore& targets, std::span<const int64_t> rows,
                              at::Device device) const override {
    const RaggedView<float> grades = targets.array<float>(embedding::grades_array);
    std::vector<float> labels;
    for (const int64_t row : rows) labels.push_back(grades[row][0]);
    return {upload(labels, device).unsqueeze(1)};
  }

  Tensor summed_loss(const Tensor& logits, const std::vector<Tensor>& targets) const override {
    return at::binary_cross_entropy_with_logits(logits, targets[0], {}, {}, at::Reduction::Sum);
  }

  double normalizer(const TokenTable& /*tokens*/, const ExampleStore& /*targets*/,
                    std::span<const int64_t> rows) const override {
    return static_cast<double>(rows.size());
  }

  Evaluation evaluate(const ExampleStore& targets, const Ragged<float>& outputs, int64_t /*step*/,
                      int64_t /*total_steps*/) const override {
    return {{{"metrics", embedding::ranking_metrics(embedding::rank_by_logits(targets, outputs))}}, {}};
  }

  Tensor predict_from_others(const Tensor& /*features*/, const ExampleStore& /*targets*/,
                             const std::function<void(double)>& /*on_progress*/) const override {
    refuse_audit_of_rankings();
  }

 private:
  std::unique_ptr<Objective> scoring_;  ///< For its head.
};

}  // namespace

std::unique_ptr<Objective> embedding_objective(const ObjectiveInputs& inputs) {
  return std::make_unique<EmbeddingObjective>(inputs);
}

std::unique_ptr<Objective> reranking_objective(const ObjectiveInputs& inputs) {
  return std::make_unique<RerankingObjective>(inputs);
}

}  // namespace fettle::engine
