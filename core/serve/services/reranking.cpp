#include "core/predict/search_answerer.h"
#include "core/serve/services/batched_service.h"
#include "core/serve/services/services.h"

namespace fettle::serving {
namespace {

class RerankingService final : public BatchedService {
 public:
  explicit RerankingService(const ServiceContext& context)
      : BatchedService(context, context.predictor.task().objective()) {}

  std::vector<Route> routes() override {
    const auto rank = [this](Call& call) { return rerank_pairs(call); };
    return {{"/rerank", rank},
            {"/predict", [this](Call& call) { return predict(call); }},
            {"/answer", [this](Call& call) { return answer(call); }},
            {"/", rank}};
  }

  void describe(Json& info) const override {
    info["kind"] = "reranking";
    info["pairs"] = true;
    info["model_type"] = model_type("reranker", {"LABEL_0"});
  }

 private:
  Reply each_pair(Call& call, const std::function<Json(float logit)>& answer_for) {
    const Inputs inputs(call.parameters.take("inputs"), Reads::pairs, Inputs::List::one_input, context_.limits);
    const Ragged<float> outputs = outputs_for(call, inputs.rows());
    Json answers = Json::array();
    for (const float logit : outputs.values) answers.push_back(answer_for(logit));
    return Reply::of(inputs.shaped(std::move(answers)));
  }

  Reply answer(Call& call) { return each_pair(call, relevance_line); }

  Reply predict(Call& call) {
    const bool raw = call.parameters.flag("raw_scores").value_or(false);
    return each_pair(call, [raw](float logit) {
      return Json::array({{{"label", "LABEL_0"}, {"score", short_float(raw ? logit : relevance_of(logit))}}});
    });
  }
};

}  // namespace

std::unique_ptr<Service> make_reranking_service(const ServiceContext& context) {
  return std::make_unique<RerankingService>(context);
}

}  // namespace fettle::serving
