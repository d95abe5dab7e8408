#include "core/retrieve/retriever.h"

#include "core/data/open_table.h"
#include "core/evaluate/output_cache.h"
#include "core/predict/search_answerer.h"
#include "core/retrieve/findings.h"
#include "core/tables/beir.h"
#include "core/tables/findings.h"

namespace fettle {
namespace {

Table read_passages(const Predictor& predictor, fs::path corpus, Findings& found) {
  const auto* searches = ability<Searches>(predictor.task());
  if (searches == nullptr) fail(findings::model_cannot_search({{"task", predictor.task().traits().name}}));
  Config config = predictor.config();
  if (const RunFolder run(corpus); run.is_run()) {
    config = Config::load(run.config());
    corpus = config[options::train];
  }
  ReadOptions read = read_options_of(config);
  read.every_row = true;
  const Table table = open_table(corpus, read, predictor.on_progress());
  if (!table.corpus) append(found, table.findings);  // Judgements do not matter here.
  Table passages = searches->passages_in(table, config, found);
  if (passages.rows() == 0) fail(findings::table_empty().in(corpus));
  return passages;
}

}  // namespace

Retriever::Retriever(Predictor& predictor, const fs::path& corpus, Findings& found)
    : predictor_(predictor),
      embeds_(ability<Embeds>(predictor.task())),
      passages_(read_passages(predictor, corpus, found)) {
  predictor.start_worker();
  if (embeds_ != nullptr) {
    embed_passages();
    return;
  }
  std::vector<std::string_view> texts;
  for (size_t row = 0; row < passages(); ++row) texts.push_back(passages_.cell(row, corpus_text));
  by_words_.emplace(texts);
}

void Retriever::embed_passages() {
  std::vector<std::string> prompted(passages());
  std::vector<TextPair> texts;
  for (size_t row = 0; row < passages(); ++row) {
    prompted[row] = embeds_->prompted(passages_.cell(row, corpus_text), TextRole::passage);
    texts.push_back({prompted[row], {}});
  }
  const fs::path tokens =
      cached_tokens(predictor_.model().tokenizer, texts, predictor_.truncation(), predictor_.on_progress());
  vectors_ = cached_outputs(predictor_, ExampleStore::load(tokens));
  by_vectors_.emplace(vectors_.values, std::ssize(vectors_[0]), embeds_->compares_by_cosine());
}

Json Retriever::search(std::string_view query, size_t count) {
  if (embeds_ != nullptr) {
    const std::string prompted = embeds_->prompted(query, TextRole::query);
    const Ragged<float> vector = predictor_.logits_of({TextPair{prompted, {}}});
    return {{"results", described(best_hits(by_vectors_->scores(vector[0]), count))}};
  }
  const auto depth = static_cast<size_t>(predictor_.config()[options::rerank_depth]);
  const std::vector<Hit> candidates = best_hits(by_words_->scores(query), std::max(depth, count));
  std::vector<TextPair> pairs;
  for (const Hit& hit : candidates) pairs.push_back({query, passages_.cell(hit.index, corpus_text)});
  std::vector<Hit> reranked = best_hits(predictor_.logits_of(pairs).values, count);
  for (Hit& hit : reranked) hit.index = candidates[hit.index].index;
  return {{"results", described(reranked)}, {"by_words", described(std::span(candidates).first(reranked.size()))}};
}

Json Retriever::described(std::span<const Hit> hits) const {
  Json results = Json::array();
  for (const Hit& hit : hits) {
    results.push_back({{"id", passages_.cell(hit.index, corpus_id)},
                       {"score", short_float(hit.score)},
                       {"text", passages_.cell(hit.index, corpus_text)}});
  }
  return results;
}

}  // namespace fettle
