#include "core/engine/objectives/token_classification/objective.h"

#include <ATen/ops/cross_entropy_loss.h>

#include "core/engine/device.h"
#include "core/engine/layers/dropout.h"
#include "core/engine/layers/linear.h"
#include "core/engine/layers/norm.h"
#include "core/engine/objectives/token_classification/word_audit.h"
#include "core/tasks/token_classification/outputs/entity_scorer.h"
#include "core/tasks/token_classification/outputs/findings.h"
#include "core/tasks/token_classification/outputs/tagger_head.h"

namespace fettle::engine {
namespace {

namespace tagging = token_classification;

class TaggerHead : public Head {
 public:
  TaggerHead(const ObjectiveInputs& inputs, size_t tags)
      : spec_(inputs.model_config, inputs.backbone, static_cast<int64_t>(tags)),
        norm_epsilon_(inputs.backbone.norm_epsilon) {
    spec_.dropout = inputs.dropout.value_or(spec_.dropout);
  }

  BlockParameters parameters() const override { return spec_.parameters; }
  HeadReads reads() const override { return HeadReads::every_token; }
  int64_t width() const override { return spec_.tags; }
  int64_t vectors_for(int64_t tokens) const override { return tokens; }
  bool has_global_token() const override { return false; }

  Tensor forward(LayerContext& context, const Batch& batch, const Tensor& hidden,
                 const BlockWeights& weights) const override {
    Tensor x = hidden;  // [tokens, hidden]
    if (spec_.activation) {
      x = activate(project(context, x, weights[Part::head_dense]), {}, *spec_.activation, context.kernels);
      x = layer_norm(context, x, weights, Part::head_norm, norm_epsilon_);
    }
    x = dropped(context, x, spec_.dropout, &batch.tokens);
    return project(context, x, weights[Part::head_output]);  // [tokens, tags]
  }

 private:
  tagging::TaggerHeadSpec spec_;
  double norm_epsilon_;
};

class TaggingObjective : public Objective {
 public:
  explicit TaggingObjective(const ObjectiveInputs& inputs)
      : tags_(inputs.spec.settings.at("tags").get<std::vector<std::string>>()),
        head_(inputs, tags_.size()),
        smoothing_(inputs.spec.settings.value("label_smoothing", 0.0)),
        weights_(inputs.spec.settings.value("class_weights", std::vector<float>())) {
    if (!weights_.empty()) device_weights_ = upload(weights_, inputs.device);
  }

  const Head& head() const override { return head_; }

  /// [tokens]
  std::vector<Tensor> collate(const ExampleStore& targets, std::span<const int64_t> rows,
                              at::Device device) const override {
    const RaggedView<int32_t> all = targets.array<int32_t>(tagging::tags_array);
    std::vector<int64_t> tags;
    for (const int64_t row : rows) tags.insert(tags.end(), all[row].begin(), all[row].end());
    return {upload(tags, device)};
  }

  Tensor summed_loss(const Tensor& logits, const std::vector<Tensor>& targets) const override {
    return at::cross_entropy_loss(logits, targets[0], device_weights_, at::Reduction::Sum, tagging::no_tag, smoothing_);
  }

  double normalizer(const TokenTable& /*tokens*/, const ExampleStore& targets,
                    std::span<const int64_t> rows) const override {
    const RaggedView<int32_t> all = targets.array<int32_t>(tagging::tags_array);
    double total = 0;
    for (const int64_t row : rows) {
      for (const int32_t tag : all[row]) {
        if (tag != tagging::no_tag) total += weights_.empty() ? 1 : weights_[tag];
      }
    }
    return total > 0 ? total : 1;
  }

  Evaluation evaluate(const ExampleStore& targets, const Ragged<float>& outputs, int64_t step,
                      int64_t total_steps) const override {
    const std::vector<tagging::RowWindows> rows = tagging::windows_by_row(targets);
    const auto given = [&](int64_t row) {
      tagging::Spans spans;
      for (int64_t window = rows[row].first; window < rows[row].end; ++window)
        std::ranges::copy(tagging::spans_of(targets[window]), std::back_inserter(spans));
      return spans;
    };
    const tagging::EntityScorer scorer(tags_, given, tagging::join_words(targets, outputs, tags_.size()));
    Evaluation evaluation{{{"metrics", scorer.measure()}}, std::nullopt};
    // Early on that is usual, because a model first learns that entities are rare.
    if (2 * step > total_steps && scorer.total().predicted == 0 && scorer.total().actual > 0)
      evaluation.warning = findings::no_entity_predicted({{"step", step}});
    return evaluation;
  }

  Tensor predict_from_others(const Tensor& /*features*/, const ExampleStore& /*targets*/,
                             const std::function<void(double)>& /*on_progress*/) const override {
    throw std::logic_error("A tagger is audited word by word");
  }

  std::optional<Ragged<float>> predict_tokens_from_others(
      const HiddenStates& hidden_of, const TokenTable& tokens, const ExampleStore& targets,
      const std::function<void(double)>& on_progress) const override {
    return tags_from_others(tags_, hidden_of, tokens, targets, on_progress);
  }

 private:
  tagging::TagSet tags_;
  TaggerHead head_;
  double smoothing_;
  std::vector<float> weights_;  ///< Per tag, or empty.
  Tensor device_weights_;
};

}  // namespace

std::unique_ptr<Objective> tagging_objective(const ObjectiveInputs& inputs) {
  return std::make_unique<TaggingObjective>(inputs);
}

}  // namespace fettle::engine
