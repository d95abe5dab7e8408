#include "core/examples/masks.h"

#include "core/predict/mask_filler.h"
#include "core/serve/services/batched_service.h"
#include "core/serve/services/services.h"

namespace fettle::serving {
namespace {

class MaskService final : public BatchedService {
 public:
  MaskService(const ServiceContext& context, const MaskFiller& filler)
      : BatchedService(context, filler.objective()), filler_(filler) {}

  std::vector<Route> routes() override {
    const auto predict = [this](Call& call) { return fill_mask(call); };
    return {{"/predict", predict}, {"/answer", [this](Call& call) { return answer(call); }}, {"/", predict}};
  }

  void describe(Json& info) const override {
    info["kind"] = "masks";
    info["mask_token"] = filler_.mask();
  }

 private:
  Reply each_text(Call& call, const std::function<Json(const std::string&, std::span<const float>)>& answer_for) {
    const Inputs inputs(call.parameters.take("inputs"), Reads::single_texts, Inputs::List::batch, context_.limits);
    std::vector<std::string> texts;
    for (const TextPair& row : inputs.rows()) texts.push_back(filler_.with_own_masks(row.text));
    const Ragged<float> outputs = outputs_for(call, as_rows(texts));
    Json answers = Json::array();
    for (int64_t i = 0; i < outputs.rows(); ++i) answers.push_back(answer_for(texts[i], outputs[i]));
    return Reply::of(inputs.shaped(std::move(answers)));
  }

  Reply answer(Call& call) {
    return each_text(call, [this](const std::string& text, std::span<const float> outputs) {
      return filler_.line_for(text, outputs);
    });
  }

  /// With the fields of the pipeline in `transformers`.
  Reply fill_mask(Call& call) {
    const size_t most = from_hub_api(call).integer("top_k", 1, MaskGuesses::count).value_or(MaskGuesses::count);
    return each_text(call, [&](const std::string& text, std::span<const float> outputs) {
      const std::vector<std::vector<MaskFiller::Guess>> masks = filler_.guesses(outputs);
      if (masks.size() != 1)
        fail_parameter("inputs",
                       "texts with one " + filler_.mask() + " in the part that the model reads. /answer fills several");
      Json guesses = Json::array();
      for (const auto& [id, token, score] : std::span(masks[0]).first(most))
        guesses.push_back(
            {{"score", score}, {"token", id}, {"token_str", token}, {"sequence", filler_.filled(text, {token})}});
      return guesses;
    });
  }

  const MaskFiller filler_;
};

}  // namespace

std::unique_ptr<Service> make_mask_service(const ServiceContext& context) {
  return std::make_unique<MaskService>(context, MaskFiller(context.predictor));
}

}  // namespace fettle::serving
