#include "core/tasks/token_classification/outputs/entity_scorer.h"

#include <algorithm>
#include <set>

namespace fettle::token_classification {

Spans without_scores(const std::vector<ScoredSpan>& scored) {
  Spans spans;
  for (const ScoredSpan& each : scored) spans.push_back(each.span);
  return spans;
}

EntityScorer::EntityScorer(const TagSet& tags, const std::function<Spans(int64_t)>& given, const Ragged<float>& outputs)
    : has_loss_(true) {
  for (int64_t row = 0; row < outputs.rows(); ++row) {
    const WordLogits words(outputs[row], tags.size());
    const Spans right = given(row);
    add_row(right, without_scores(tags.decode(words)));
    const std::vector<int32_t> wanted = tags.tags_for(right, words.words());
    for (size_t word = 0; word < words.size(); ++word) {
      if (wanted[word] == no_tag) continue;
      rows_.back().loss -= words.log_probability(word, wanted[word]);
      rows_.back().words += 1;
    }
  }
}

void EntityScorer::add_row(const Spans& given, const Spans& predicted) {
  Row& row = rows_.emplace_back();
  const auto count = [&](const Span& span, bool is_predicted, bool is_given) {
    by_type_.resize(std::max<size_t>(by_type_.size(), span.type + 1));
    for (ConfusionCounts* counts : {&row.entities, &by_type_[span.type], &total_})
      counts->count(is_predicted, is_given);
  };
  std::set<Span> unmatched(predicted.begin(), predicted.end());
  for (const Span& span : given) count(span, unmatched.erase(span) > 0, true);
  for (const Span& span : unmatched) count(span, true, false);
}

Json EntityScorer::measure_weighted(std::span<const double> weights) const {
  Row sum;
  for (size_t row = 0; row < rows_.size(); ++row) {
    sum.entities.hits += weights[row] * rows_[row].entities.hits;
    sum.entities.predicted += weights[row] * rows_[row].entities.predicted;
    sum.entities.actual += weights[row] * rows_[row].entities.actual;
    sum.loss += weights[row] * rows_[row].loss;
    sum.words += weights[row] * rows_[row].words;
  }
  Json metrics = Json::object();
  if (has_loss_) metrics["loss"] = sum.words > 0 ? sum.loss / sum.words : 0;
  metrics["f1"] = sum.entities.f1();
  metrics["precision"] = sum.entities.precision();
  metrics["recall"] = sum.entities.recall();
  return metrics;
}

// With one row there is no spread to go by, and the entities are the trials.
Scorer::Trials EntityScorer::trials(std::string_view metric) const {
  if (metric == "precision") return {total_.predicted};
  return {metric == "recall" ? total_.actual : total_.predicted + total_.actual - total_.hits / 2};
}

}  // namespace fettle::token_classification
