#include <iomanip>
#include <iostream>

#include "app/cli/commands.h"
#include "app/cli/score_table.h"
#include "core/base/printable.h"
#include "core/base/process.h"
#include "core/base/text.h"
#include "core/evaluate/evaluation.h"

namespace fettle::cli {
namespace {

/// The worst first.
void print_label_scores(std::vector<Json> labels) {
  constexpr size_t most_labels = 15;
  std::erase_if(labels, [](const Json& label) { return !label.contains("f1") || label["rows"] == 0; });
  if (labels.empty()) return;
  std::ranges::stable_sort(labels, {}, [](const Json& label) { return label["f1"].get<double>(); });
  const char* counted = labels[0].contains("entities") ? "entities" : "rows";
  std::cout << (labels.size() > most_labels ? "The labels with the lowest F1:\n" : "By label:\n")
            << (labels[0].contains("entities") ? " Entities" : "     Rows") << "  Precision  Recall  F1\n";
  labels.resize(std::min(labels.size(), most_labels));
  for (const Json& label : labels) {
    const Json& ends = label["intervals"]["f1"];
    std::cout << std::setw(9) << to_text(label[counted]) << std::setw(11) << format_fixed(label["precision"], 3)
              << std::setw(8) << format_fixed(label["recall"], 3) << "  " << format_fixed(label["f1"], 3) << " ("
              << format_fixed(ends[0], 3) << " to " << format_fixed(ends[1], 3) << ")  "
              << printable(excerpt(label["name"].get<std::string>())) << '\n';
  }
}

void print_evaluation(const Json& summary) {
  std::cout << score_table(Scores::in(summary), "") << tuned_line(summary, "")
            << calibration_line(summary.value("calibration", Json()));
  print_label_scores(summary["label_scores"]);
}

}  // namespace

ExitStatus evaluate(const Arguments& arguments, Console& console) {
  const GenerationOptions& generation = arguments.answering.generation;
  generation.check();
  hold_stop_signals();
  if (!arguments.out.empty()) check_evaluation_folder(arguments.out);
  Predictor predictor(arguments.target, config_of(arguments), console.on_progress());
  bool started = false;
  try {
    const FileEvaluation evaluation = evaluate_file(
        predictor, arguments.target, arguments.file, [&] { started = true; },
        arguments.generate ? std::optional(generation) : std::nullopt);
    if (!arguments.out.empty()) evaluation.save(arguments.out);
    console.clear();
    console.show(evaluation.findings);
    arguments.json ? void(std::cout << to_text(evaluation.answer(), 2) << '\n') : print_evaluation(evaluation.summary);
  } catch (const Failure& failure) {
    if (!started) throw;
    return report_failure(failure.findings(), arguments, console);
  }
  return ExitStatus::done;
}

}  // namespace fettle::cli
