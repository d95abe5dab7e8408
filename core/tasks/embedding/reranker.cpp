#include "core/tasks/embedding/reranker.h"

#include <set>

#include "core/base/text.h"
#include "core/tasks/embedding/findings.h"
#include "core/tasks/embedding/token_layout.h"
#include "core/tasks/registry.h"

namespace fettle::embedding {
namespace {

constexpr int64_t usual_negatives = 4;

class Reranker : public SearchTask {
 public:
  using SearchTask::SearchTask;

  const TaskTraits& traits() const override {
    static const TaskTraits traits =
        search_traits("reranking", TR("queries with passages to rerank"), "text-ranking", "SEQ_CLS");
    return traits;
  }

  TaskPointer for_model(const ModelFolder& /*model*/, const Config& /*request*/) const override {
    return make_reranker(data());
  }

  fs::path tokenize(const Dataset& dataset, const Tokenizer& tokenizer, const Truncation& truncation,
                    const OnProgress& on_progress) const override {
    std::vector<LaidOutRow> rows;
    for (const RowRef ref : dataset.validation) add_candidates(dataset.text(ref), Judged(dataset.target(ref)), rows);
    const auto scored = std::ssize(rows);
    for (const RowRef ref : dataset.train) add_trained(dataset.text(ref), Judged(dataset.target(ref)), rows);
    const auto has_label = [&](float label) {
      return std::any_of(rows.begin() + scored, rows.end(),
                         [&](const LaidOutRow& row) { return row.grades[0] == label; });
    };
    if (!dataset.train.empty() && !has_label(1))
      fail(findings::pairs_absent().in(dataset.sources[0].table.file).about(options::train.key));
    if (!dataset.train.empty() && !has_label(0))
      fail(findings::reranker_without_negatives().about(options::hard_negatives.key));
    return tokenize_layout(rows, tokenizer, truncation, on_progress);
  }

  BlockParameters head(const ModelFolder& model) const override { return scoring_->head(model); }
  ObjectiveSpec objective() const override { return {.task = traits().name}; }

  ObjectiveSpec plan_objective(const Dataset& dataset, const Config& request, const ModelFolder& model,
                               Findings& found) const override {
    refuse_options({&options::pooling, &options::query_prompt, &options::passage_prompt, &options::similarity_scale,
                    &options::validation_passages},
                   request, found);
    return {.task = traits().name, .keeps_head = scoring_->plan_objective(dataset, {}, model, found).keeps_head};
  }

  void describe_model(const BackboneSpec& backbone, const Json& summary, Json& config) const override {
    scoring_->describe_model(backbone, summary, config);
    config.erase("problem_type");
    config["fettle"]["task"] = traits().name;
    config["fettle"]["text_pair"] = data().passage_column;
  }

  Ragged<float> rankings(const ExampleStore& tokens, const Ragged<float>& outputs) const override {
    return rank_by_logits(tokens, outputs);
  }

 private:
  void add_candidates(std::string_view query, const Judged& judged, std::vector<LaidOutRow>& rows) const {
    const Collection& passages = scored_passages();
    const size_t first = rows.size();
    std::vector<int32_t> relevant(judged.relevant.size(), -1);
    std::vector<Hit> hits = best_hits(passages.words().scores(query), data().request[options::rerank_depth]);
    std::ranges::sort(hits, {}, &Hit::index);  // For equal scores.
    for (const Hit& hit : hits) {
      if (const auto own = std::ranges::find(judged.relevant, hit.index); own != judged.relevant.end())
        relevant[own - judged.relevant.begin()] = static_cast<int32_t>(rows.size());
      rows.push_back(
          {RowKind::candidate, std::string(query), passages.text(hit.index), {static_cast<int32_t>(hit.index)}});
    }
    rows[first].kind = RowKind::query;
    rows[first].relevant = std::move(relevant);
    rows[first].grades.assign(judged.grades.begin(), judged.grades.end());
  }

  void add_trained(std::string_view query, const Judged& judged, std::vector<LaidOutRow>& rows) const {
    const Collection& passages = trained_passages();
    std::set<std::string_view> present = {""};
    const auto add = [&](int32_t number, float label) {
      if (!present.insert(trim(passages.text(number))).second) return false;
      rows.push_back({RowKind::trained, std::string(query), passages.text(number), {number}, {}, {label}});
      return true;
    };
    const std::vector<int32_t> positives = usable_passages(judged.relevant, passages);
    for (const int32_t number : positives) add(number, 1);
    for (const int32_t number : judged.negatives) add(number, 0);
    int64_t wanted =
        std::ssize(positives) *
        data().request.find(options::hard_negatives).value_or(judged.negatives.empty() ? usual_negatives : 0);
    if (wanted == 0) return;
    for (const Hit& hit : best_hits(passages.words().scores(query), wanted + present.size())) {
      if (add(static_cast<int32_t>(hit.index), 0) && --wanted == 0) break;
    }
  }

  /// The head is that of a regression. Its label is the one that `transformers` gives a model that names none.
  TaskPointer scoring_ = task_of_summary({{"task", "regression"}, {"labels", Json::array({"LABEL_0"})}});
};

}  // namespace

TaskPointer make_reranker(SearchData data) { return std::make_shared<Reranker>(std::move(data)); }

}  // namespace fettle::embedding
