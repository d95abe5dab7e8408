#include "core/results/slices.h"

#include <iostream>

#include "app/cli/commands.h"
#include "app/cli/score_table.h"
#include "core/base/text.h"
#include "core/models/folder_kinds.h"
#include "core/results/findings.h"

namespace fettle::cli {
namespace {

ScoredSet set_to_slice(const Arguments& arguments) {
  const RunFolder run(run_meant_by(arguments.target));
  if (!run.is_run()) return {ScoredSet::Kind::file, arguments.target};
  ScoredSet set{arguments.slice_test ? ScoredSet::Kind::test : ScoredSet::Kind::validation, run.path()};
  if (arguments.slice_test && !path_exists(set.predictions()))
    fail(findings::slice_test_missing({{"path", arguments.target}}));
  return set;
}

std::string padded_to(size_t width, const std::string& text) {
  return std::string(width - std::min(width, text.size()), ' ') + text;
}

}  // namespace

ExitStatus slices(const Arguments& arguments, Console& console) {
  const RunResults results = RunResults::load(set_to_slice(arguments));
  const SlicedResults sliced =
      SlicedResults::of(results, {arguments.sliced_by, arguments.slice_metric}, console.on_progress());
  console.clear();
  console.show(sliced.findings);
  if (arguments.json) {
    std::cout << to_text(sliced.to_json(), 2) << '\n';
    return ExitStatus::done;
  }
  const char* metric = sliced.metric.c_str();
  std::cout << metric << " on all " << sliced.overall.rows << " rows: " << score_cell(sliced.overall, metric) << '\n'
            << "Groups come worst first, with 95 % intervals. A ! marks one whose whole interval is worse than that.\n";
  for (const Slicing& slicing : sliced.slicings) {
    std::cout << '\n' << printable(slicing.name) << '\n';
    for (const Slice& slice : slicing.slices) {
      const std::string score = score_cell(slice.scores, metric);
      std::cout << (slice.is_worse ? " ! " : "   ") << score
                << padded_to(32 - std::min<size_t>(score.size(), 26), std::to_string(slice.scores.rows))
                << (slice.scores.rows == 1 ? " row   " : " rows  ") << printable(excerpt(slice.group.name)) << '\n';
    }
  }
  return ExitStatus::done;
}

}  // namespace fettle::cli
