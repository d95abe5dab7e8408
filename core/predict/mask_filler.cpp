#include "core/predict/mask_filler.h"

#include "core/base/text.h"
#include "core/examples/masks.h"
#include "core/predict/findings.h"
#include "core/predict/predictor.h"
#include "core/tasks/token_abilities.h"

namespace fettle {

MaskFiller::MaskFiller(const Predictor& predictor)
    : tokenizer_(predictor.model().tokenizer), mask_(value_or<std::string>(tokenizer_.settings(), "mask_token", "")) {
  const std::optional<int32_t> id = tokenizer_.id_for("mask_token");
  if (!id)
    fail(findings::model_not_trained(
        {{"path", predictor.model().folder.path.string()}, {"reason", TR("its tokenizer has no mask token")}}));
  objective_ = ability<FillsMasks>(predictor.task())->guessing_objective(*id, tokenizer_.size());
}

std::string MaskFiller::with_own_masks(std::string_view text) const { return replace_all(text, "[MASK]", mask_); }

std::vector<std::vector<MaskFiller::Guess>> MaskFiller::guesses(std::span<const float> outputs) const {
  std::vector<std::vector<Guess>> masks;
  for (size_t at = 0; at < outputs.size(); at += MaskGuesses::width) {
    if (outputs[at + 1] == 0) continue;
    masks.emplace_back();
    for (size_t i = at; i < at + MaskGuesses::width; i += 2) {
      const auto id = static_cast<int32_t>(outputs[i]);
      masks.back().push_back({id, std::string(trim(tokenizer_.decode(std::array{id}))),
                              parse_number(format_shortest(outputs[i + 1])).value_or(0)});
    }
  }
  return masks;
}

std::string MaskFiller::filled(std::string text, const std::vector<std::string>& tokens) const {
  size_t from = 0;
  for (const std::string& token : tokens) {
    if ((from = text.find(mask_, from)) == std::string::npos) break;
    const bool joins = token.starts_with("##") && token.size() > 2;  // WordPiece's sign for a word that goes on.
    const size_t start = joins && from > 0 && text[from - 1] == ' ' ? from - 1 : from;
    text.replace(start, from + mask_.size() - start, token, joins ? 2 : 0);
    from = start + token.size() - (joins ? 2 : 0);
  }
  return text;
}

Json MaskFiller::line_for(const std::string& text, std::span<const float> outputs) const {
  Json masks = Json::array();
  std::vector<std::string> best;
  for (const std::vector<Guess>& mask : guesses(outputs)) {
    best.push_back(mask[0].token);
    masks.push_back(Json::array());
    for (const Guess& guess : mask) masks.back().push_back({{"token", guess.token}, {"score", guess.score}});
  }
  return {{"prediction", filled(text, best)}, {"masks", std::move(masks)}};
}

}  // namespace fettle
