#include "core/serve/services/batched_service.h"

#include <cmath>
#include <numeric>

#include "core/predict/search_answerer.h"
#include "core/serve/findings.h"
#include "core/tasks/windows.h"

namespace fettle::serving {

Json BatchedService::model_type(const char* name, const std::vector<std::string>& labels) {
  Json::object_t names;
  Json::object_t numbers;
  for (const std::string& label : labels) {
    numbers.emplace_back(label, names.size());
    names.emplace_back(std::to_string(names.size()), label);
  }
  return {{name, {{"id2label", names}, {"label2id", numbers}}}};
}

Parameters& BatchedService::from_hub_api(Call& call) {
  call.parameters.unpack("parameters");
  call.parameters.ignore({"options"});  // They are about the Hub's cache, and about waiting for a model.
  return call.parameters;
}

void BatchedService::check_truncation(Parameters& parameters, const std::vector<TextPair>& rows) const {
  const Truncation& own = predictor_.truncation();
  const std::optional<std::string> side = parameters.choice("truncation_direction", {"left", "right"});
  const bool may_cut = parameters.flag("truncate").value_or(true);
  if (ability<HasWindows>(predictor_.task()) != nullptr) return;  // It reads all of any text.
  if (side && own.keep != (*side == "left" ? Keep::tail : Keep::head))
    fail(findings::parameter_unsupported({{"name", "truncation_direction"}}));
  for (size_t i = 0; !may_cut && i < rows.size(); ++i) {
    if (encode_row(predictor_.model().tokenizer, rows[i], own).truncated)
      fail(findings::input_too_long({{"index", i}, {"limit", own.max_length}}));
  }
}

Ragged<float> BatchedService::outputs_for(Call& call, const std::vector<TextPair>& rows) {
  check_truncation(call.parameters, rows);
  call.parameters.refuse_rest();
  Ragged<float> outputs = batcher_.outputs_of(rows, call.client_left);
  if (!std::ranges::all_of(outputs.values, [](float value) { return std::isfinite(value); }))
    fail(findings::model_failed({{"detail", "Its outputs are not finite numbers."}}));
  return outputs;
}

void BatchedService::add_certainty(Json& line, std::span<const float> outputs) const {
  const std::optional<Certainty> certainty = predictor_.task().certainty(outputs);
  if (!certainty) return;
  line["confidence"] = short_float(static_cast<float>(certainty->confidence));
  line["unsure"] = certainty->unsure;
}

Reply BatchedService::rerank(Call& call, const Scores& scores_of) {
  const std::string query = call.parameters.text("query");
  const std::vector<std::string> texts = call.parameters.texts("texts");
  const bool returns_text = call.parameters.flag("return_text").value_or(false);
  const std::vector<float> scores = scores_of(query, texts, call.parameters.flag("raw_scores").value_or(false));
  std::vector<size_t> order(texts.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](size_t i) { return scores[i]; });
  Json ranks = Json::array();
  for (const size_t i : order) {
    ranks.push_back({{"index", i}, {"score", short_float(scores[i])}});
    if (returns_text) ranks.back()["text"] = texts[i];
  }
  return Reply::of(ranks);
}

Reply BatchedService::rerank_pairs(Call& call) {
  return rerank(call, [&](const std::string& query, const std::vector<std::string>& texts, bool raw) {
    context_.limits.check_inputs(texts.size());
    // The query is read once for each text.
    if (query.size() * texts.size() > context_.limits.body_bytes)
      fail(findings::body_too_large({{"limit", context_.limits.body_bytes}}));
    std::vector<TextPair> rows;
    for (const std::string& text : texts) rows.push_back({query, text});
    std::vector<float> scores = outputs_for(call, rows).values;
    for (float& score : scores) score = raw ? score : relevance_of(score);
    return scores;
  });
}

}  // namespace fettle::serving
