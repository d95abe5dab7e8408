#include "core/audit/audit.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/data/split.h"
#include "core/examples/logits_file.h"
#include "core/learner/head_first.h"
#include "core/runs/train_state.h"
#include "core/tasks/windows.h"
#include "core/vectors/vector_cache.h"
#include "core/workers/scratch_job.h"

namespace fettle {
namespace {

/// A run folder that holds a job and nothing else.
RunFolder init_job_folder(const ScratchJob& scratch, const Job& job, const fs::path& tokens) {
  RunFolder run(scratch.folder() / "run");
  for (const fs::path& folder : {run.job(), run.checkpoints()}) make_folder(folder);
  link_or_copy(tokens, Job::tokens_file(run));
  job.save(run);
  return run;
}

/// Waits for the workers. `share_in` says how far the whole audit has come by a message.
void await_audit(ScratchJob& scratch, const Job& job,
                 const std::function<std::optional<double>(const WorkerMessage&)>& share_in, double share,
                 const OnProgress& on_progress) {
  const auto on_poll = [&] {
    on_progress({Progress::Activity::auditing, "", static_cast<uint64_t>(100 * share), 100});
    return false;
  };
  scratch.watch({[&](int, const WorkerMessage& message) { share = share_in(message).value_or(share); }, on_poll,
                 job.spec.hardware.stall_seconds});
}

Ragged<float> quick_logits(const PreflightResult& checked, const OnProgress& on_progress) {
  ScratchJob scratch;
  const RunFolder run = init_job_folder(scratch, checked.job, checked.tokens);
  const AuditCommand command{run.path(), checked.job.spec.hardware.devices.at(0), scratch.folder() / "logits",
                             scratch.folder() / "vectors"};
  // A tagger's heads read every token, which the cache does not keep.
  if (ability<HasWindows>(*checked.dataset.task) == nullptr) {
    Vectors vectors = VectorCache(checked, on_progress).of_tokens(TokenTable(checked.tokens), checked.job.train);
    save_logits(command.vectors, Ragged<float>::of_width(std::move(vectors.values), vectors.width), vectors.width);
  }
  scratch.start(command.device, to_arguments(command));
  const auto share_in = [](const WorkerMessage& message) {
    const auto* progress = std::get_if<ProgressMessage>(&message);
    return progress != nullptr ? std::optional(progress->share) : std::nullopt;
  };
  await_audit(scratch, checked.job, share_in, 0, on_progress);
  return load_logits(command.logits);
}

Job job_for_fold(const Job& whole, const std::vector<int64_t>& fold_of, int64_t fold) {
  Job job = whole;
  job.train = job.validation = {};
  for (const int64_t row : whole.train) (fold_of[row] == fold ? job.validation : job.train).push_back(row);
  // One evaluation, at the end: choosing among several would look at the very labels that are in doubt.
  job.spec.training.eval_every = job.total_steps();
  job.spec.training.checkpoint_every.reset();
  job.spec.training.checkpoint_minutes = 0;
  return job;
}

Ragged<float> thorough_logits(const PreflightResult& checked, int64_t folds, const OnProgress& on_progress) {
  const std::vector<int64_t> fold_of = deal_folds(checked.dataset.task->strata(checked.job.targets), folds,
                                                  stream_seed(checked.job.spec.training.seed, Stream::split));
  std::vector<Ragged<float>> by_fold;
  for (int64_t fold = 0; fold < folds; ++fold) {
    const Job job = job_for_fold(checked.job, fold_of, fold);
    ScratchJob scratch;
    const RunFolder run = init_job_folder(scratch, job, checked.tokens);
    if (const auto start = FittedStart::of(checked, job, on_progress)) start->save(run, checked);
    for (int rank = 0; rank < std::ssize(job.spec.hardware.devices); ++rank) {
      const WorkerLaunch launch = launch_locally(run, job.spec.hardware.devices, rank);
      scratch.start(launch.device, launch.arguments, launch.variables, launch.workers_on_machine);
    }
    const auto share_at = [&](int64_t step) {
      return static_cast<double>(fold * job.total_steps() + step) / static_cast<double>(folds * job.total_steps());
    };
    const auto share_in = [&](const WorkerMessage& message) {
      const auto* own = std::get_if<EventMessage>(&message);
      return own != nullptr && own->event.contains("step") ? std::optional(share_at(own->event["step"])) : std::nullopt;
    };
    await_audit(scratch, job, share_in, share_at(0), on_progress);
    by_fold.push_back(load_logits(run.best(job.total_steps()) / checkpoint_files::logits));
  }
  Ragged<float> logits;
  std::vector<int64_t> next(folds);
  for (const int64_t fold : fold_of) logits.add(by_fold[fold][next[fold]++]);
  return logits;
}

}  // namespace

Json audit_labels(const PreflightResult& checked, const AuditSettings& settings, const OnProgress& on_progress) {
  const Dataset& dataset = checked.dataset;
  const Task& task = *dataset.task;
  const int64_t folds = std::min(settings.folds, std::ssize(checked.job.train));
  const Ragged<float> logits = outputs_by_row(
      task, checked.tokens,
      settings.thorough ? thorough_logits(checked, folds, on_progress) : quick_logits(checked, on_progress));

  std::vector<std::pair<double, int64_t>> doubts;
  for (int64_t row = 0; const double doubt : task.doubts(dataset.targets(dataset.train), logits)) {
    if (doubt > 0) doubts.emplace_back(-doubt, row);
    ++row;
  }
  std::sort(doubts.begin(), doubts.end());

  Json suspects = Json::array();
  for (const auto& [doubt, i] : doubts) {
    const RowRef ref = dataset.train[i];
    suspects.push_back({{"row", dataset.row(ref)},
                        {"line", dataset.sources[0].table.line(dataset.row(ref))},
                        {"file", dataset.sources[0].table.file_of(dataset.row(ref)).string()},
                        {"text", excerpt(dataset.text(ref), 200)},
                        {"given", task.given(dataset.target(ref))},
                        {"suggested", task.suggested(dataset.target(ref), logits[i])},
                        {"score", -doubt}});
  }
  return suspects;
}

}  // namespace fettle
