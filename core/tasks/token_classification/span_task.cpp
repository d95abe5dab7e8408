#include "core/tasks/token_classification/span_task.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/tasks/token_classification/findings.h"
#include "core/tasks/token_classification/phrases.h"
#include "core/unicode/unicode.h"

namespace fettle::token_classification {
namespace {

Findings review_types(const Dataset& dataset) {
  constexpr int64_t fewest_entities = 5;
  constexpr size_t most_named = 10;
  const std::vector<std::string>& types = dataset.task->labels();
  const std::vector<int64_t> trained = dataset.label_counts(dataset.train);
  const std::vector<int64_t> validated = dataset.label_counts(dataset.validation);
  const fs::path& file = dataset.sources[0].table.file;
  const char* key = options::label_columns.key;
  if (std::ranges::count(trained, 0) == std::ssize(trained)) return {findings::entities_absent().in(file).about(key)};
  std::vector<std::string> rare;
  std::map<std::string, std::vector<std::string>> by_lower_case;
  for (size_t type = 0; type < types.size(); ++type) {
    if (trained[type] < fewest_entities && trained[type] + validated[type] > 0) rare.push_back(excerpt(types[type]));
    by_lower_case[unicode::lower(types[type])].push_back(excerpt(types[type]));
  }
  Findings found;
  if (const size_t count = rare.size(); count > 0) {
    rare.resize(std::min(count, most_named));
    found.push_back(findings::entity_types_rare({{"count", count}, {"least", fewest_entities}, {"types", rare}})
                        .in(file)
                        .about(key));
  }
  std::vector<std::string> alike;
  for (const auto& entry : by_lower_case) {
    if (entry.second.size() > 1 && alike.size() < most_named) alike.push_back(join(entry.second, " / "));
  }
  if (!alike.empty()) found.push_back(findings::entity_types_alike({{"types", alike}}).in(file).about(key));
  return found;
}

}  // namespace

void SpanTask::for_each_label(Example target, const std::function<void(size_t)>& visit) const {
  for (const Span& span : spans_of(target)) visit(span.type);
}

/// A row goes with its rarest type, so that each type reaches both sides of a split.
std::vector<int64_t> SpanTask::strata(const ExampleStore& targets) const {
  std::vector<int64_t> counts(types_.size());
  for (int64_t row = 0; row < targets.size(); ++row) for_each_label(targets[row], [&](size_t type) { ++counts[type]; });
  std::vector<int64_t> groups;
  for (int64_t row = 0; row < targets.size(); ++row) {
    const Spans spans = spans_of(targets[row]);
    const auto rarest = std::ranges::min_element(spans, {}, [&](const Span& x) { return counts[x.type]; });
    groups.push_back(rarest == spans.end() ? std::ssize(types_) : rarest->type);
  }
  // A group's only row is never held out, which would leave none among a few long documents.
  std::vector<int64_t> sizes(types_.size() + 1);
  for (const int64_t group : groups) ++sizes[group];
  if (2 * std::ranges::count(sizes, 1) >= targets.size()) std::ranges::fill(groups, 0);
  return groups;
}

Findings SpanTask::review(const Dataset& dataset, const Config& /*request*/) const {
  Findings found = review_types(dataset);
  for (const Source& source : dataset.sources) append(found, review_phrases(source, types_));
  return found;
}

std::optional<double> SpanTask::sort_key(Example target) const { return static_cast<double>(spans_of(target).size()); }

Json SpanTask::answer_in(std::string_view cell) const {
  Json answer = try_parse_json(cell);
  return answer.is_array() ? answer : Json::array();
}

}  // namespace fettle::token_classification
