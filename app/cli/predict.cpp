#include <unistd.h>

#include <iostream>

#include "app/cli/commands.h"
#include "app/cli/deferred_sigpipe.h"
#include "app/cli/findings.h"
#include "app/cli/hangup.h"
#include "core/base/line_reader.h"
#include "core/base/process.h"
#include "core/evaluate/evaluation.h"
#include "core/predict/file_prediction.h"
#include "core/predict/findings.h"
#include "core/predict/predictor.h"
#include "core/tasks/run_results.h"

namespace fettle::cli {
namespace {

/// Answers each line of standard input as it comes.
ExitStatus answer_lines(Answerer& answerer, Console& console) {
  hold_stop_signals();
  LineReader input(STDIN_FILENO);
  for (int64_t number = 0; std::cout && !input.ended();) {
    throw_if_stopped();
    if (const std::optional<std::string> line = input.next(0.1))
      std::cout << to_text(answerer.answer_line(try_parse_json(*line), ++number)) << std::endl;
  }
  console.show(answerer.findings());
  return ExitStatus::done;
}

void refuse_file_of_run(const fs::path& out, const RunFolder& run) {
  std::vector<fs::path> files = {run.events()};
  for (const ScoredSet& set : ScoredSet::all_of(run)) files.push_back(set.predictions());
  Findings unreadable;
  collect(unreadable, [&] {
    const Config training = Config::load(run.config());
    for (const Json& file :
         {training.value(options::train), training.value(options::validation), training.value(options::test)}) {
      if (file.is_string()) files.emplace_back(file.get<std::string>());
    }
  });
  std::error_code not_there;
  if (std::ranges::any_of(files, [&](const fs::path& file) { return fs::equivalent(out, file, not_there); }))
    fail(findings::output_belongs_to_run({{"path", out.string()}}));
}

PredictionOutput output_of(const Arguments& arguments, Console& console) {
  if (arguments.file == "-" && arguments.keep_columns)
    fail(findings::usage({{"detail", "--keep-columns needs a FILE in place of -"}}));
  PredictionOutput output = PredictionOutput::to(arguments.out, arguments.file);
  if (const auto run = run_of_model(arguments.target); run && !output.path.empty())
    refuse_file_of_run(output.path, *run);
  output.keeps_columns = arguments.keep_columns;
  output.guards_formulas = !arguments.no_formula_guard;
  output.print = [&console](std::string_view lines) {
    console.clear();
    if (!(std::cout << lines << std::flush)) fail(findings::output_lost());
  };
  return output;
}

/// Says what became of the rows that were done before `causes` ended the work.
Findings with_rows_kept(Findings causes, const FilePrediction& work, const Arguments& arguments) {
  if (work.rows() == 0) return causes;
  const bool stopped = pending_stop_signal() != 0;
  if (stopped) std::erase_if(causes, [](const Finding& cause) { return cause.code == findings::cancelled.code; });
  causes.push_back(findings::prediction_incomplete(
      {{"rows", work.rows()}, {"path", arguments.out.empty() ? TR("standard output") : arguments.out}}));
  return causes;
}

ExitStatus answer_file(FilePrediction& work, const Answerer& answerer, const Arguments& arguments, Console& console) {
  // What counts rows is shown at the end, when the count is whole.
  Findings early = work.findings();
  std::erase_if(early, [](const Finding& finding) { return finding.args.contains("count"); });
  console.show(early);
  Findings errors;
  const bool completed = collect(errors, [&] { work.run(); });
  if (!std::cout) return ExitStatus::done;  // `main` knows whether the reader has left by choice.
  Findings found = work.findings();
  if (!completed) append(found, with_rows_kept(errors, work, arguments));
  for (const Finding& finding : found) {
    if (std::ranges::count(early, finding.message, &Finding::message) == 0) console.show(finding);
  }
  Json answer = {{"rows", work.rows()}};
  if (answerer.has_confidence()) answer["unsure"] = work.unsure_rows();
  answer["findings"] = found;
  if (arguments.json) std::cout << to_text(answer, 2) << '\n';
  if (completed) return ExitStatus::done;
  return pending_stop_signal() != 0 ? ExitStatus::stopped : ExitStatus::failed;
}

}  // namespace

ExitStatus predict(const Arguments& arguments, Console& console) {
  if (arguments.prompt || arguments.stream) return generate(arguments, console);
  if (arguments.file.empty()) fail(findings::usage({{"detail", "FILE is required"}}));
  const DeferredSigpipe until_clean;
  const Config config = config_of(arguments);
  const PredictionOutput output = output_of(arguments, console);

  // The answerer knows only its present chunk, so its progress is turned into the file's.
  const FilePrediction* running = nullptr;
  const OnProgress on_progress = [&, show = console.on_progress()](const Progress& progress) {
    const bool predicts = progress.activity == Progress::Activity::predicting && progress.total > 0;
    const double share = predicts ? static_cast<double>(progress.done) / static_cast<double>(progress.total) : 0;
    show(running != nullptr ? running->progress(arguments.answering.explain ? 0 : share) : progress);
  };
  Predictor predictor(arguments.target, config, on_progress);
  AnswerOptions options = arguments.answering;
  options.form =
      output.format == PredictionOutput::Format::jsonl ? AnswerOptions::Form::lines : AnswerOptions::Form::cells;
  const std::unique_ptr<Answerer> answerer = make_answerer(predictor, options);
  if (arguments.file == "-") return answer_lines(*answerer, console);

  hold_stop_signals();
  stop_on_hangup();
  answerer->warm_up();
  FilePrediction work(arguments.file, predictor.read_options(), *answerer, output, on_progress);
  running = &work;
  return answer_file(work, *answerer, arguments, console);
}

}  // namespace fettle::cli
