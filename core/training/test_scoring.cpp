#include "core/training/test_scoring.h"

#include "core/artifacts/model_card.h"
#include "core/base/environment.h"
#include "core/base/process.h"
#include "core/evaluate/evaluation.h"
#include "core/tasks/run_results.h"
#include "core/training/findings.h"

namespace fettle {

OnProgress progress_after_training(const RunFolder& run, std::optional<RemoteRanks>& remote_ranks,
                                   const OnEvent& on_event, const char* type, const Finding& stopped) {
  return [&run, &remote_ranks, &on_event, type, stopped,
          last_told = std::make_shared<double>()](const Progress& progress) {
    if (pending_stop_signal() != 0 || path_exists(run.stop_request())) fail(stopped);
    if (remote_ranks) remote_ranks->exchange();
    if (steady_seconds() - *last_told < 1) return;
    *last_told = steady_seconds();
    const uint64_t done = progress.activity == Progress::Activity::predicting ? progress.done : 0;
    on_event(EventLog::make(type, {{"done", done}, {"total", progress.total}}));
  };
}

void score_test_file(const RunFolder& run, const PreflightResult& checked, std::optional<RemoteRanks>& remote_ranks,
                     const OnEvent& on_event, Json& results) {
  const Dataset& test = *checked.dataset.test;
  const OnProgress on_progress =
      progress_after_training(run, remote_ranks, on_event, "testing", findings::test_stopped());
  Findings found;
  try {
    on_progress({Progress::Activity::predicting, "", 0, test.validation.size()});
    Config on_first_device;
    on_first_device.set(options::worker_devices, checked.job.spec.hardware.devices.at(0));
    on_first_device.set(options::chat_date, checked.resolved.value(options::chat_date));
    Predictor predictor(run.model(), on_first_device, on_progress);
    Findings said_before;
    const ScoredRowSet scored =
        score_rows(predictor, test, tokenize_checked(predictor, test, said_before), &checked.dataset);
    write_predictions(ScoredSet{ScoredSet::Kind::test, run.path()}.predictions(), test, scored.outputs);
    for (const auto& item : scored.fields.items()) results["test_" + item.key()] = item.value();
    write_file(run.model() / "README.md", model_card(checked, results));
    for (const Finding& caveat : Scores::in(scored.fields).caveats())
      found.push_back(Finding(caveat).in(test.sources[0].table.file));
  } catch (const std::exception& error) {
    const Findings causes = findings_of(error);
    const bool stopped = causes.empty() || causes[0].code == findings::test_stopped.code;
    found.push_back(stopped ? findings::test_stopped() : findings::test_not_scored({{"cause", causes[0].message}}));
  }
  std::error_code absent;
  fs::remove(run.stop_request(), absent);
  Findings unwritten;
  for (const Finding& finding : found)
    collect(unwritten, [&] { on_event(EventLog::make("finding", Finding(finding).about(options::test.key))); });
}

}  // namespace fettle
