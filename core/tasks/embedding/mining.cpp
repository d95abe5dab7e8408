// Hard negatives: the passages that the untuned model ranks highest for a query, among those that are not relevant.

#include <set>

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/examples/shared_texts.h"
#include "core/tasks/embedding/embedder.h"
#include "core/tasks/embedding/token_layout.h"

namespace fettle::embedding {
namespace {

/// A passage that scores nearly as high as the right one is often right too, though nobody has judged it.
constexpr float mining_margin = 0.05F;

}  // namespace

Json Embedder::mine_negatives(const Dataset& dataset, const ExampleStore& tokens, const Embed& embed) const {
  const std::vector<int64_t> pairs = rows_of_kinds(tokens, {RowKind::trained});
  const std::vector<int64_t> passages = rows_of_kinds(tokens, {RowKind::passage});
  const Ragged<float> passage_vectors = embed(passages);
  const Ragged<float> query_vectors = embed(pairs);
  const VectorSearch search(passage_vectors.values, std::ssize(passage_vectors[0]), compares_by_cosine());
  const RaggedView<int32_t> numbers = tokens.array<int32_t>(numbers_array);
  const RaggedView<int32_t> companions = tokens.array<int32_t>(companions_array);
  const RaggedView<int32_t> texts = tokens.array<int32_t>(text_numbers_array);

  // The texts that each query has already: its own, its right ones and its wrong ones.
  std::vector<std::set<int32_t>> known(dataset.train.size());
  for (const int64_t pair : pairs) {
    known[numbers[pair][0]].insert(texts[pair][0]);
    for (const int32_t row : companions[pair]) known[numbers[pair][0]].insert(texts[row][0]);
  }
  std::vector<Json> mined(pairs.size());
  in_parallel(pairs.size(), [&](size_t i) {
    const int32_t query = numbers[pairs[i]][0];
    std::vector<float> scores = search.scores(query_vectors[static_cast<int64_t>(i)]);
    const float right = scores[companions[pairs[i]][0] - passages[0]];
    for (size_t at = 0; at < scores.size(); ++at) {
      if (scores[at] > right - mining_margin * std::abs(right) || known[query].contains(texts[passages[at]][0]))
        scores[at] = -INFINITY;
    }
    Json& entry = mined[i] = {{"row", dataset.row(dataset.train[query])},
                              {"positive", trained_passages().id(numbers[pairs[i]][1])},
                              {"negatives", Json::array()},
                              {"scores", Json::array()}};
    for (const Hit& hit : best_hits(scores, mined_per_pair())) {
      if (!std::isfinite(hit.score)) break;
      entry["negatives"].push_back(trained_passages().id(numbers[passages[hit.index]][0]));
      entry["scores"].push_back(try_parse_json(format_shortest(hit.score)));
    }
  });
  return mined;
}

std::optional<ExampleStore> Embedder::with_negatives(const ExampleStore& targets, const Json& mined) const {
  const std::vector<int64_t> pairs = rows_of_kinds(targets, {RowKind::trained});
  if (!mined.is_array() || mined.size() != pairs.size()) return std::nullopt;
  const RaggedView<int32_t> numbers = targets.array<int32_t>(numbers_array);
  const RaggedView<int32_t> before = targets.array<int32_t>(companions_array);
  std::unordered_map<std::string_view, int32_t> rows;
  for (const int64_t row : rows_of_kinds(targets, {RowKind::passage}))
    rows[trained_passages().id(numbers[row][0])] = static_cast<int32_t>(row);

  Ragged<int32_t> companions{std::vector<int64_t>(pairs[0] + 1), {}};
  for (size_t i = 0; i < pairs.size(); ++i) {
    if (as_cell(value_or(mined[i], "positive", Json())) != trained_passages().id(numbers[pairs[i]][1]))
      return std::nullopt;
    const std::span<const int32_t> given = before[pairs[i]];
    companions.values.insert(companions.values.end(), given.begin(), given.end() - mined_per_pair());
    for (const Json& id : value_or(mined[i], "negatives", Json())) {
      const auto row = rows.find(as_cell(id));
      if (row == rows.end()) return std::nullopt;
      companions.values.push_back(row->second);
    }
    companions.end_row();
  }
  while (companions.rows() < targets.size()) companions.end_row();
  ExampleStore changed = targets;
  changed.add(companions_array, std::move(companions));
  return changed;
}

}  // namespace fettle::embedding
