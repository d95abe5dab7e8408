#include "core/tasks/embedding/outputs/rankings.h"

#include <algorithm>

#include "core/base/parallel.h"

namespace fettle::embedding {
namespace {

constexpr size_t ranking_fields = 5;
constexpr size_t result_fields = 3;
constexpr std::array ranking_metric_names = {"loss", "ndcg_10", "mrr_10", "recall_10"};

class RankingScorer : public Scorer {
 public:
  explicit RankingScorer(const std::vector<Json>& rankings) {
    for (const Json& ranking : rankings) {
      for (const char* name : ranking_metric_names) values_.push_back(value_or<double>(ranking, name, NAN));
    }
  }

  size_t rows() const override { return values_.size() / ranking_metric_names.size(); }
  size_t cost() const override { return values_.size(); }

  Json measure_weighted(std::span<const double> weights) const override {
    Json metrics = Json::object();
    for (size_t metric = 0; metric < ranking_metric_names.size(); ++metric) {
      double sum = 0;
      double weight = 0;
      for (size_t row = 0; row < rows(); ++row) {
        const double value = values_[row * ranking_metric_names.size() + metric];
        if (std::isnan(value)) continue;
        sum += weights[row] * value;
        weight += weights[row];
      }
      metrics[ranking_metric_names.at(metric)] = weight > 0 ? Json(sum / weight) : Json();
    }
    return metrics;
  }

 private:
  std::vector<double> values_;  ///< [rows, metrics]. Search by words has no loss.
};

double soft_plus(double x) { return std::max(x, 0.0) + std::log1p(std::exp(-std::abs(x))); }

/// Other relevant passages are no negatives, so a query with several has no higher loss for that.
float contrastive_loss(std::vector<float> scores, std::span<const int32_t> relevant, double scale) {
  std::vector<float> positives;
  for (const int32_t place : relevant) {
    if (place >= 0) positives.push_back(std::exchange(scores[place], -INFINITY));
  }
  if (positives.empty()) return NAN;
  if (positives.size() == scores.size()) return 0;
  const float highest = std::ranges::max(scores);
  double others = 0;
  for (const float score : scores) others += std::exp(scale * (score - highest));
  double loss = 0;
  for (const float positive : positives) loss += soft_plus(std::log(others) + scale * (highest - positive));
  return static_cast<float>(loss / static_cast<double>(positives.size()));
}

/// The rows of one query's candidates.
struct CandidateRows {
  CandidateRows(const ExampleStore& layout, int64_t query, int64_t first)
      : numbers(layout.array<int32_t>(numbers_array)), grades(layout.array<float>(grades_array)[query]), first(first) {
    for (const int32_t row : layout.array<int32_t>(relevant_array)[query])
      relevant.push_back(row < 0 ? -1 : row - static_cast<int32_t>(first));
  }

  std::vector<float> outputs(std::span<const float> scores, float loss) const {
    Ranking ranking = Ranking::of(scores, relevant, grades);
    ranking.loss = loss;
    for (Ranking::Result& result : ranking.results) result.passage = numbers[first + result.passage][0];
    return ranking.to_outputs();
  }

  RaggedView<int32_t> numbers;
  std::span<const float> grades;
  int64_t first;
  std::vector<int32_t> relevant;  ///< Places among the candidates.
};

/// The first row from `row` on that is not of this kind.
int64_t end_of_kind(const ExampleStore& layout, int64_t row, RowKind kind) {
  const std::span<const uint8_t> kinds = layout.array<uint8_t>(kinds_array).values;
  while (row < std::ssize(kinds) && static_cast<RowKind>(kinds[row]) == kind) ++row;
  return row;
}

}  // namespace

Ranking Ranking::of(std::span<const float> scores, std::span<const int32_t> relevant, std::span<const float> grades) {
  Ranking ranking;
  std::vector<float> found;
  for (const Hit& hit : best_hits(scores, ranking_depth)) {
    const auto judged = std::ranges::find(relevant, hit.index);
    found.push_back(judged == relevant.end() ? 0 : grades[judged - relevant.begin()]);
    ranking.results.push_back({hit.index, hit.score, found.back()});
  }
  const RankingScores measured(found, {grades.begin(), grades.end()});
  ranking.ndcg = static_cast<float>(measured.ndcg);
  ranking.reciprocal_rank = static_cast<float>(measured.reciprocal_rank);
  ranking.recall = static_cast<float>(measured.recall);

  const auto is_before = [&](int64_t a, int64_t b) {
    return scores[a] > scores[b] || (scores[a] == scores[b] && a < b);
  };
  int64_t best = -1;
  for (const int32_t place : relevant) {
    if (place >= 0 && (best < 0 || is_before(place, best))) best = place;
  }
  for (int64_t place = 0; best >= 0 && place < std::ssize(scores); ++place)
    ranking.rank += place == best || is_before(place, best) ? 1 : 0;
  return ranking;
}

Ranking Ranking::in(std::span<const float> outputs) {
  Ranking ranking{outputs[0], static_cast<int64_t>(outputs[1]), outputs[2], outputs[3], outputs[4]};
  for (size_t at = ranking_fields; at < outputs.size(); at += result_fields)
    ranking.results.push_back({static_cast<int64_t>(outputs[at]), outputs[at + 1], outputs[at + 2]});
  return ranking;
}

std::vector<float> Ranking::to_outputs() const {
  std::vector<float> outputs = {loss, static_cast<float>(rank), ndcg, reciprocal_rank, recall};
  for (const Result& result : results)
    outputs.insert(outputs.end(), {static_cast<float>(result.passage), result.score, result.grade});
  return outputs;
}

Json Ranking::to_json() const {
  return {{"rank", rank > 0 ? Json(rank) : Json()},
          {"ndcg_10", ndcg},
          {"mrr_10", reciprocal_rank},
          {"recall_10", recall},
          {"loss", std::isnan(loss) ? Json() : Json(loss)}};
}

Ragged<float> rank_by_vectors(const ExampleStore& layout, const Ragged<float>& vectors, Similarity similarity) {
  const int64_t queries = end_of_kind(layout, 0, RowKind::query);
  if (queries == 0) return {};
  const VectorSearch search(std::span(vectors.values).subspan(vectors.offsets[queries]), vectors.offsets.at(1),
                            similarity.by_cosine);
  std::vector<std::vector<float>> rows(queries);
  in_parallel(rows.size(), [&](size_t i) {
    const auto query = static_cast<int64_t>(i);
    const CandidateRows candidates(layout, query, queries);
    const std::vector<float> scores = search.scores(vectors[query]);
    rows[i] = candidates.outputs(scores, contrastive_loss(scores, candidates.relevant, similarity.scale));
  });
  Ragged<float> rankings;
  for (const std::vector<float>& row : rows) rankings.add(row);
  return rankings;
}

Ragged<float> rank_by_logits(const ExampleStore& layout, const Ragged<float>& logits) {
  Ragged<float> rankings;
  for (int64_t first = 0, end = 0; first < logits.rows(); first = end) {
    end = end_of_kind(layout, first + 1, RowKind::candidate);
    const CandidateRows candidates(layout, first, first);
    const auto scores = std::span(logits.values).subspan(first, end - first);
    double loss = 0;
    for (int32_t place = 0; place < std::ssize(scores); ++place)
      loss += soft_plus(std::ranges::count(candidates.relevant, place) > 0 ? -scores[place] : scores[place]);
    rankings.add(candidates.outputs(scores, static_cast<float>(loss / static_cast<double>(scores.size()))));
  }
  return rankings;
}

std::unique_ptr<Scorer> ranking_scorer(const std::vector<Json>& rankings) {
  return std::make_unique<RankingScorer>(rankings);
}

Json ranking_metrics(const Ragged<float>& rankings) {
  std::vector<Json> rows;
  for (int64_t row = 0; row < rankings.rows(); ++row) rows.push_back(Ranking::in(rankings[row]).to_json());
  return RankingScorer(rows).measure();
}

BlockParameters pooler_parameters(const BackboneSpec& backbone) {
  const std::string module = backbone.prefix + "pooler.dense";
  return {{module, Part::head_dense, Role::weight, {backbone.hidden, backbone.hidden}},
          {module, Part::head_dense, Role::bias, {backbone.hidden}}};
}

}  // namespace fettle::embedding
