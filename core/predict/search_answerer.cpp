#include "core/predict/search_answerer.h"

#include <cmath>

#include "core/base/fields.h"
#include "core/base/text.h"
#include "core/predict/findings.h"
#include "core/predict/predictor.h"
#include "core/tasks/searching.h"

namespace fettle {
namespace {

class SearchAnswerer final : public Answerer {
 public:
  SearchAnswerer(Predictor& predictor, const AnswerOptions& options)
      : predictor_(predictor), embeds_(ability<Embeds>(predictor.task())), role_(options.role) {
    if (options.explain) fail(findings::explaining_unsupported({{"task", predictor.task().traits().name}}));
  }

  std::vector<PredictionColumn> columns() const override {
    if (embeds_ != nullptr) return {{"embedding"}};
    return {{"prediction", true}, {"logit", true}};
  }

  ChunkLimit chunk_limit() const override {
    return {1024, predictor_.device() == "cpu" ? size_t{64} << 10 : size_t{2} << 20};
  }
  void warm_up() override { predictor_.start_worker(); }
  Findings findings() const override { return findings_; }

  Columns choose_columns(const Table& table) override {
    if (embeds_ == nullptr) {
      Columns columns = predictor_.choose_columns(table, findings_);
      if (!columns.pair) fail(findings::pair_missing({{"columns", table.columns}}).in(table.file));
      return columns;
    }
    const Config& config = predictor_.config();
    if (config.has(options::text_column)) return choose_text_columns(table, config);
    const Json name = noted_in(predictor_.model().folder.config, role_ == "passage" ? "passage" : "text");
    if (const auto known = name.is_string() ? find_column(table, name) : std::nullopt) return {*known, {}, {}};
    // A document's title comes before its text, as in BEIR's corpus.
    const std::optional<size_t> title = table.find_column("title");
    if (const auto text = table.find_column("text")) return {title.value_or(*text), title ? text : std::nullopt, {}};
    return {choose_one_text_column(table, config, findings_), {}, {}};
  }

  std::vector<Prediction> answer(const Source& source, size_t first, size_t count) override {
    std::vector<TextPair> rows;
    for (size_t row = first; row < first + count; ++row) rows.push_back({source.text(row), source.pair(row)});
    return answer_texts(std::move(rows), role_);
  }

  Json answer_line(const Json& request, int64_t number) override {
    const bool is_list = request.is_array() && request.size() == 2;
    const Json text = is_list ? request[0] : value_or(request, "text", request);
    const Json pair = is_list ? request[1] : value_or(request, "text_pair", Json());
    const Json role = value_or<Json>(request, "role", role_);
    const bool is_valid = text.is_string() && (pair.is_string() || (pair.is_null() && embeds_ != nullptr));
    if (!is_valid || (role != role_ && role != "query" && role != "passage"))
      fail(findings::line_invalid({{"line", number}}));
    TextPair row{text.get_ref<const std::string&>(), {}};
    if (pair.is_string()) row.pair = pair.get_ref<const std::string&>();
    return answer_texts({row}, role)[0].line;
  }

 private:
  TextRole role_named(const std::string& name) {
    if (!name.empty()) return name == "query" ? TextRole::query : TextRole::passage;
    const auto prompt = [&](TextRole role) { return embeds_->prompted("", role); };
    const bool has_prompts =
        prompt(TextRole::query) != prompt(TextRole::plain) || prompt(TextRole::passage) != prompt(TextRole::plain);
    if (has_prompts && !std::exchange(told_of_prompts_, true)) findings_.push_back(findings::prompts_unused());
    return TextRole::plain;
  }

  std::vector<Prediction> answer_texts(std::vector<TextPair> rows, const std::string& role) {
    std::vector<std::string> prompted(embeds_ != nullptr ? rows.size() : 0);
    for (size_t i = 0; i < prompted.size(); ++i) {
      std::string text(rows[i].text);
      if (rows[i].pair) text = std::string(trim(text + ' ' + std::string(*rows[i].pair)));
      prompted[i] = embeds_->prompted(text, role_named(role));
      rows[i] = {prompted[i], {}};
    }
    const Ragged<float> outputs = predictor_.logits_of(rows);
    std::vector<Prediction> predictions(rows.size());
    for (int64_t i = 0; i < outputs.rows(); ++i) {
      Json& line = predictions[i].line;
      if (embeds_ != nullptr) {
        for (const float value : outputs[i]) line["embedding"].push_back(short_float(value));
      } else {
        line = relevance_line(outputs[i][0]);
      }
      for (const Json& value : line) predictions[i].cells.push_back(to_text(value));
    }
    return predictions;
  }

  Predictor& predictor_;
  const Embeds* embeds_;  ///< Null for a reranker.
  std::string role_;
  bool told_of_prompts_ = false;
  Findings findings_;
};

}  // namespace

float relevance_of(float logit) { return 1 / (1 + std::exp(-logit)); }

Json relevance_line(float logit) {
  return {{"prediction", short_float(relevance_of(logit))}, {"logit", short_float(logit)}};
}

std::unique_ptr<Answerer> make_search_answerer(Predictor& predictor, const AnswerOptions& options) {
  return std::make_unique<SearchAnswerer>(predictor, options);
}

}  // namespace fettle
