#include "core/report/report.h"

#include "core/base/text.h"
#include "core/report/findings.h"
#include "core/report/sections.h"
#include "core/runs/events.h"
#include "core/runs/run_notes.h"
#include "core/tasks/abilities.h"

namespace fettle::report {
namespace {

Html section_of(const std::string& title, const Html& content) {
  return content.source().empty() ? Html() : tag("section", tag("h2", title) + content) + Html::markup("\n");
}

History history_of(const RunFolder& run) {
  History history;
  EventReader events(run.events());
  for (std::string lines; !(lines = events.read_lines()).empty();) {
    for (const std::string_view line : split(lines, '\n')) history.apply_line(line);
  }
  return history;
}

/// Leaks, imbalance and the like bear on how far the scores can be believed.
Html warnings_part(const Findings& found) {
  Html all;
  std::set<std::string> said;
  for (const Finding& finding : found) {
    // A warning about one step says nothing of the model that was kept.
    if (finding.severity == Severity::info || (finding.severity == Severity::warning && finding.args.contains("step")))
      continue;
    std::string message = finding.message;
    for (const Json& argument : finding.args) {
      const std::string path = argument.is_string() ? argument.get<std::string>() : "";
      if (path.starts_with('/')) message = replace_all(message, path, fs::path(path).filename().string());
    }
    if (said.insert(message).second) all += tag("p", "⚠ " + message, "warning");
  }
  return all;
}

Findings findings_in(const Json& summary) { return value_or(summary, "findings", Findings()); }

Html scored_section(const ScoredSet& set, const ReportOptions& wanted, Findings& found, const OnProgress& on_progress) {
  const RunResults results = RunResults::load(set);
  const SlicedResults sliced = SlicedResults::of(results, {}, on_progress);
  append(found, sliced.findings);
  const std::string rows = grouped(static_cast<int64_t>(results.rows()));
  const std::string file = results.source_file().filename().string();
  std::string title = "Scores on " + rows + " rows of " + file;
  Html about = warnings_part(set.kind == ScoredSet::Kind::file ? findings_in(results.summary) : Findings());
  if (set.kind == ScoredSet::Kind::validation) {
    title = "Scores on " + rows + " validation rows";
    about = tag("p", "The model was chosen on these rows, so expect a little less on new texts.", "muted");
  } else if (results.summary.contains("folds")) {
    title = "Cross-validated scores on " + rows + " rows of " + file;
    about = tag("p", "Each row was scored by a model that was trained without its fold.", "muted");
  } else if (set.kind == ScoredSet::Kind::test) {
    title = "Scores on " + rows + " test rows";
    about = tag("p", "These rows, from " + file + ", played no part in training or in choosing the model.", "muted");
  }
  if (const auto* spans = ability<HasSpans>(*results.task)) {
    return section_of(title, about + scores_part(results) + spans_part(results, *spans, wanted.examples) +
                                 slices_part(sliced, wanted.examples));
  }
  return section_of(title, about + scores_part(results) + confusions_part(results) +
                               slices_part(sliced, wanted.examples) + labels_part(results) +
                               (wanted.examples ? examples_part(results) : Html()));
}

std::string outcome_of(const Json& summary, const History& history) {
  std::string text = "The run " +
                     std::string(summary["status"] == "stopped" ? "was stopped" : as_cell(summary["status"])) +
                     " after " + grouped(value_or<int64_t>(summary, "steps", 0)) + " of " +
                     grouped(value_or<int64_t>(summary, "total_steps", 0)) + " steps and " +
                     format_duration(history.trained_seconds) + " of training.";
  if (const int64_t best = value_or<int64_t>(summary, "best_step", 0); best > 0)
    text += " The model of step " + grouped(best) + " was kept.";
  return text;
}

std::string last_name(const std::string& path) {
  return (fs::path(path).lexically_normal() / "").parent_path().filename().string();
}

/// Every run's model is in a folder called "model", so it goes by the run's name.
std::string model_title(const std::string& name) {
  const RunFolder earlier(fs::path(name) / "..");
  return last_name(earlier.model() == fs::path(name) && earlier.is_run() ? earlier.path().string() : name);
}

std::string whole_report(const fs::path& folder, const ReportOptions& wanted, Findings& found,
                         const OnProgress& on_progress) {
  const RunFolder run(folder);
  const Json summary = path_exists(run.summary()) ? read_json(run.summary()) : Json::object();
  if (run.is_run() ? !summary.contains("status") : !summary.contains("metrics"))
    fail(findings::nothing_to_report({{"path", folder.string()}}));
  std::vector<ScoredSet> sets =
      run.is_run() ? ScoredSet::all_of(run) : std::vector{ScoredSet{ScoredSet::Kind::file, folder}};
  std::stable_partition(sets.begin(), sets.end(),
                        [](const ScoredSet& set) { return set.kind == ScoredSet::Kind::test; });
  Html scores;
  for (const ScoredSet& set : sets) scores += scored_section(set, wanted, found, on_progress);
  const Html foot = tag("p",
                        std::string("Made by Fettle " FETTLE_VERSION ". ") +
                            (wanted.examples ? "It quotes texts from the data." : "It quotes no example texts."),
                        "muted");
  if (!run.is_run()) {
    const std::string title = last_name(value_or<std::string>(summary, "model", folder.string()));
    return page(title, tag("h1", title) + scores +
                           section_of("Data", data_part(summary, RunResults::load(sets[0]).config())) + foot);
  }

  const Config config = Config::load(run.config());
  const History history = history_of(run);
  const RunNotes notes = RunNotes::load(run);
  const std::string title = !notes.name.empty()
                                ? notes.name
                                : model_title(config[options::model_name]) + " on " + last_name(config[options::train]);
  Findings warnings = history.findings;
  append(warnings, findings_in(summary));
  if (sets.empty()) scores = section_of("Scores", tag("p", "No rows were scored.", "muted"));
  return page(title, tag("h1", title) + tag("p", outcome_of(summary, history), "muted") +
                         section_of("Data", data_part(summary, config) + warnings_part(warnings)) +
                         section_of("Training", curves_part(history)) + scores +
                         section_of("Settings", settings_part(config)) + foot);
}

}  // namespace
}  // namespace fettle::report

namespace fettle {

Findings write_report(const fs::path& folder, const fs::path& file, const ReportOptions& wanted,
                      const OnProgress& on_progress) {
  const std::string ending = ascii_lower(file.extension().string());
  if (ending != ".html" && ending != ".htm") fail(findings::report_name_invalid({{"path", file.string()}}));
  Findings found;
  const std::string text = report::whole_report(folder, wanted, found, on_progress);
  write_file(file, text);
  return found;
}

}  // namespace fettle
