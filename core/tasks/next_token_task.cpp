#include "core/tasks/next_token_task.h"

#include <numeric>

#include "core/base/text.h"
#include "core/examples/token_sums.h"
#include "core/examples/token_table.h"
#include "core/tasks/option_checks.h"

namespace fettle {
namespace {

constexpr const char* small_chat_model = "HuggingFaceTB/SmolLM2-135M-Instruct";
constexpr const char* small_base_model = "HuggingFaceTB/SmolLM2-135M";

/// Each metric is over all trained tokens, so a long row counts for more than a short one.
class TokenScorer : public Scorer {
 public:
  explicit TokenScorer(const std::vector<Json>& predicted) {
    for (const Json& row : predicted) {
      const double tokens = value_or(row, "tokens", 0.0);
      rows_.push_back(
          {tokens * value_or(row, "loss", 0.0), tokens, std::round(tokens * value_or(row, "token_accuracy", 0.0))});
    }
  }

  size_t rows() const override { return rows_.size(); }
  size_t cost() const override { return TokenSums::width * rows(); }
  Trials trials(std::string_view /*metric*/) const override {
    return {std::accumulate(rows_.begin(), rows_.end(), 0.0,
                            [](double sum, const TokenSums& row) { return sum + row.tokens; })};
  }
  Json measure_weighted(std::span<const double> weights) const override {
    TokenSums all;
    for (size_t i = 0; i < rows(); ++i)
      all.add({weights[i] * rows_[i].loss, weights[i] * rows_[i].tokens, weights[i] * rows_[i].right});
    return all.metrics();
  }

 private:
  std::vector<TokenSums> rows_;
};

bool has_other_head(const Json& config) {
  const Json classes = value_or(config, "architectures", Json::array());
  return std::any_of(classes.begin(), classes.end(), [](const Json& name) {
    const std::string text = as_cell(name);
    return text.find("For") != std::string::npos && !text.ends_with("ForCausalLM");
  });
}

}  // namespace

TaskTraits next_token_traits(const char* name, const char* outline, Writes writes, int64_t usual_length) {
  return {.name = name,
          .outline = outline,
          .has_classes = false,
          .metrics = {"loss", "perplexity", "token_accuracy"},
          .best_metric = "loss",
          .pipeline_tag = "text-generation",
          .peft_task_type = "CAUSAL_LM",
          .writes = writes,
          .usual_length = usual_length,
          .text_role = writes == Writes::answers ? "prompt" : "text",
          .label_role = writes == Writes::answers ? "answer" : nullptr};
}

ExampleStore reference_targets(Ragged<uint8_t> texts) {
  ExampleStore targets;
  targets.add(references_array, std::move(texts));
  return targets;
}

Writes writing_of(const ModelFolder& model) {
  if (!model.spec.is_decoder() || has_other_head(model.config)) return Writes::nothing;
  if (const Json noted = noted_in(model.config, "task"); noted.is_string())
    return noted == "chat" || noted == "preference" ? Writes::answers : Writes::continuations;
  const fs::path file = model.path / "tokenizer_config.json";
  const Json settings = path_exists(file) ? read_json(file) : Json::object();
  return ChatFiles::read(model.path, settings, model.config).templates.empty() ? Writes::continuations
                                                                               : Writes::answers;
}

Findings NextTokenTask::review_backbone(const BackboneSpec& backbone) const {
  if (backbone.is_decoder()) return {};
  const char* instead = traits().writes == Writes::answers ? small_chat_model : small_base_model;
  return {findings::model_cannot_write({{"family", backbone.family}, {"task", traits().name}, {"model", instead}})
              .mended_by(options::model_name.key, instead)};
}

const std::vector<std::string>& NextTokenTask::labels() const {
  static const std::vector<std::string> none;
  return none;
}

Json NextTokenTask::given(Example target) const {
  const std::span<const uint8_t> text = target.store.array<uint8_t>(references_array)[target.row];
  return std::string(text.begin(), text.end());
}

std::vector<int64_t> NextTokenTask::strata(const ExampleStore& targets) const {
  return std::vector<int64_t>(targets.size());
}

Fields NextTokenTask::cleaned_fields(Example target, const std::string& column) const {
  return {Fields::value_type(column, given(target))};
}

std::vector<double> NextTokenTask::doubts(const ExampleStore& /*targets*/, const Ragged<float>& outputs) const {
  return std::vector<double>(outputs.rows());
}

ObjectiveSpec NextTokenTask::plan_objective(const Dataset& /*dataset*/, const Config& request, const ModelFolder& model,
                                            Findings& found) const {
  append(found, review_backbone(model.spec));
  if (request.has(options::class_weights)) found.push_back(not_for_task(options::class_weights, request, *this));
  if (request[options::label_smoothing] > 0) found.push_back(not_for_task(options::label_smoothing, request, *this));
  return objective();
}

Json NextTokenTask::predicted(std::span<const float> outputs) const {
  TokenSums row;
  for (size_t at = 0; at < outputs.size(); at += TokenSums::width) row.add(TokenSums::of(outputs.subspan(at)));
  const auto mean = [&](double sum) { return row.tokens > 0 ? Json(sum / row.tokens) : Json(); };
  return {{"loss", mean(row.loss)}, {"tokens", std::llround(row.tokens)}, {"token_accuracy", mean(row.right)}};
}

std::vector<std::string> NextTokenTask::prediction_columns() const { return {"loss", "tokens", "token_accuracy"}; }

std::vector<std::string> NextTokenTask::prediction_cells(std::span<const float> outputs) const {
  std::vector<std::string> cells;
  for (const Json& value : predicted(outputs)) {
    const bool is_fraction = value.is_number_float();
    cells.push_back(value.is_null() ? "" : (is_fraction ? format_shortest(value.get<float>()) : to_text(value)));
  }
  return cells;
}

Json NextTokenTask::summarize(const ExampleStore& targets, const Ragged<float>& outputs) const {
  return {{"metrics", output_scorer(targets, outputs)->measure()}};
}

void NextTokenTask::describe_model(const BackboneSpec& decoder, const Json& /*summary*/, Json& config) const {
  config["architectures"] = Json::array({causal_class_name(decoder)});
  config.erase("problem_type");
  config["fettle"]["task"] = traits().name;
}

Json NextTokenTask::prediction_in(const Table& table, size_t row, size_t first_column) const {
  Json fields = Json::object();
  for (const std::string& name : prediction_columns()) {
    const std::optional<double> value = parse_number(table.cell(row, first_column++));
    fields[name] = value ? Json(*value) : Json();
  }
  return fields;
}

std::unique_ptr<Scorer> NextTokenTask::scorer(const std::vector<Json>& /*given*/,
                                              const std::vector<Json>& predicted) const {
  return std::make_unique<TokenScorer>(predicted);
}

}  // namespace fettle
