#include "core/results/comparison.h"

#include <cmath>

#include "core/config/config.h"
#include "core/metrics/bootstrap.h"
#include "core/results/findings.h"
#include "core/results/pairing.h"
#include "core/runs/events.h"
#include "core/runs/findings.h"
#include "core/runs/run_notes.h"
#include "core/tasks/holdout.h"

namespace fettle {
namespace {

Json config_differences(const std::vector<Config>& configs) {
  Json differences = Json::object();
  for (const OptionSpec* option : all_options()) {
    Json values = Json::array();
    for (const Config& config : configs) {
      // Each run has its own copy of the edits, so they go by content.
      const bool copied = (option == &options::edits || option == &options::split_edits) && config.has(*option);
      const Json value = option == &options::split_seed ? Json(split_seed_of(config)) : config.value(*option);
      values.push_back(copied ? Json(std::hash<std::string>()(read_file(value.get<std::string>())) % 100000) : value);
    }
    if (std::count(values.begin(), values.end(), values[0]) < std::ssize(values)) differences[option->key] = values;
  }
  // A split that follows the seed is no second difference.
  if (differences.value(options::split_seed.key, Json()) == differences.value(options::seed.key, Json()))
    differences.erase(options::split_seed.key);
  return differences;
}

/// Runs that differ in their seed or their hardware alone, with each metric's mean and standard deviation.
Json seed_groups(const Json& runs, const Json& differences) {
  std::map<Json, std::vector<size_t>> members;
  for (size_t run = 0; run < runs.size(); ++run) {
    Json settings = Json::object();
    for (const auto& item : differences.items()) {
      const bool incidental = item.key() == options::seed.key || item.key() == options::split_seed.key ||
                              item.key() == options::worker_devices.key ||
                              item.key() == options::micro_batch_tokens.key;
      if (!incidental) settings[item.key()] = item.value()[run];
    }
    if (!runs[run]["metrics"].empty()) members[settings].push_back(run);
  }
  Json groups = Json::array();
  for (const auto& [settings, own] : members) {
    if (own.size() < 2) continue;
    Json metrics = Json::object();
    const auto count = static_cast<double>(own.size());
    for (const auto& item : runs[own[0]]["metrics"].items()) {
      const auto value = [&](size_t run) { return value_or(runs[run]["metrics"], item.key().c_str(), 0.0); };
      double mean = 0;
      double squares = 0;
      for (const size_t run : own) mean += value(run) / count;
      for (const size_t run : own) squares += std::pow(value(run) - mean, 2);
      metrics[item.key()] = {{"mean", mean}, {"deviation", std::sqrt(squares / (count - 1))}};
    }
    groups.push_back({{"runs", own}, {"settings", settings}, {"metrics", metrics}});
  }
  return groups;
}

/// The validation metrics, and those of the answers that were generated for some of the rows.
Json metrics_in(const Json& summary) {
  Json metrics = summary.value("metrics", Json::object());
  metrics.update(value_or(value_or(summary, "answers", Json()), "metrics", Json::object()));
  return metrics;
}

void add_differences(Json& differences, size_t run, const PairedRuns& paired) {
  const size_t rows = paired.first->rows();
  for (const auto& [metric, from, to, low, high] : paired_bootstrap(*paired.first, *paired.other, "exact_match")) {
    differences.push_back({{"run", run},
                           {"metric", metric},
                           {"difference", to - from},
                           {"low", low},
                           {"high", high},
                           {"real", rows >= fewest_judged_rows && (low > 0 || high < 0)},
                           {"rows", rows},
                           {"from", from},
                           {"to", to}});
  }
}

}  // namespace

Json compare_runs(const std::vector<RunFolder>& runs) {
  Json described = Json::array();
  Json differences = Json::array();
  std::vector<Config> configs;
  Findings found;
  std::optional<ComparedRun> first;
  for (const RunFolder& run : runs) {
    if (!run.is_run()) fail(findings::not_a_run({{"path", run.path().string()}}));
    configs.push_back(Config::load(run.config()));
    const Json summary = path_exists(run.summary()) ? read_json(run.summary()) : Json::object();
    const std::string name = RunNotes::load(run).name;
    described.push_back({{"path", run.path().string()},
                         {"name", name.empty() ? run.path().filename().string() : name},
                         {"status", name_of(status_of(run))},
                         {"metrics", metrics_in(summary)}});
    collect(found, [&] {
      ComparedRun own(run, configs.back());
      if (configs.size() == 1) return void(first = std::move(own));
      if (!first) return;
      const std::optional<PairedRuns> paired = pair_runs(*first, own);
      if (!paired) fail(findings::runs_not_comparable({{"path", described.back()["name"]}}));
      const size_t rows = paired->first->rows();
      if (paired->relabelled > 0 || rows < std::max(first->results.rows(), own.results.rows()))
        found.push_back(findings::runs_paired(
            {{"path", described.back()["name"]}, {"rows", rows}, {"relabelled", paired->relabelled}}));
      add_differences(differences, configs.size() - 1, *paired);
      if (const auto answers = pair_generated_answers(*first, own))
        add_differences(differences, configs.size() - 1, *answers);
    });
  }
  const Json changed = config_differences(configs);
  return {{"runs", described},
          {"config_differences", changed},
          {"differences", differences},
          {"groups", seed_groups(described, changed)},
          {"findings", found}};
}

}  // namespace fettle
