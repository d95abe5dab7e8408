#pragma once

#include "core/metrics/confusion_counts.h"
#include "core/metrics/scorer.h"
#include "core/tasks/token_classification/outputs/tag_set.h"

namespace fettle::token_classification {

/// Counts whole entities, as seqeval does: one is right only with the same start, end and type.
class EntityScorer : public Scorer {
 public:
  EntityScorer() = default;
  /// This one also measures `loss`, as a mean over words. `outputs` are each row's `WordLogits`.
  EntityScorer(const TagSet& tags, const std::function<Spans(int64_t row)>& given, const Ragged<float>& outputs);

  void add_row(const Spans& given, const Spans& predicted);

  size_t rows() const override { return rows_.size(); }
  size_t cost() const override { return 5 * rows(); }
  Json measure_weighted(std::span<const double> weights) const override;
  Trials trials(std::string_view metric) const override;

  const ConfusionCounts& total() const { return total_; }
  ConfusionCounts counts_of(size_t type) const { return type < by_type_.size() ? by_type_[type] : ConfusionCounts(); }

 private:
  struct Row {
    ConfusionCounts entities;
    double loss = 0;
    double words = 0;
  };

  std::vector<Row> rows_;
  std::vector<ConfusionCounts> by_type_;
  ConfusionCounts total_;
  bool has_loss_ = false;
};

Spans without_scores(const std::vector<ScoredSpan>& scored);

}  // namespace fettle::token_classification
