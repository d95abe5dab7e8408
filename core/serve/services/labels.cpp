#include <cmath>

#include "core/base/text.h"
#include "core/predict/findings.h"
#include "core/predict/word_effects.h"
#include "core/serve/services/batched_service.h"
#include "core/serve/services/services.h"
#include "core/tasks/abilities.h"

namespace fettle::serving {
namespace {

Reads trained_on(const Predictor& predictor) {
  const std::optional<bool> pairs = predictor.was_trained_on_pairs();
  if (!pairs) return Reads::either;
  return *pairs ? Reads::pairs : Reads::single_texts;
}

class LabelService final : public BatchedService {
 public:
  explicit LabelService(const ServiceContext& context)
      : BatchedService(context, context.predictor.task().objective()),
        task_(predictor_.task()),
        reads_(trained_on(predictor_)) {
    for (const std::string& label : task_.labels())
      openings_.push_back(R"({"label":)" + to_text(label) + R"(,"score":)");
  }

  std::vector<Route> routes() override {
    std::vector<Route> all = {{"/predict", [this](Call& call) { return predict(call); }},
                              {"/answer", [this](Call& call) { return answer(call); }},
                              {"/", [this](Call& call) { return classify_for_hub_api(call); }}};
    if (can_rerank()) all.push_back({"/rerank", [this](Call& call) { return rerank_pairs(call); }});
    return all;
  }

  void describe(Json& info) const override {
    info["kind"] = gives_one_label() ? "labels" : task_.traits().name;
    info["labels"] = task_.labels();
    info["model_type"] = model_type(can_rerank() ? "reranker" : "classifier", task_.labels());
    info["pairs"] = reads_ == Reads::either ? Json() : Json(reads_ == Reads::pairs);
  }

 private:
  /// As a cross-encoder from elsewhere can.
  bool can_rerank() const { return task_.labels().size() == 1 && reads_ != Reads::single_texts; }
  bool gives_one_label() const { return task_.traits().name == "single_label"; }

  Reply answer(Call& call) {
    const Inputs inputs(call.parameters.take("inputs"), reads_, Inputs::List::one_input, context_.limits);
    const bool explains = call.parameters.flag("explain").value_or(false);
    if (explains && ability<HasSupport>(task_) == nullptr)
      fail(findings::explaining_unsupported({{"task", task_.traits().name}}));
    const Ragged<float> outputs = outputs_for(call, inputs.rows());
    const auto logits_of = [&](const std::vector<TextPair>& rows) {
      return batcher_.outputs_of(rows, call.client_left);
    };
    Json lines = Json::array();
    for (int64_t i = 0; i < outputs.rows(); ++i) {
      Json line = task_.prediction_json(outputs[i]);
      if (explains) line["words"] = word_effects(predictor_, inputs.rows()[i], outputs[i], logits_of);
      add_certainty(line, outputs[i]);
      lines.push_back(std::move(line));
    }
    return Reply::of(inputs.shaped(std::move(lines)));
  }

  Reply predict(Call& call) {
    const Inputs inputs(call.parameters.take("inputs"), reads_, Inputs::List::one_input, context_.limits);
    const std::string lists =
        join(ranked_labels(call, inputs, call.parameters.flag("raw_scores").value_or(false)), ",");
    return {inputs.is_batch() ? '[' + lists + ']' : lists};
  }

  /// Its answer is a list of lists also for one text.
  Reply classify_for_hub_api(Call& call) {
    Parameters& parameters = from_hub_api(call);
    const Inputs inputs(parameters.take("inputs"), reads_, Inputs::List::batch, context_.limits);
    const char* own = gives_one_label() ? "softmax" : "sigmoid";
    const std::optional<std::string> function =
        parameters.choice("function_to_apply", task_.traits().has_classes ? std::vector<std::string>{own, "none"}
                                                                          : std::vector<std::string>{"none"});
    return {'[' + join(ranked_labels(call, inputs, function == "none"), ",") + ']'};
  }

  /// The JSON of each input's list.
  std::vector<std::string> ranked_labels(Call& call, const Inputs& inputs, bool raw) {
    const size_t most = call.parameters.integer("top_k", 1, INT32_MAX).value_or(INT32_MAX);
    const Ragged<float> outputs = outputs_for(call, inputs.rows());
    std::vector<std::string> lists;
    for (int64_t i = 0; i < outputs.rows(); ++i) lists.push_back(ranked_labels(outputs[i], raw, most));
    return lists;
  }

  /// Written as text, since a `Json` for each of many labels would be most of the server's own time.
  std::string ranked_labels(std::span<const float> outputs, bool raw, size_t most) const {
    std::vector<std::string> cells = task_.prediction_cells(outputs);  // The prediction, then the scores.
    std::vector<std::pair<double, size_t>> order;
    for (size_t i = 0; i < outputs.size(); ++i) {
      if (raw) cells[i + 1] = format_shortest(outputs[i]);
      // Clients take the first for the prediction, which under thresholds need not have the highest score.
      const bool leads = gives_one_label() && task_.labels()[i] == cells[0];
      order.emplace_back(leads ? -HUGE_VAL : -parse_number(cells[i + 1]).value(), i);
    }
    std::ranges::sort(order);
    std::string list = "[";
    for (const auto& [rank, i] : std::span(order).first(std::min(most, order.size())))
      list.append(openings_[i]).append(cells[i + 1]).append("},");
    list.back() = ']';
    return list;
  }

  const Task& task_;
  const Reads reads_;
  std::vector<std::string> openings_;  ///< Of each label's object, up to its score.
};

}  // namespace

std::unique_ptr<Service> make_label_service(const ServiceContext& context) {
  return std::make_unique<LabelService>(context);
}

}  // namespace fettle::serving
