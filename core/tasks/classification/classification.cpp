#include "core/tasks/classification/classification.h"

#include <numeric>

#include "core/base/text.h"
#include "core/data/label_cells.h"
#include "core/tasks/classification/label_review.h"
#include "core/tasks/classification/outputs/findings.h"
#include "core/tasks/classification/outputs/targets.h"
#include "core/tasks/classification/stored_head.h"

namespace fettle::classification {
namespace {

std::vector<int64_t> by_rarest_label(const ExampleStore& targets, size_t labels) {
  std::vector<size_t> counts(labels);
  for (int64_t row = 0; row < targets.size(); ++row) {
    for (const int32_t label : Target(targets[row]).positives()) ++counts[label];
  }
  std::vector<int64_t> strata(targets.size(), -1);
  for (int64_t row = 0; row < targets.size(); ++row) {
    for (const int32_t label : Target(targets[row]).positives()) {
      if (strata[row] < 0 || counts[label] < counts[strata[row]]) strata[row] = label;
    }
  }
  return strata;
}

/// By the tenth that the first score falls in.
std::vector<int64_t> by_score(const ExampleStore& targets) {
  const RaggedView<float> scores = targets.array<float>(Target::values_array);
  const int64_t rows = targets.size();
  const int64_t bins = std::clamp<int64_t>(rows / 10, 1, 10);
  std::vector<int64_t> order(rows);
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](int64_t a, int64_t b) { return scores[a][0] < scores[b][0]; });
  std::vector<int64_t> strata(rows);
  for (int64_t i = 0; i < rows; ++i) strata[order[i]] = i * bins / rows;
  return strata;
}

TaskPointer read_task(std::span<Source> sources, const Config& request, const Edits& edits,
                      const std::vector<std::string>& known_order, Findings& found) {
  return std::make_shared<Classification>(read_labels(sources, request, edits, known_order, found));
}

TaskPointer stored_task(const ModelFolder& model) {
  const std::optional<StoredHead> head = StoredHead::of(model);
  if (!head) return nullptr;
  Adjustments applied = Adjustments::in(model.config);
  if (applied.thresholds.size() != head->labels.size()) applied.thresholds.clear();
  return std::make_shared<Classification>(LabelScheme{head->type, head->labels}, applied);
}

TaskPointer summarized_task(const Json& summary) {
  return std::make_shared<Classification>(
      LabelScheme{problem_named(summary.value("task", "")), summary.value("labels", std::vector<std::string>())});
}

OptionList label_options(std::string_view name) {
  using namespace options;
  OptionList own = {&label_columns,          &unlabelled,     &pair_column, &label_names, &decimal_mark, &merge_labels,
                    &options::class_weights, &label_smoothing};
  if (name == "single_label") own.push_back(&recipe);
  return own;
}

}  // namespace

TaskType task_type() {
  return {.names = {problem_names.begin(), problem_names.end()},
          .recognizes = [](const Table&, const Config&) { return true; },
          .choose_columns = choose_columns,
          .read = read_task,
          .of_model = stored_task,
          .of_summary = summarized_task,
          .own_options = label_options,
          .takes_any_table = true};
}

const TaskTraits& Classification::traits() const {
  static const std::vector<std::string> of_classes = {
      "loss", "accuracy", "precision_weighted", "recall_weighted", "f1_weighted", "f1_macro", "f1_micro"};
  static const std::vector<std::string> of_scores = {"loss", "mse", "mae", "pearson", "spearman"};
  constexpr const char* pipeline = "text-classification";
  static const std::array all = {
      TaskTraits{"single_label", TR("one of %1 labels per row"), true, of_classes, "f1_macro", pipeline, "SEQ_CLS"},
      TaskTraits{"multi_label", TR("any of %1 labels per row"), true, of_classes, "f1_macro", pipeline, "SEQ_CLS"},
      TaskTraits{"regression", TR("scores per row: %1"), false, of_scores, "mse", pipeline, "SEQ_CLS"}};
  return all.at(static_cast<size_t>(type()));
}

void Classification::for_each_label(Example target, const std::function<void(size_t)>& visit) const {
  const Target own(target);
  for (size_t i = 0; i < own.outputs.size(); ++i) {
    if (type() == ProblemType::regression || own.value(i) >= positive_from) visit(own.outputs[i]);
  }
}

// A single label is its row's rarest.
std::vector<int64_t> Classification::strata(const ExampleStore& targets) const {
  return type() == ProblemType::regression ? by_score(targets) : by_rarest_label(targets, labels().size());
}

bool Classification::conflict(Example a, Example b) const {
  const Target first(a);
  const Target second(b);
  return type() != ProblemType::regression &&
         !(std::ranges::equal(first.outputs, second.outputs) && std::ranges::equal(first.values, second.values));
}

Findings Classification::review(const Dataset& dataset, const Config& request) const {
  return review_labels(dataset, type(), request);
}

Findings Classification::inspect(const Dataset& dataset) const {
  return scheme_.by_position ? Findings() : review_label_spellings(dataset);
}

// Several labels, or several scores, have commas between them.
std::optional<Json> Classification::typed_answer(std::string_view text) const {
  if (type() == ProblemType::single_label)
    return text.empty() ? std::nullopt : std::optional<Json>(std::in_place, text);
  const bool scores = type() == ProblemType::regression;
  const bool is_one = std::count(labels().begin(), labels().end(), text) > 0 || (scores && labels().size() == 1);
  Json items = Json::array();
  for (const std::string_view item : is_one ? std::vector{text} : split(text, ',')) {
    if (scores && !parse_score(item)) return std::nullopt;
    if (!trim(item).empty()) items.push_back(scores ? Json(*parse_score(item)) : Json(trim(item)));
  }
  return std::optional<Json>(std::in_place, items);
}

std::optional<double> Classification::sort_key(Example target) const {
  if (type() == ProblemType::multi_label) return std::nullopt;
  const Target own(target);
  return type() == ProblemType::regression ? double{own.value(0)} : own.outputs[0];
}

Fields Classification::cleaned_fields(Example target, const std::string& column) const {
  if (!scheme_.by_position || type() == ProblemType::single_label) return {Fields::value_type(column, given(target))};
  Fields fields;
  for (const float value : Target(target).dense(labels().size()))
    fields.emplace_back(labels()[fields.size()], try_parse_json(format_shortest(value)));
  return fields;
}

}  // namespace fettle::classification
