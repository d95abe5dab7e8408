#include "core/serve/services/batched_service.h"
#include "core/serve/services/services.h"
#include "core/tasks/windows.h"

namespace fettle::serving {
namespace {

class EntityService final : public BatchedService {
 public:
  explicit EntityService(const ServiceContext& context)
      : BatchedService(context, context.predictor.task().objective()) {}

  std::vector<Route> routes() override {
    const auto predict = [this](Call& call) { return find_entities(call); };
    return {{"/predict", predict}, {"/answer", [this](Call& call) { return answer(call); }}, {"/", predict}};
  }

  void describe(Json& info) const override {
    info["kind"] = "entities";
    info["labels"] = predictor_.task().labels();
  }

 private:
  Json lines_for(Call& call, const Inputs& inputs) {
    const Ragged<float> outputs = outputs_for(call, inputs.rows());
    Json lines = Json::array();
    for (int64_t i = 0; i < outputs.rows(); ++i) {
      lines.push_back(ability<HasWindows>(predictor_.task())->prediction_for(inputs.rows()[i].text, outputs[i]));
      add_certainty(lines.back(), outputs[i]);
    }
    return lines;
  }

  Reply answer(Call& call) {
    const Inputs inputs(call.parameters.take("inputs"), Reads::single_texts, Inputs::List::batch, context_.limits);
    return Reply::of(inputs.shaped(lines_for(call, inputs)));
  }

  /// With the fields of the pipeline in `transformers`.
  Reply find_entities(Call& call) {
    Parameters& parameters = from_hub_api(call);
    const Inputs inputs(parameters.take("inputs"), Reads::single_texts, Inputs::List::batch, context_.limits);
    parameters.choice("aggregation_strategy", {"first"});  // A word has the tag of its first token.
    const std::vector<std::string> ignored = parameters.optional_texts("ignore_labels");
    Json rows = Json::array();
    for (const Json& line : lines_for(call, inputs)) {
      rows.push_back(Json::array());
      for (const Json& entity : line["prediction"]) {
        if (std::ranges::count(ignored, entity["label"].get<std::string>()) > 0) continue;
        rows.back().push_back({{"entity_group", entity["label"]},
                               {"score", entity["score"]},
                               {"word", entity["text"]},
                               {"start", entity["start"]},
                               {"end", entity["end"]}});
      }
    }
    return Reply::of(inputs.shaped(std::move(rows)));
  }
};

}  // namespace

std::unique_ptr<Service> make_entity_service(const ServiceContext& context) {
  return std::make_unique<EntityService>(context);
}

}  // namespace fettle::serving
