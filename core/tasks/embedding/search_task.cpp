#include "core/tasks/embedding/search_task.h"

#include <cmath>
#include <numeric>

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/tasks/embedding/columns.h"
#include "core/tasks/embedding/findings.h"
#include "core/tasks/embedding/token_layout.h"
#include "core/tasks/option_checks.h"
#include "core/tasks/usual_training.h"

namespace fettle::embedding {
namespace {

constexpr size_t quoted_results = 3;
constexpr size_t quoted_bytes = 300;
constexpr std::array ranking_columns = {"rank", "ndcg_10", "mrr_10", "recall_10", "loss"};

/// Each text of one column, after its title if it is the `text` of a document.
Table texts_as_passages(const Table& table, const Config& request, Findings& found) {
  const std::optional<size_t> named = request.has(options::text_column) ? std::nullopt : table.find_column("text");
  const size_t column = named ? *named : choose_one_text_column(table, request, found);
  const std::optional<size_t> title = named ? table.find_column("title") : std::nullopt;
  const std::optional<size_t> id = table.find_column("_id") ? table.find_column("_id") : table.find_column("id");
  Table passages;
  for (size_t row = 0; row < table.rows(); ++row) {
    const std::string text = (title ? std::string(table.cell(row, *title)) + ' ' : "").append(table.cell(row, column));
    if (trim(text).empty()) continue;
    passages.add_row(
        {id ? std::string(table.cell(row, *id)) : std::to_string(table.line(row)), std::string(trim(text))},
        table.line(row));
  }
  return passages;
}

/// Such a model can usually search already, and forgets that at a classifier's rate.
double usual_search_rate(const BackboneSpec& backbone, bool lora) {
  if (backbone.hidden <= 512) return lora ? 5e-4 : 5e-5;
  if (backbone.hidden <= 768) return lora ? 2e-4 : 2e-5;
  return lora ? 1e-4 : 1e-5;
}

double usual_search_epochs(int64_t steps_per_epoch) {
  return std::clamp(std::round(60 / static_cast<double>(steps_per_epoch)), 1.0, 10.0);
}

}  // namespace

std::vector<int32_t> usable_passages(std::span<const int32_t> numbers, const Collection& collection) {
  std::vector<int32_t> usable;
  std::ranges::copy_if(numbers, std::back_inserter(usable),
                       [&](int32_t number) { return number >= 0 && !collection.text(number).empty(); });
  return usable;
}

TaskTraits SearchTask::search_traits(const char* name, const char* outline, const char* pipeline_tag,
                                     const char* peft_task_type) {
  TaskTraits traits{name,      outline,      false,         {"loss", "ndcg_10", "mrr_10", "recall_10"},
                    "ndcg_10", pipeline_tag, peft_task_type};
  traits.text_role = "queries";
  traits.label_role = "passages";
  traits.library = "sentence-transformers";
  return traits;
}

UsualTraining SearchTask::usual_training() const { return {32, usual_search_rate, usual_search_epochs}; }

const std::vector<std::string>& SearchTask::labels() const {
  static const std::vector<std::string> none;
  return none;
}

Json SearchTask::given(Example target) const {
  const Judged judged(target);
  std::optional<size_t> best;
  for (size_t i = 0; i < judged.relevant.size(); ++i) {
    if (judged.relevant[i] >= 0 && (!best || judged.grades[i] > judged.grades[*best])) best = i;
  }
  return best ? data_.collections.at(judged.source)->text(judged.relevant[*best]) : "";
}

Fields SearchTask::cleaned_fields(Example target, const std::string& /*column*/) const {
  const Judged judged(target);
  const Collection& collection = *data_.collections.at(judged.source);
  const auto texts_of = [&](std::span<const int32_t> numbers) {
    Json texts = Json::array();
    for (const int32_t number : usable_passages(numbers, collection)) texts.push_back(collection.text(number));
    return texts;
  };
  return {Fields::value_type("positive", texts_of(judged.relevant)),
          Fields::value_type("negative", texts_of(judged.negatives))};
}

Json SearchTask::predicted(std::span<const float> outputs) const {
  const Ranking ranking = Ranking::in(outputs);
  Json answer = ranking.to_json();
  answer["passage"] = excerpt(scored_passages().text(ranking.results.at(0).passage), quoted_bytes);
  return answer;
}

std::vector<std::string> SearchTask::prediction_columns() const {
  std::vector<std::string> columns = {"prediction"};
  columns.insert(columns.end(), ranking_columns.begin(), ranking_columns.end());
  columns.emplace_back("results");
  return columns;
}

std::vector<std::string> SearchTask::prediction_cells(std::span<const float> outputs) const {
  const Json answer = predicted(outputs);
  std::vector<std::string> cells = {as_cell(answer["passage"])};
  for (const char* name : ranking_columns) {
    const Json& value = answer[name];
    cells.push_back(value.is_null() ? "" : (value.is_number_float() ? format_shortest(value) : to_text(value)));
  }
  Json results = Json::array();
  for (const Ranking::Result& result : Ranking::in(outputs).results) {
    results.push_back({{"id", scored_passages().id(result.passage)},
                       {"score", try_parse_json(format_shortest(result.score))},
                       {"relevance", std::llround(result.grade)}});
    if (results.size() <= quoted_results)
      results.back()["text"] = excerpt(scored_passages().text(result.passage), quoted_bytes);
  }
  cells.push_back(to_text(results));
  return cells;
}

Json SearchTask::summarize(const ExampleStore& /*targets*/, const Ragged<float>& outputs) const {
  return {{"metrics", ranking_metrics(outputs)}};
}

std::optional<std::string> SearchTask::spell(const Json& answer, std::string_view /*text*/) const {
  return as_cell(answer.is_object() ? value_or<Json>(answer, "passage", "") : answer);
}

Json SearchTask::prediction_in(const Table& table, size_t row, size_t first_column) const {
  Json answer = {{"passage", table.cell(row, first_column)}};
  for (const char* name : ranking_columns) answer[name] = field_to_json(parse_number(table.cell(row, ++first_column)));
  return answer;
}

std::unique_ptr<Scorer> SearchTask::scorer(const std::vector<Json>& /*given*/,
                                           const std::vector<Json>& predicted) const {
  return ranking_scorer(predicted);
}

void SearchTask::add_examples(Job& job, const Dataset& /*dataset*/, const fs::path& tokens) const {
  const ExampleStore rows = ExampleStore::load(tokens);
  job.targets = layout_of(rows);
  job.train = rows_of_kinds(rows, {RowKind::trained});
  job.validation = rows_of_kinds(rows, {RowKind::query, RowKind::candidate});
}

Findings SearchTask::review_tokens(const Dataset& dataset, const fs::path& tokens, const Tokenizer& /*tokenizer*/,
                                   const BackboneSpec& /*backbone*/, int64_t max_length) const {
  const TokenTable table(tokens);
  int64_t cut = 0;
  for (int64_t row = 0; row < table.rows(); ++row) cut += table.truncated(row) ? 1 : 0;
  Findings found;
  if (cut > 0) {
    found.push_back(findings::search_texts_truncated({{"count", cut},
                                                      {"texts", table.rows()},
                                                      {"max_length", max_length},
                                                      {"rows", dataset.train.empty() ? TR("scoring") : TR("training")}})
                        .in(dataset.sources[0].table.file)
                        .about(options::max_length.key));
  }
  const int64_t searched = std::ssize(searched_passages(dataset));
  if (!dataset.validation.empty() && searched < scored_passages().size()) {
    found.push_back(findings::validation_sampled({{"count", searched}, {"passages", scored_passages().size()}})
                        .about(options::validation_passages.key));
  }
  return found;
}

Table SearchTask::passages_in(const Table& table, const Config& request, Findings& found) const {
  if (table.corpus) return *table.corpus;
  if (!request.has(options::label_columns) && !is_laid_out_for_search(table, request))
    return texts_as_passages(table, request, found);
  Source source{table, choose_search_columns(table, request, found), std::vector<size_t>(table.rows()), {}};
  std::iota(source.rows.begin(), source.rows.end(), 0);
  Findings about_training;
  return read_queries(source, 0, about_training)->table();
}

std::vector<int32_t> SearchTask::searched_passages(const Dataset& /*dataset*/) const {
  std::vector<int32_t> all(scored_passages().size());
  std::iota(all.begin(), all.end(), 0);
  return all;
}

std::vector<HasBaselines::Answers> SearchTask::baseline_answers(DatasetRows /*trained*/, DatasetRows asked,
                                                                double /*effort*/) const {
  // A test file has a task of its own, with its own passages.
  const auto& task = dynamic_cast<const SearchTask&>(*asked.dataset.task);
  const std::vector<int32_t> searched = task.searched_passages(asked.dataset);
  std::vector<Answers> all = {{"bm25", std::vector<Json>(asked.refs.size())}};
  in_parallel(asked.refs.size(), [&](size_t i) {
    const std::vector<float> of_all = task.scored_passages().words().scores(asked.dataset.text(asked.refs[i]));
    std::vector<float> scores;
    for (const int32_t number : searched) scores.push_back(of_all[number]);
    const Judged judged(asked.dataset.target(asked.refs[i]));
    std::vector<int32_t> places;
    for (const int32_t number : judged.relevant) {
      const auto place = std::ranges::lower_bound(searched, number);
      places.push_back(place != searched.end() && *place == number ? static_cast<int32_t>(place - searched.begin())
                                                                   : -1);
    }
    all[0].answers[i] = Ranking::of(scores, places, judged.grades).to_json();
  });
  return all;
}

void SearchTask::refuse_options(std::vector<const OptionSpec*> refused, const Config& request, Findings& found) const {
  refused.push_back(&options::class_weights);
  if (request[options::label_smoothing] > 0) refused.push_back(&options::label_smoothing);
  for (const OptionSpec* option : refused) {
    if (request.has(*option)) found.push_back(not_for_task(*option, request, *this));
  }
}

}  // namespace fettle::embedding
