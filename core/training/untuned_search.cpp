#include "core/training/untuned_search.h"

#include "core/base/findings.h"
#include "core/evaluate/output_cache.h"
#include "core/metrics/scores.h"
#include "core/tasks/searching.h"
#include "core/training/findings.h"
#include "core/training/test_scoring.h"

namespace fettle {
namespace {

constexpr int negatives_format = 1;

/// With which the untuned model reads texts as the run does.
Config untuned_config(const PreflightResult& checked) {
  Config config;
  config.set(options::worker_devices, checked.job.spec.hardware.devices.at(0));
  for (const OptionSpec* option :
       std::initializer_list<const OptionSpec*>{&options::task, &options::max_length, &options::truncation,
                                                &options::pooling, &options::query_prompt, &options::passage_prompt})
    config.set(*option, checked.resolved.value(*option));
  return config;
}

std::optional<ExampleStore> stored_negatives(const fs::path& file, const Embeds& task, const Job& job) {
  Json stored;
  Findings unreadable;
  collect(unreadable, [&] { stored = read_json(file); });
  if (value_or(stored, "format", Json()) != negatives_format) return std::nullopt;
  return task.with_negatives(job.targets, value_or(stored, "pairs", Json()));
}

Json untuned_scores(Predictor& untuned, const Dataset& scored, const fs::path& token_file) {
  const auto& task = *ability<Searches>(*scored.task);
  const ExampleStore tokens = ExampleStore::load(token_file);
  Job layout;
  scored.task->add_examples(layout, scored, token_file);
  const Ragged<float> rankings = task.rankings(tokens, cached_outputs(untuned, tokens, layout.validation));
  const Scores scores = Scores::of(*scored.task->output_scorer(scored.targets(scored.validation), rankings));
  return {{"metrics", scores.metrics}, {"intervals", scores.intervals}, {"fitted_on", "nothing"}};
}

}  // namespace

void mine_hard_negatives(const RunFolder& run, const PreflightResult& checked, Job& job,
                         std::optional<RemoteRanks>& remote_ranks, const OnEvent& on_event) {
  const auto* task = ability<Embeds>(*checked.dataset.task);
  if (task == nullptr || checked.resolved.find(options::hard_negatives).value_or(0) == 0) return;
  const fs::path file = run.path() / "negatives.json";
  std::optional<ExampleStore> targets = job.resume_step > 0 ? stored_negatives(file, *task, job) : std::nullopt;
  if (!targets) {
    if (job.resume_step > 0) on_event(EventLog::make("finding", findings::negatives_mined_again().in(file)));
    Predictor untuned(checked.model.folder.path, untuned_config(checked),
                      progress_after_training(run, remote_ranks, on_event, "mining", findings::mining_stopped()));
    const ExampleStore tokens = ExampleStore::load(checked.tokens);
    const Json mined = task->mine_negatives(
        checked.dataset, tokens, [&](std::span<const int64_t> rows) { return cached_outputs(untuned, tokens, rows); });
    write_file(file, to_text({{"format", negatives_format}, {"pairs", mined}}) + '\n');
    targets = task->with_negatives(job.targets, mined);
  }
  job.targets = targets.value();
  job.save(run);
}

void score_untuned_model(const RunFolder& run, const PreflightResult& checked, std::optional<RemoteRanks>& remote_ranks,
                         const OnEvent& on_event, Json& results) {
  const Dataset& dataset = checked.dataset;
  // A reranker's new head is random.
  if (ability<Searches>(*dataset.task) == nullptr || !checked.job.objective.keeps_head) return;
  const bool has_test_scores = results.contains("test_metrics");
  if (dataset.validation.empty() && !has_test_scores) return;
  Findings causes;
  try {
    const OnProgress on_progress =
        progress_after_training(run, remote_ranks, on_event, "comparing", findings::cancelled());
    Predictor untuned(checked.model.folder.path, untuned_config(checked), on_progress);
    if (!dataset.validation.empty()) results["baselines"]["untuned"] = untuned_scores(untuned, dataset, checked.tokens);
    if (has_test_scores) {
      const Dataset& test = *dataset.test;
      const fs::path tokens = test.task->tokenize(test, checked.model.tokenizer, untuned.truncation(), on_progress);
      results["test_baselines"]["untuned"] = untuned_scores(untuned, test, tokens);
    }
  } catch (const std::exception& error) {
    causes = findings_of(error);
  }
  std::error_code absent;
  fs::remove(run.stop_request(), absent);
  if (causes.empty()) return;
  const Finding finding = findings::untuned_not_scored({{"cause", causes[0].message}});
  collect(causes, [&] { on_event(EventLog::make("finding", finding)); });
}

}  // namespace fettle
