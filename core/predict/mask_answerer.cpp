#include "core/predict/mask_answerer.h"

#include "core/base/text.h"
#include "core/examples/masks.h"
#include "core/predict/findings.h"
#include "core/predict/predictor.h"
#include "core/tasks/token_abilities.h"

namespace fettle {
namespace {

class MaskAnswerer final : public Answerer {
 public:
  explicit MaskAnswerer(Predictor& predictor)
      : predictor_(predictor),
        tokenizer_(predictor.model().tokenizer),
        mask_(value_or<std::string>(tokenizer_.settings(), "mask_token", "")) {
    if (!tokenizer_.id_for("mask_token"))
      fail(findings::model_not_trained({{"path", predictor.model().folder.path.string()}}));
  }

  std::vector<PredictionColumn> columns() const override { return {{"prediction"}, {"masks"}}; }
  ChunkLimit chunk_limit() const override { return {1024, 64 << 10}; }

  void warm_up() override {
    const auto* task = ability<FillsMasks>(predictor_.task());
    predictor_.start_worker(task->guessing_objective(tokenizer_.id_for("mask_token").value(), tokenizer_.size()));
  }

  Columns choose_columns(const Table& table) override { return predictor_.choose_columns(table, findings_); }

  Findings findings() const override {
    Findings all = findings_;
    if (unfilled_ > 0) all.push_back(findings::masks_absent({{"count", unfilled_}, {"mask", mask_}}));
    return all;
  }

  std::vector<Prediction> answer(const Source& source, size_t first, size_t count) override {
    std::vector<std::string> texts;
    for (size_t row = first; row < first + count; ++row) texts.emplace_back(source.text(row));
    std::vector<Prediction> predictions = fill(std::move(texts));
    unfilled_ += std::ranges::count_if(predictions, [](const Prediction& own) { return own.line["masks"].empty(); });
    return predictions;
  }

  Json answer_line(const Json& request, int64_t number) override {
    const Json text = request.is_object() ? request.value("text", Json()) : request;
    if (!text.is_string()) fail(findings::line_invalid({{"line", number}}));
    return fill({text.get<std::string>()})[0].line;
  }

 private:
  std::vector<Prediction> fill(std::vector<std::string> texts) {
    std::vector<TextPair> rows;
    for (std::string& text : texts) rows.push_back({text = replace_all(text, "[MASK]", mask_), {}});
    warm_up();
    const Ragged<float> outputs = predictor_.logits_of(rows);
    std::vector<Prediction> predictions;
    for (int64_t i = 0; i < outputs.rows(); ++i) predictions.push_back(prediction_for(texts[i], outputs[i]));
    return predictions;
  }

  /// Of a text that is too long, only the masks in the part that the model reads are filled.
  Prediction prediction_for(std::string text, std::span<const float> outputs) const {
    Json masks = Json::array();
    for (size_t at = 0; at < outputs.size(); at += MaskGuesses::width) {
      if (outputs[at + 1] == 0) continue;
      Json guesses = Json::array();
      for (size_t i = at; i < at + MaskGuesses::width; i += 2) {
        const std::string token = tokenizer_.decode(std::array{static_cast<int32_t>(outputs[i])});
        guesses.push_back(
            {{"token", trim(token)}, {"score", parse_number(format_shortest(outputs[i + 1])).value_or(0)}});
      }
      masks.push_back(std::move(guesses));
    }
    size_t from = 0;
    for (const Json& guesses : masks) {
      if ((from = text.find(mask_, from)) == std::string::npos) break;
      const std::string best = guesses[0]["token"];
      const bool joins = best.starts_with("##") && best.size() > 2;  // WordPiece's sign for a word that goes on.
      const size_t start = joins && from > 0 && text[from - 1] == ' ' ? from - 1 : from;
      text.replace(start, from + mask_.size() - start, best, joins ? 2 : 0);
      from = start + best.size() - (joins ? 2 : 0);
    }
    return {{{"prediction", text}, {"masks", masks}}, {text, to_text(masks)}};
  }

  Predictor& predictor_;
  const Tokenizer& tokenizer_;
  std::string mask_;
  int64_t unfilled_ = 0;
  Findings findings_;
};

}  // namespace

std::unique_ptr<Answerer> make_mask_answerer(Predictor& predictor) { return std::make_unique<MaskAnswerer>(predictor); }

}  // namespace fettle
