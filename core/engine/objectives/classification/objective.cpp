#include "core/engine/objectives/classification/objective.h"

#include <ATen/ops/binary_cross_entropy_with_logits.h>
#include <ATen/ops/cross_entropy_loss.h>
#include <ATen/ops/mse_loss.h>

#include "core/engine/layers/dropout.h"
#include "core/engine/layers/linear.h"
#include "core/engine/layers/norm.h"
#include "core/engine/layers/pooling.h"
#include "core/engine/objectives/classification/audit_heads.h"
#include "core/tasks/classification/outputs/findings.h"
#include "core/tasks/classification/outputs/head_spec.h"
#include "core/tasks/classification/outputs/predictions.h"

namespace fettle::engine {
namespace {

using classification::Pooling;
using classification::Target;

class ClassifierHead : public Head {
 public:
  explicit ClassifierHead(const ObjectiveInputs& inputs)
      : spec_(inputs.model_config, inputs.backbone, inputs.spec.settings.at("outputs")),
        norm_epsilon_(inputs.backbone.norm_epsilon) {
    if (inputs.dropout) spec_.set_dropout(*inputs.dropout);
  }

  BlockParameters parameters() const override { return spec_.parameters(); }
  HeadReads reads() const override {
    if (spec_.pooling == Pooling::mean) return HeadReads::every_token;
    return spec_.pooling == Pooling::first ? HeadReads::first_token : HeadReads::last_token;
  }
  int64_t width() const override { return spec_.outputs; }

  Tensor forward(LayerContext& context, const Batch& batch, const Tensor& hidden,
                 const BlockWeights& weights) const override {
    if (spec_.pooling == Pooling::last) return project(context, hidden, weights[Part::head_output]);
    Tensor x = spec_.pooling == Pooling::mean ? mean_of_tokens(hidden, batch)
                                              : first_tokens(hidden, batch);  // [sequences, hidden]
    x = dropped(context, x, spec_.dropout_before_dense, &batch.cls_rows);
    x = activate(project(context, x, weights[Part::head_dense]), {}, spec_.activation, context.kernels);
    x = layer_norm(context, x, weights, Part::head_norm, norm_epsilon_);
    x = dropped(context, x, spec_.dropout_before_output, &batch.cls_rows);
    return project(context, x, weights[Part::head_output]);  // [sequences, outputs]
  }

 private:
  classification::HeadSpec spec_;
  double norm_epsilon_;
};

bool predicts_one_class(const ExampleStore& targets, const Ragged<float>& logits) {
  bool targets_differ = false;
  for (int64_t row = 0; row < logits.rows(); ++row) {
    if (classification::best_of(logits[row]) != classification::best_of(logits[0])) return false;
    targets_differ = targets_differ || Target(targets[row]).outputs[0] != Target(targets[0]).outputs[0];
  }
  return targets_differ;
}

bool predicts_no_label(const ExampleStore& targets, const Ragged<float>& logits) {
  if (std::ranges::any_of(logits.values, [](float logit) { return logit >= 0; })) return false;
  for (int64_t row = 0; row < targets.size(); ++row) {
    if (!Target(targets[row]).positives().empty()) return true;
  }
  return false;
}

class ClassificationObjective : public Objective {
 public:
  explicit ClassificationObjective(const ObjectiveInputs& inputs)
      : type_(classification::problem_named(inputs.spec.task)),
        head_(inputs),
        hidden_(inputs.backbone.hidden),
        smoothing_(inputs.spec.settings.value("label_smoothing", 0.0)),
        class_weights_(inputs.spec.settings.value("class_weights", std::vector<float>())) {
    if (!class_weights_.empty()) device_weights_ = upload(class_weights_, inputs.device);
  }

  const Head& head() const override { return head_; }

  /// [examples] class numbers for a single label, else [examples, outputs]
  std::vector<Tensor> collate(const ExampleStore& targets, std::span<const int64_t> rows,
                              at::Device device) const override {
    if (type_ != ProblemType::single_label) return {dense(targets, rows, device)};
    std::vector<int64_t> classes;
    for (const int64_t row : rows) classes.push_back(Target(targets[row]).outputs[0]);
    return {upload(classes, device)};
  }

  Tensor summed_loss(const Tensor& logits, const std::vector<Tensor>& targets) const override {
    constexpr int64_t summed = at::Reduction::Sum;
    if (type_ == ProblemType::single_label)
      return at::cross_entropy_loss(logits, targets[0], device_weights_, summed, /*ignore_index=*/-100, smoothing_);
    if (type_ == ProblemType::regression) return at::mse_loss(logits, targets[0], summed);
    const Tensor smoothed = targets[0].mul(1 - smoothing_).add(smoothing_ / 2);
    return at::binary_cross_entropy_with_logits(logits, smoothed, {}, device_weights_, summed);
  }

  double normalizer(const TokenTable& /*tokens*/, const ExampleStore& targets,
                    std::span<const int64_t> rows) const override {
    if (type_ != ProblemType::single_label) return static_cast<double>(std::ssize(rows) * head_.width());
    double total = 0;
    for (const int64_t row : rows)
      total += class_weights_.empty() ? 1 : class_weights_[Target(targets[row]).outputs[0]];
    return total;
  }

  Evaluation evaluate(const ExampleStore& targets, const Ragged<float>& outputs, int64_t step,
                      int64_t total_steps) const override {
    Evaluation evaluation{classification::Predictions{type_, outputs, targets}.evaluate(), std::nullopt};
    evaluation.fields.erase("thresholds");
    if (type_ == ProblemType::single_label && predicts_one_class(targets, outputs))
      evaluation.warning = findings::one_class_predicted({{"step", step}});
    // Early on that is usual, because a model first learns that each label is rare.
    if (type_ == ProblemType::multi_label && 2 * step > total_steps && predicts_no_label(targets, outputs))
      evaluation.warning = findings::no_label_predicted({{"step", step}});
    return evaluation;
  }

  Tensor predict_from_others(const Tensor& features, const ExampleStore& targets,
                             const std::function<void(double)>& on_progress) const override {
    std::vector<int64_t> rows(targets.size());
    std::iota(rows.begin(), rows.end(), 0);
    Tensor scores = scores_from_others(type_, features, hidden_, dense(targets, rows, features.device()), on_progress);
    if (type_ == ProblemType::regression) return scores;
    return type_ == ProblemType::single_label ? scores.clamp_min(1e-30).log() : scores.logit(1e-6);
  }

 private:
  /// [examples, outputs]
  Tensor dense(const ExampleStore& targets, std::span<const int64_t> rows, at::Device device) const {
    std::vector<float> values;
    for (const int64_t row : rows)
      std::ranges::copy(Target(targets[row]).dense(head_.width()), std::back_inserter(values));
    return upload(values, device).view({-1, head_.width()});
  }

  ProblemType type_;
  ClassifierHead head_;
  int64_t hidden_;
  double smoothing_;
  std::vector<float> class_weights_;  ///< Per output, or empty.
  Tensor device_weights_;
};

}  // namespace

std::unique_ptr<Objective> classification_objective(const ObjectiveInputs& inputs) {
  return std::make_unique<ClassificationObjective>(inputs);
}

}  // namespace fettle::engine
