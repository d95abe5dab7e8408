#include "core/predict/logit_answerer.h"

#include "core/base/text.h"
#include "core/predict/findings.h"
#include "core/predict/predictor.h"
#include "core/predict/word_effects.h"
#include "core/tasks/windows.h"

namespace fettle {
namespace {

class LogitAnswerer final : public Answerer {
 public:
  LogitAnswerer(Predictor& predictor, const AnswerOptions& options)
      : predictor_(predictor),
        task_(predictor.task()),
        calibration_(ability<HasCalibration>(task_)),
        windows_(ability<HasWindows>(task_)),
        explains_(options.explain),
        form_(options.form) {
    if (explains_) require_explaining();
  }

  std::vector<PredictionColumn> columns() const override {
    std::vector<PredictionColumn> all;
    for (const std::string& name : task_.prediction_columns()) all.push_back({name, name.starts_with("score:")});
    all[0].is_number = !task_.traits().has_classes && task_.labels().size() == 1;
    if (explains_) all.push_back({"words"});
    return all;
  }

  bool has_confidence() const override {
    return windows_ != nullptr || (calibration_ != nullptr && calibration_->can_calibrate());
  }

  // A few seconds' work, so that little is lost by an interruption.
  ChunkLimit chunk_limit() const override {
    const BackboneSpec& model = predictor_.model().folder.spec;
    const auto weights =
        static_cast<size_t>(std::max<int64_t>(12 * model.layer_count() * model.hidden * model.hidden, 1));
    const size_t bytes = std::clamp<size_t>(500'000'000'000 / weights, 16 << 10, 256 << 10);
    const size_t rows = std::clamp<size_t>(400'000 / std::max<size_t>(task_.labels().size(), 1), 64, 8192);
    return {explains_ ? 8 : rows, predictor_.device() == "cpu" ? bytes : 32 * bytes};
  }

  void warm_up() override { predictor_.start_worker(); }
  Columns choose_columns(const Table& table) override { return predictor_.choose_columns(table, findings_); }
  std::optional<Table> texts_of(const Source& part) const override {
    return windows_ != nullptr ? windows_->texts_of_words(part.table, part.columns.text) : std::nullopt;
  }
  Findings findings() const override { return findings_; }

  std::vector<Prediction> answer(const Source& source, size_t first, size_t count) override {
    std::vector<TextPair> texts;
    for (size_t row = first; row < first + count; ++row) texts.push_back({source.text(row), source.pair(row)});
    const Ragged<float> logits = predictor_.logits_of(texts);
    std::vector<Prediction> predictions;
    for (int64_t i = 0; i < logits.rows(); ++i) predictions.push_back(prediction_for(texts[i], logits[i], explains_));
    return predictions;
  }

  Json answer_line(const Json& request, int64_t number) override {
    const auto is_word = [](const Json& item) { return item.is_string(); };
    if (windows_ != nullptr && request.is_array() && std::all_of(request.begin(), request.end(), is_word))
      return answer_line(join(request.get<std::vector<std::string>>(), " "), number);
    const auto field = [&](const char* key) { return request.is_object() ? request.value(key, Json()) : Json(); };
    const bool is_list = request.is_array() && request.size() == 2 && request[1].is_string();
    const Json text = is_list ? request[0] : (request.is_object() ? field("text") : request);
    const Json pair = is_list ? request[1] : field("text_pair");
    if (!text.is_string() || !(pair.is_string() || pair.is_null())) fail(findings::line_invalid({{"line", number}}));
    const bool explains = field("explain").is_boolean() ? field("explain").get<bool>() : explains_;
    if (explains) require_explaining();
    TextPair row{text.get_ref<const std::string&>(), {}};
    if (pair.is_string()) row.pair = pair.get_ref<const std::string&>();
    Prediction prediction = prediction_for(row, predictor_.logits_of({row})[0], explains);
    if (request.is_object()) add_certainty(prediction);
    return prediction.line;
  }

 private:
  void require_explaining() const {
    if (ability<HasSupport>(task_) == nullptr) fail(findings::explaining_unsupported({{"task", task_.traits().name}}));
  }

  static void add_certainty(Prediction& prediction) {
    if (!prediction.confidence) return;
    prediction.line["confidence"] = *prediction.confidence;
    prediction.line["unsure"] = prediction.unsure;
  }

  Prediction prediction_for(const TextPair& row, std::span<const float> outputs, bool explains) {
    Prediction prediction;
    if (const std::optional<Certainty> certainty = task_.certainty(outputs)) {
      // With the digits of the score that it equals.
      prediction.confidence = parse_number(format_shortest(static_cast<float>(certainty->confidence)));
      prediction.unsure = certainty->unsure || !prediction.confidence;
    }
    if (windows_ != nullptr) {
      prediction.line = windows_->prediction_for(row.text, outputs);
      if (form_ != AnswerOptions::Form::lines) prediction.cells = {to_text(prediction.line["prediction"])};
      return prediction;
    }
    const Json words = explains ? word_effects(predictor_, row, outputs) : Json();
    if (form_ != AnswerOptions::Form::cells) {
      prediction.line = task_.prediction_json(outputs);
      if (explains) prediction.line["words"] = words;
    }
    if (form_ != AnswerOptions::Form::lines) {
      prediction.cells = task_.prediction_cells(outputs);
      if (explains) prediction.cells.push_back(supporting_words(words));
    }
    return prediction;
  }

  static std::string supporting_words(const Json& words) {
    Json texts = Json::array();
    for (const Json& word : words) {
      if (word["effect"] > 0 && texts.size() < 5) texts.push_back(word["text"]);
    }
    return to_text(texts);
  }

  Predictor& predictor_;
  const Task& task_;
  const HasCalibration* calibration_;
  const HasWindows* windows_;
  bool explains_;
  AnswerOptions::Form form_;
  Findings findings_;
};

}  // namespace

std::unique_ptr<Answerer> make_logit_answerer(Predictor& predictor, const AnswerOptions& options) {
  return std::make_unique<LogitAnswerer>(predictor, options);
}

}  // namespace fettle
