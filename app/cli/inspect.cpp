#include <iomanip>
#include <iostream>

#include "app/cli/commands.h"
#include "core/base/text.h"
#include "core/data/open_table.h"
#include "core/inspect/cleaned_copy.h"
#include "core/inspect/label_pairs.h"
#include "core/inspect/length_summary.h"
#include "core/inspect/near_duplicates.h"
#include "core/inspect/review.h"

namespace fettle::cli {
namespace {

void print_rows(const Table& table) {
  for (size_t row = 0; row < table.rows(); ++row) {
    Json cells = Json::object();
    size_t width = std::max(table.columns.size(), table.cell_count(row));
    while (width > table.columns.size() && table.cell(row, width - 1).empty()) --width;  // A line's last separator.
    for (size_t column = 0; column < width; ++column) {
      const bool named = column < table.columns.size() && !cells.contains(table.columns[column]);
      cells[named ? table.columns[column] : std::to_string(column)] = table.cell(row, column);
    }
    std::cout << to_text(cells) << '\n';
  }
}

void describe_labels(const Dataset& dataset, Json& result) {
  const std::vector<std::string>& names = dataset.task->labels();
  const std::vector<int64_t> trained = dataset.label_counts(dataset.train);
  const std::vector<int64_t> validated = dataset.label_counts(dataset.validation);
  result["task"] = dataset.task->traits().name;
  for (size_t i = 0; i < names.size(); ++i) {
    result["labels"].push_back({{"name", names[i]}, {"count", trained[i]}});
    if (!dataset.validation.empty()) result["labels"].back()["validation_count"] = validated[i];
  }
  for (const auto [first, second, rows] : commonest_pairs(dataset))
    result["label_pairs"].push_back({{"labels", Json::array({names[first], names[second]})}, {"count", rows}});
}

void describe_tokens(const Dataset& dataset, const Config& config, Console& console, Json& result, Findings& found) {
  const TokenView view(config, console.on_progress());
  std::vector<TokenCounts> counts;
  for (const Source& source : dataset.sources)
    counts.push_back(view.count(*dataset.task, source, console.on_progress()));
  const Truncation truncation = view.truncation(*dataset.task, config);
  result["tokens"] = LengthSummary(dataset, counts, truncation.max_length).to_json();
  append(found, view.review(dataset, counts, truncation, console.on_progress()));
}

void print_description(const Json& result, const TaskTraits& traits) {
  const auto line = [&](const std::string& name, const char* key, const char* pattern = nullptr) {
    const Json value = result.value(key, Json());
    if (value.is_null()) return;
    std::cout << std::left << std::setw(13) << name
              << printable(pattern != nullptr ? fill_in(pattern, value) : fill_in("{value}", {{"value", value}}))
              << '\n';
  };
  std::vector<std::string> reading;
  for (const auto& item : result["reading"].items()) reading.push_back(item.key() + " " + to_text(item.value()));
  std::cout << "Read as:     " << printable(join(reading, ", ")) << '\n';
  line("Rows:", "rows");
  line("Columns:", "columns");
  const auto heading = [](std::string role) {
    return role.replace(0, 1, 1, static_cast<char>(std::toupper(role[0]))) + ':';
  };
  line(heading(traits.text_role), "text");
  line("Second text:", "text_pair");
  if (traits.label_role != nullptr) line(heading(traits.label_role), "label");
  line("Task:", "task");
  line("Tokens:", "tokens",
       "median {median}, 95 % up to {percentile_95}, longest {longest}; {rows_cut} cut at {max_length}");
  for (const Json& label : result["labels"]) {
    const std::string validated = label.contains("validation_count") ? " + " + to_text(label["validation_count"]) : "";
    std::cout << std::right << std::setw(11) << to_text(label["count"]) + validated << "  "
              << printable(excerpt(label["name"].get<std::string>())) << '\n';
  }
  for (size_t i = 0; i < std::min<size_t>(result["label_pairs"].size(), 10); ++i) {
    const Json& pair = result["label_pairs"][i];
    std::cout << (i == 0 ? "Together:\n" : "") << std::setw(11) << to_text(pair["count"]) << "  "
              << printable(fill_in("{labels}", pair)) << '\n';
  }
}

}  // namespace

ExitStatus inspect(const Arguments& arguments, Console& console) {
  Config config;
  if (Config::is_config_file(arguments.target)) {
    config = Config::load(arguments.target);
  } else {
    config.set(options::train.key, arguments.target, fs::current_path());
    config.set(options::validation, 0);
  }
  config = config_of(arguments, config);
  if (!config.has(options::train)) throw Failure(config.missing_options());
  const Table table = open_table(config[options::train], read_options_of(config), console.on_progress());
  if (arguments.rows) {
    console.show(table.findings);
    print_rows(table);
    return ExitStatus::done;
  }

  // As much as can be said, however far reading gets.
  Json result = {{"rows", table.rows()}, {"columns", table.columns}, {"reading", table.reading},
                 {"text", nullptr},      {"text_pair", nullptr},     {"label", nullptr},
                 {"task", nullptr},      {"labels", Json::array()},  {"label_pairs", Json::array()}};
  Findings found;
  Dataset dataset;
  const auto read = [&](const fs::path& file, const ReadOptions& options) {
    return dataset.sources.empty() ? table : open_table(file, options, console.on_progress());
  };
  const bool whole = collect(found, [&] { fill_dataset(dataset, config, {Edits::of(config), read}, found); });
  if (!dataset.sources.empty() && !dataset.sources[0].columns.labels.empty()) {
    record_columns(dataset.sources[0].table, dataset.sources[0].columns, config);
    result.update({{"text", config.value(options::text_column)},
                   {"text_pair", config.value(options::pair_column)},
                   {"label", config.value(options::label_columns)}});
  }
  if (!arguments.out.empty()) {
    throw_if_errors(found);
    write_cleaned_copy(dataset, 0, arguments.out);
  }
  if (whole) {
    describe_labels(dataset, result);
    for (const Findings& more :
         {review_dataset(dataset, config), dataset.task->inspect(dataset), review_near_duplicates(dataset)})
      append(found, more);
    if (config.has(options::model_name)) describe_tokens(dataset, config, console, result, found);
  }
  console.clear();
  console.show(found);
  result["findings"] = found;
  arguments.json ? void(std::cout << to_text(result, 2) << '\n')
                 : print_description(result, dataset.task ? dataset.task->traits() : TaskTraits{});
  return ExitStatus::done;  // Finding faults is this command's job, so it has not failed.
}

}  // namespace fettle::cli
