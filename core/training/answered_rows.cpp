#include "core/training/answered_rows.h"

#include "core/artifacts/model_card.h"
#include "core/base/findings.h"
#include "core/base/random.h"
#include "core/predict/answer_scores.h"
#include "core/predict/generation_findings.h"
#include "core/tasks/run_results.h"
#include "core/training/test_scoring.h"

namespace fettle {
namespace {

/// The same ones in every run on this data. A file may be sorted by topic, so they are not the first.
std::vector<RowRef> rows_to_answer(std::vector<RowRef> refs, size_t most) {
  seeded_shuffle(refs, stream_seed(0, Stream::sample));
  refs.resize(std::min(refs.size(), most));
  std::ranges::sort(refs, {}, &RowRef::index);
  return refs;
}

}  // namespace

void answer_held_out_rows(const RunFolder& run, const PreflightResult& checked,
                          std::optional<RemoteRanks>& remote_ranks, const OnEvent& on_event, Json& results) {
  const auto most = static_cast<size_t>(checked.resolved[options::answered_rows]);
  std::vector<std::pair<ScoredSet::Kind, const Dataset*>> sets;
  if (!checked.dataset.validation.empty()) sets.emplace_back(ScoredSet::Kind::validation, &checked.dataset);
  if (results.contains("test_metrics")) sets.emplace_back(ScoredSet::Kind::test, checked.dataset.test.get());
  if (most == 0 || sets.empty() || checked.dataset.task->traits().writes != Writes::answers) return;

  Findings found;
  try {
    Config as_trained;
    as_trained.set(options::worker_devices, checked.job.spec.hardware.devices.at(0));
    // A large model may not fit in fp32.
    for (const OptionSpec* option : std::initializer_list<const OptionSpec*>{&options::precision, &options::chat_date})
      as_trained.set(*option, checked.resolved.value(*option));
    const Predictor predictor(run.model(), as_trained,
                              progress_after_training(run, remote_ranks, on_event, "answering", findings::cancelled()));
    RowAnswerer answerer(predictor);
    for (const auto& [kind, dataset] : sets) {
      const ScoredAnswers answered = answerer.answer(*dataset, rows_to_answer(dataset->validation, most), {});
      write_answers(ScoredSet{kind, run.path()}.answers(), answered.rows);
      const Scores scores = scores_of(answered.rows);
      const bool is_test = kind == ScoredSet::Kind::test;
      results[is_test ? "test_answers" : "answers"] = {
          {"rows", scores.rows}, {"metrics", scores.metrics}, {"intervals", scores.intervals}};
      if (is_test && answered.rows.size() == dataset->validation.size()) {
        results["test_metrics"].update(scores.metrics);
        results["test_intervals"].update(scores.intervals);
      }
      // The limit on tokens is not the user's here, and the stored answers show where it cut.
      std::ranges::copy_if(answered.findings, std::back_inserter(found),
                           [](const Finding& finding) { return finding.code != findings::answers_cut.code; });
    }
    write_file(run.model() / "README.md", model_card(checked, results));
  } catch (const std::exception& error) {
    const Findings causes = findings_of(error);
    found.push_back(findings::answers_not_stored({{"detail", causes.empty() ? "" : causes[0].message}}));
  }
  std::error_code absent;
  fs::remove(run.stop_request(), absent);
  Findings unwritten;
  for (const Finding& finding : found) collect(unwritten, [&] { on_event(EventLog::make("finding", finding)); });
}

}  // namespace fettle
