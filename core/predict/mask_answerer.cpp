#include "core/predict/mask_answerer.h"

#include "core/predict/findings.h"
#include "core/predict/mask_filler.h"
#include "core/predict/predictor.h"

namespace fettle {
namespace {

class MaskAnswerer final : public Answerer {
 public:
  explicit MaskAnswerer(Predictor& predictor) : predictor_(predictor), filler_(predictor) {}

  std::vector<PredictionColumn> columns() const override { return {{"prediction"}, {"masks"}}; }
  ChunkLimit chunk_limit() const override { return {1024, 64 << 10}; }
  void warm_up() override { predictor_.start_worker(filler_.objective()); }
  Columns choose_columns(const Table& table) override { return predictor_.choose_columns(table, findings_); }

  Findings findings() const override {
    Findings all = findings_;
    if (unfilled_ > 0) all.push_back(findings::masks_absent({{"count", unfilled_}, {"mask", filler_.mask()}}));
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
    for (std::string& text : texts) rows.push_back({text = filler_.with_own_masks(text), {}});
    warm_up();
    const Ragged<float> outputs = predictor_.logits_of(rows);
    std::vector<Prediction> predictions;
    for (int64_t i = 0; i < outputs.rows(); ++i) {
      const Json line = filler_.line_for(texts[i], outputs[i]);
      predictions.push_back({line, {line["prediction"], to_text(line["masks"])}});
    }
    return predictions;
  }

  Predictor& predictor_;
  const MaskFiller filler_;
  int64_t unfilled_ = 0;
  Findings findings_;
};

}  // namespace

std::unique_ptr<Answerer> make_mask_answerer(Predictor& predictor) { return std::make_unique<MaskAnswerer>(predictor); }

}  // namespace fettle
