#include "core/predict/generation_answerer.h"

#include <numeric>

#include "core/data/dialogue_rows.h"
#include "core/predict/generation_findings.h"
#include "core/predict/live_chat.h"
#include "core/predict/predictor.h"

namespace fettle {
namespace {

class GenerationAnswerer final : public Answerer {
 public:
  GenerationAnswerer(Predictor& predictor, const GenerationOptions& options)
      : predictor_(predictor),
        config_(config_for_prompts(predictor.config(), predictor.model())),
        options_(options),
        encoder_(predictor.model(), predictor.task(), config_),
        findings_(encoder_.warnings()) {}

  std::vector<PredictionColumn> columns() const override {
    return {{"prediction"}, {"finish_reason"}, {"tokens", true}};
  }
  ChunkLimit chunk_limit() const override { return {512, 4 << 20}; }
  void warm_up() override { generator(); }

  Columns choose_columns(const Table& table) override {
    std::vector<size_t> all(table.columns.size());
    std::iota(all.begin(), all.end(), 0);
    const auto has_messages = [&](size_t column) { return holds_messages(table, column); };
    Config config = config_;
    prefer_trained_columns(table, config);
    const bool has_prompts = !config.has(options::text_column) && find_column(table, "prompt");
    if (encoder_.continues_text() && !has_prompts && std::ranges::none_of(all, has_messages)) {
      layout_.prompt = choose_text_columns(table, config).text;
      return {layout_.prompt, {}, {}};
    }
    Columns columns = choose_dialogue_columns(table, config, Answers::optional, findings_);
    layout_ = DialogueLayout::of(table, columns, config);
    return columns;
  }

  std::vector<Prediction> answer(const Source& source, size_t first, size_t count) override {
    const Table& table = source.table;
    const std::vector<Answer> answers = answer_all(requests_for(table, first, count));
    std::vector<Prediction> predictions;
    for (size_t i = 0; i < count; ++i) {
      const Answer& answer = answers[i];
      if (std::optional<Finding> error = answer.error())
        fail(std::move(*error).in(table.file, {table.line(first + i)}));
      note_if_cut(answer, table.line(first + i));
      predictions.push_back(
          {answer.to_json(),
           {answer.text, name_of(answer.completion.finish), std::to_string(answer.completion.tokens.size())}});
    }
    file_ = table.file;
    rows_done_ += static_cast<int64_t>(count);
    return predictions;
  }

  Json answer_line(const Json& request, int64_t number) override {
    const Answer answer = answer_all({request_in_line(request, number, encoder_, options_, config_)})[0];
    if (const std::optional<Finding> error = answer.error()) fail(*error);
    note_if_cut(answer, number);
    return answer.to_json();
  }

  Findings findings() const override {
    Findings found = findings_;
    if (generator_) append(found, generator_->worker().warnings());
    if (cut_ > 0) found.push_back(findings::answers_cut({{"count", cut_}}).in(file_, cut_lines_));
    return found;
  }

 private:
  TextGenerator& generator() {
    if (!generator_) generator_.emplace(predictor_, encoder_.tokenizer());
    return *generator_;
  }

  /// The prompt's columns have the names that they had in training, if the file has those.
  void prefer_trained_columns(const Table& table, Config& config) const {
    const Json trained = value_or(predictor_.model().folder.config, "fettle", Json());
    const auto has = [&](const Json& name) { return name.is_string() && find_column(table, name); };
    const Json text = value_or(trained, "text", Json());
    if (config.has(options::text_column) || !has(text)) return;
    config.set(options::text_column, text);
    if (const Json pair = value_or(trained, "text_pair", Json()); has(pair))
      config.set_default(options::pair_column, pair);
  }

  /// Throws one finding for each kind of problem, with the lines that have it.
  std::vector<GenerationRequest> requests_for(const Table& table, size_t first, size_t count) const {
    std::vector<GenerationRequest> requests;
    Findings errors;
    for (size_t row = first; row < first + count; ++row) {
      Findings own;
      const bool usable = collect(own, [&] {
        const ParsedDialogue parsed = read_dialogue(table, row, layout_);
        if (parsed.fault != DialogueFault::none) fail(fault_finding(table, {row}, parsed.fault, parsed.detail));
        requests.push_back(encoder_.request(parsed.dialogue, options_, rows_done_ + static_cast<int64_t>(row - first)));
      });
      if (usable) continue;
      const auto same = std::ranges::find(errors, own[0].code, &Finding::code);
      if (same == errors.end()) {
        errors.push_back(std::move(own[0]).in(table.file, {table.line(row)}));
      } else if (same->lines.size() < max_listed_lines) {
        same->lines.push_back(table.line(row));
      }
      // A template that runs into its limits takes a while for each row.
      if (errors.back().code.starts_with("template")) break;
    }
    throw_if_errors(errors);
    return requests;
  }

  std::vector<Answer> answer_all(const std::vector<GenerationRequest>& requests) {
    return generator().answer_all(requests, [&](size_t done) {
      predictor_.on_progress()({Progress::Activity::predicting, "", done, requests.size()});
    });
  }

  void note_if_cut(const Answer& answer, int64_t line) {
    if (answer.completion.finish != FinishReason::length) return;
    ++cut_;
    if (cut_lines_.size() < max_listed_lines) cut_lines_.push_back(line);
  }

  Predictor& predictor_;
  const Config config_;
  const GenerationOptions options_;
  const PromptEncoder encoder_;
  DialogueLayout layout_;
  std::optional<TextGenerator> generator_;
  Findings findings_;
  fs::path file_;
  int64_t rows_done_ = 0;
  int64_t cut_ = 0;
  std::vector<int64_t> cut_lines_;
};

}  // namespace

std::unique_ptr<Answerer> make_generation_answerer(Predictor& predictor, const GenerationOptions& options) {
  options.check();
  return std::make_unique<GenerationAnswerer>(predictor, options);
}

}  // namespace fettle
