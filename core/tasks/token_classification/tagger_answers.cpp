// How a tagger's outputs read and are scored.

#include <cmath>
#include <set>

#include "core/base/text.h"
#include "core/metrics/intervals.h"
#include "core/tables/parts.h"
#include "core/tasks/findings.h"
#include "core/tasks/token_classification/model_findings.h"
#include "core/tasks/token_classification/tagger.h"
#include "core/unicode/unicode.h"

namespace fettle::token_classification {
namespace {

/// `text` may be null.
Json scored_answer(const std::vector<ScoredSpan>& spans, const std::vector<std::string>& types,
                   const CodePoints* text) {
  Json answer = Json::array();
  for (const auto& [span, score] : spans) {
    Json item = {{"start", span.start}, {"end", span.end}};
    if (text != nullptr) item["text"] = text->between(span.start, span.end);
    item["label"] = types[span.type];
    item["score"] = short_float(static_cast<float>(score));
    answer.push_back(std::move(item));
  }
  return answer;
}

/// Case counts only where it tells two of the model's types apart.
std::optional<int32_t> type_named(const std::string& name, const std::vector<std::string>& types) {
  if (const auto same = std::ranges::find(types, name); same != types.end()) return same - types.begin();
  const auto is_alike = [wanted = unicode::lower(name)](const std::string& type) {
    return unicode::lower(type) == wanted;
  };
  if (std::ranges::count_if(types, is_alike) != 1) return std::nullopt;
  return std::ranges::find_if(types, is_alike) - types.begin();
}

}  // namespace

Json Tagger::predicted(std::span<const float> outputs) const {
  return answer_of(without_scores(decode(outputs)), labels());
}

Json Tagger::prediction_json(std::span<const float> outputs) const {
  return {{"prediction", scored_answer(decode(outputs), labels(), nullptr)}};
}

Json Tagger::prediction_for(std::string_view text, std::span<const float> outputs) const {
  const CodePoints points(text);
  return {{"prediction", scored_answer(decode(outputs), labels(), &points)}};
}

std::vector<std::string> Tagger::prediction_cells(std::span<const float> outputs) const {
  return {to_text(scored_answer(decode(outputs), labels(), nullptr))};
}

Json Tagger::prediction_in(const Table& table, size_t row, size_t first_column) const {
  std::vector<std::string> types = labels();
  const Spans spans = spans_in(answer_in(table.cell(row, first_column)), types);
  return answer_of(spans, types);
}

std::optional<std::string> Tagger::spell(const Json& answer, std::string_view text) const {
  const CodePoints points(text);
  std::vector<std::string> types;
  std::vector<std::string> parts;
  for (const Span& span : spans_in(answer, types))
    parts.push_back(std::string(points.between(span.start, span.end)) + " (" + types[span.type] + ')');
  return parts.empty() ? "–" : join(parts, ", ");
}

std::optional<Certainty> Tagger::certainty(std::span<const float> outputs) const {
  const WordLogits words(outputs, tags_.size());
  double all_right = 0;
  for (size_t word = 0; word < words.size(); ++word) all_right += words.log_probability(word, words.best_tag(word));
  return Certainty{std::exp(all_right), std::exp(all_right) < 0.5};
}

EntityScorer Tagger::score(const ExampleStore& targets, const Ragged<float>& outputs) const {
  return {tags_, [&](int64_t row) { return spans_of(targets[row]); }, outputs};
}

std::unique_ptr<Scorer> Tagger::output_scorer(const ExampleStore& targets, const Ragged<float>& outputs) const {
  return std::make_unique<EntityScorer>(score(targets, outputs));
}

std::unique_ptr<Scorer> Tagger::scorer(const std::vector<Json>& given, const std::vector<Json>& predicted) const {
  std::vector<std::string> types = labels();
  auto result = std::make_unique<EntityScorer>();
  for (size_t row = 0; row < given.size(); ++row) {
    const Spans right = spans_in(given[row], types);
    result->add_row(right, spans_in(predicted[row], types));
  }
  return result;
}

Json Tagger::summarize(const ExampleStore& targets, const Ragged<float>& outputs) const {
  std::array<int64_t, SpanMistake::kinds.size()> counts{};
  for (int64_t row = 0; row < outputs.rows(); ++row) {
    for (const SpanMistake& mistake :
         mistakes_between(spans_of(targets[row]), without_scores(decode(outputs[row])), row))
      ++counts.at(static_cast<size_t>(mistake.kind));
  }
  Json fields = {{"metrics", score(targets, outputs).measure()}, {"label_scores", label_scores(targets, outputs)}};
  for (const SpanMistake::Kind kind : SpanMistake::kinds)
    fields["mistakes"][SpanMistake::key_of(kind)] = counts.at(static_cast<size_t>(kind));
  return fields;
}

Json Tagger::label_scores(const ExampleStore& targets, const Ragged<float>& outputs) const {
  std::vector<int64_t> rows(labels().size());
  for (int64_t row = 0; row < outputs.rows(); ++row) {
    std::set<int32_t> types;
    for (const Span& span : spans_of(targets[row])) rows[span.type] += types.insert(span.type).second ? 1 : 0;
  }
  const EntityScorer scored = score(targets, outputs);
  Json all = Json::array();
  for (size_t type = 0; type < labels().size(); ++type) {
    const ConfusionCounts counts = scored.counts_of(type);
    all.push_back({{"name", labels()[type]},
                   {"rows", rows[type]},
                   {"entities", std::llround(counts.actual)},
                   {"precision", counts.precision()},
                   {"recall", counts.recall()},
                   {"f1", counts.f1()},
                   {"intervals", label_intervals(counts)}});
  }
  return all;
}

std::string Tagger::adopt_targets(const Task& own, Source& source, Findings& found) const {
  std::vector<std::optional<int32_t>> matches;
  for (const std::string& name : own.labels()) matches.push_back(type_named(name, labels()));
  std::set<std::string> unknown;
  std::vector<size_t> rows;
  Ragged<int32_t> renumbered;
  for (int64_t row = 0; row < source.targets.size(); ++row) {
    Spans spans = spans_of(source.targets[row]);
    for (Span& span : spans) {
      if (!matches[span.type]) {
        unknown.insert(excerpt(own.labels()[span.type]));
        if (rows.empty() || rows.back() != source.rows[row]) rows.push_back(source.rows[row]);
      }
      span.type = matches[span.type].value_or(0);
    }
    add_spans(renumbered, spans);
  }
  if (!rows.empty()) {
    fail(source.table.finding(
        findings::types_not_of_model, rows,
        {{"types", first_names({unknown.begin(), unknown.end()})}, {"known", first_names(labels())}}));
  }
  source.targets = span_targets(std::move(renumbered));
  found.push_back(findings::labels_matched_by_name());
  return "name";
}

}  // namespace fettle::token_classification
