#include "core/artifacts/model_card.h"

#include "core/artifacts/lineage.h"
#include "core/base/printable.h"
#include "core/base/text.h"
#include "core/metrics/scores.h"
#include "core/tasks/registry.h"

namespace fettle {
namespace {

/// Users' names stay text, also in a table's cell.
std::string markdown_text(std::string_view text) {
  std::string safe;
  for (const char c : printable(text)) {
    if (std::string_view("\\`*_[]<>|&#!~$").find(c) != std::string_view::npos) safe += '\\';
    safe += c;
  }
  return safe;
}

std::string table_row(std::string_view name, const std::string& value) {
  return "| " + markdown_text(name) + " | " + markdown_text(value) + " |\n";
}

std::string metrics_section(const char* heading, const Scores& scores, const char* rows_are) {
  if (scores.metrics.empty()) return "";
  std::string text = "\n## " + std::string(heading) + "\n\nOn " + std::to_string(scores.rows) + rows_are +
                     "\n\n| Metric | Value | 95 % interval |\n|---|---|---|\n";
  for (const auto& item : scores.metrics.items()) {
    const std::optional<Interval> ends = scores.interval(item.key());
    text += "| " + markdown_text(item.key()) + " | " +
            (item.value().is_number() ? format_fixed(item.value(), 4) : "undefined") + " | " +
            (ends ? format_fixed(ends->low, 3) + " to " + format_fixed(ends->high, 3) : "") + " |\n";
  }
  return text;
}

/// Nothing for a first stage, of which the card's first lines say the same.
std::string lineage_section(const Json& stages) {
  if (stages.size() < 2) return "";
  std::string text =
      "\n## Lineage\n\n| Stage | Started from | Task | Data | Rows | Tuning |\n|---|---|---|---|---|---|\n";
  for (size_t i = 0; i < stages.size(); ++i) {
    text += "| " + std::to_string(i + 1);
    for (const char* field : {"base", "task", "data", "rows", "tuning"})
      text += " | " + markdown_text(excerpt(as_cell(value_or(stages[i], field, Json(""))), 200));
    text += " |\n";
  }
  return text;
}

/// The latest of its forebears that the Hub has; null if none.
Json hub_base(const Json& stages) {
  const auto stage =
      std::find_if(stages.rbegin(), stages.rend(), [](const Json& each) { return each.contains("revision"); });
  return stage != stages.rend() && value_or(*stage, "base", Json()).is_string() ? stage->at("base") : Json();
}

}  // namespace

std::string model_card(const PreflightResult& checked, const Json& results) {
  const Config& config = checked.resolved;
  const Dataset& dataset = checked.dataset;
  const TaskTraits& traits = dataset.task->traits();
  const Json stages = lineage_of(checked);

  std::string card = "---\nlibrary_name: " + std::string(traits.library) + "\npipeline_tag: " + traits.pipeline_tag +
                     "\ntags:\n- fettle\n";
  if (const Json base = hub_base(stages); !base.is_null()) card += "base_model: " + to_text(base) + '\n';
  card += "---\n\n# " + markdown_text(base_name(checked)) + " on " + markdown_text(data_name(config)) +
          "\n\nFine-tuned with Fettle " FETTLE_VERSION " for the task `" + config[options::task] + "`, on " +
          std::to_string(dataset.train.size()) + " rows, in " + std::to_string(checked.job.total_steps()) +
          " planned steps.\n" + lineage_section(stages);
  if (checked.job.spec.tuning().quantizes) {
    card +=
        "\nThe adapters were trained over the base model in nf4, and are merged into those rounded values. Quantizing "
        "this model to nf4 again would undo most of the training: for 4 bits, load the base model in nf4 and add the "
        "adapter.\n";
  }
  card +=
      metrics_section("Metrics", Scores::in(results, Scores::Keys::validation),
                      " validation rows. The model was chosen on the same rows, so expect a little less on new text.");
  card += metrics_section("Test metrics", Scores::in(results, Scores::Keys::test), " test rows, which chose nothing.");
  for (const auto& [key, heading, rows_are] : {std::tuple{"answers", "Generated answers", " validation rows."},
                                               {"test_answers", "Generated test answers", " test rows."}}) {
    if (results.contains(key)) card += metrics_section(heading, Scores::in(results[key]), rows_are);
  }
  const std::vector<int64_t> counts = dataset.label_counts(dataset.train);
  if (traits.card_advice != nullptr) card += "\n## Use\n\n" + std::string(traits.card_advice) + '\n';
  if (!counts.empty()) card += "\n## Data\n\n" + std::string(traits.counts_heading) + "\n|---|---|\n";
  for (size_t i = 0; i < counts.size(); ++i) card += table_row(dataset.task->labels()[i], std::to_string(counts[i]));
  card += "\n## Settings\n\n| Option | Value |\n|---|---|\n";
  for (const OptionSpec* option : all_options()) {
    const std::string_view key = option->key;
    const bool shapes_model =
        key.starts_with("model.") || (key.starts_with("training.") && key.find("checkpoint") == key.npos);
    if (!task_takes(traits.name, *option) && config.value(*option) == option->default_value()) continue;
    const bool is_path = option == &options::model_name || option == &options::chat_template;
    if ((shapes_model || option == &options::precision) && !is_path && config.has(*option))
      card += table_row(key, replace_all(to_text(config.value(*option)), "\"", ""));
  }
  return card;
}

}  // namespace fettle
