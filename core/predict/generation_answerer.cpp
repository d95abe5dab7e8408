#include "core/predict/generation_answerer.h"

#include <numeric>

#include "core/base/text.h"
#include "core/data/dialogue_rows.h"
#include "core/data/findings.h"
#include "core/predict/generation_findings.h"
#include "core/predict/live_chat.h"
#include "core/predict/predictor.h"

namespace fettle {
namespace {

/// A file whose first rows all fail is given up after this many.
constexpr int64_t most_failing_at_first = 10;

/// Rows that the same thing happened to, and the details of the first.
struct NotedLines {
  void add(int64_t line, const std::string& own_detail = {}) {
    if (count++ == 0) detail = own_detail;
    if (lines.size() < max_listed_lines) lines.push_back(line);
  }

  void report(const FindingKind& kind, const fs::path& file, Findings& found) const {
    if (count > 0) found.push_back(kind({{"count", count}, {"detail", detail}}).in(file, lines));
  }

  int64_t count = 0;
  std::vector<int64_t> lines;
  std::string detail;
};

Prediction prediction_of(const Answer& answer) {
  return {answer.to_json(),
          {answer.text, name_of(answer.completion.finish), std::to_string(answer.completion.tokens.size())}};
}

Prediction no_prediction() {
  Prediction none = prediction_of({});
  none.line["finish_reason"] = none.cells[1] = "error";
  return none;
}

/// Whether the user's last turn is empty, as it is where a row lacks the prompt's column.
bool asks_nothing(const Dialogue& dialogue) {
  bool is_empty = false;
  for (const Json& message : dialogue.messages) {
    if (message["role"] == "user") is_empty = trim(text_of_turn(message)).empty();
  }
  return is_empty;
}

bool has_no_usual_prompts(const Table& table, const Config& config) {
  Findings found;
  return !collect(found, [&] { choose_dialogue_columns(table, config, Answers::optional, found); }) &&
         found.back().code == findings::column_undetected.code;
}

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
    if (!config.has(options::text_column) && is_laid_out_for_preference(table, config)) {
      Columns columns = choose_preference_columns(table, config, findings_);
      layout_ = DialogueLayout::of(table, columns, config);
      return columns;
    }
    prefer_trained_columns(table, config);
    const bool has_prompts = !config.has(options::text_column) && find_column(table, "prompt");
    if (encoder_.continues_text() && !has_prompts && std::ranges::none_of(all, has_messages)) {
      layout_.prompt = choose_text_columns(table, config).text;
      return {layout_.prompt, {}, {}};
    }
    if (has_no_usual_prompts(table, config))
      config.set(options::text_column, column_reference(table, choose_one_text_column(table, config, findings_)));
    Columns columns = choose_dialogue_columns(table, config, Answers::optional, findings_);
    layout_ = DialogueLayout::of(table, columns, config);
    return columns;
  }

  std::vector<Prediction> answer(const Source& source, size_t first, size_t count) override {
    const Table& table = source.table;
    file_ = table.file;
    const std::vector<GenerationRequest> requests = requests_for(table, first, count);
    const std::vector<Answer> answers = answer_all(requests);
    std::vector<Prediction> predictions(count, no_prediction());
    for (size_t i = 0; i < answers.size(); ++i) {
      const int64_t line = table.line(first + requests[i].id);
      const std::optional<Finding> error = answers[i].error();
      if (answers[i].completion.finish == FinishReason::not_finite) fail(Finding(*error).in(file_, {line}));
      if (error) unanswered_.add(line, error->message);
      if (answers[i].completion.finish == FinishReason::length) cut_.add(line);
      predictions[requests[i].id] = prediction_of(answers[i]);
    }
    rows_done_ += static_cast<int64_t>(count);
    return predictions;
  }

  Json answer_line(const Json& request, int64_t number) override {
    const Answer answer = answer_all({request_in_line(request, number, encoder_, options_, config_)})[0];
    if (const std::optional<Finding> error = answer.error()) fail(*error);
    if (answer.completion.finish == FinishReason::length) cut_.add(number);
    return answer.to_json();
  }

  Findings findings() const override {
    Findings found = findings_;
    if (generator_) append(found, generator_->worker().warnings());
    cut_.report(findings::answers_cut, file_, found);
    unanswered_.report(findings::rows_not_answered, file_, found);
    return found;
  }

 private:
  TextGenerator& generator() {
    if (!generator_) generator_.emplace(predictor_, encoder_.tokenizer());
    return *generator_;
  }

  /// The prompt's columns have the names that they had in training, if the file has those.
  void prefer_trained_columns(const Table& table, Config& config) const {
    const auto has = [&](const Json& name) { return name.is_string() && find_column(table, name); };
    const Json text = noted_in(predictor_.model().folder.config, "text");
    if (config.has(options::text_column) || !has(text)) return;
    config.set(options::text_column, text);
    if (const Json pair = noted_in(predictor_.model().folder.config, "text_pair"); has(pair))
      config.set_default(options::pair_column, pair);
  }

  /// Their ids count from `first`. A row that cannot be asked has none, so that one bad row does not end a long job.
  std::vector<GenerationRequest> requests_for(const Table& table, size_t first, size_t count) {
    std::vector<GenerationRequest> requests;
    for (int64_t i = 0; i < static_cast<int64_t>(count); ++i) {
      Findings errors;
      const bool usable = collect(errors, [&] {
        const ParsedDialogue parsed = read_dialogue(table, first + i, layout_);
        if (parsed.fault != DialogueFault::none) fail(fault_finding(table, {first + i}, parsed.fault, parsed.detail));
        if (asks_nothing(parsed.dialogue)) fail(findings::prompt_empty());
        requests.push_back(encoder_.request(parsed.dialogue, options_, rows_done_ + i));
        requests.back().id = i;
      });
      if (usable) continue;
      // Then the cause is hardly the row: the columns are wrong, or the template is.
      if (rows_done_ + i == unanswered_.count &&
          (unanswered_.count + 1 == most_failing_at_first || first + i + 1 == table.rows()))
        fail(std::move(errors[0]).in(table.file, {table.line(first + i)}));
      unanswered_.add(table.line(first + i), errors[0].message);
    }
    return requests;
  }

  std::vector<Answer> answer_all(const std::vector<GenerationRequest>& requests) {
    return generator().answer_all(requests, [&](size_t done) {
      predictor_.on_progress()({Progress::Activity::predicting, "", done, requests.size()});
    });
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
  NotedLines cut_;
  NotedLines unanswered_;
};

}  // namespace

std::unique_ptr<Answerer> make_generation_answerer(Predictor& predictor, const GenerationOptions& options) {
  options.check();
  return std::make_unique<GenerationAnswerer>(predictor, options);
}

}  // namespace fettle
