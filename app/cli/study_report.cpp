#include "app/cli/score_table.h"
#include "app/cli/studies.h"
#include "core/base/text.h"
#include "core/metrics/metrics.h"
#include "core/tasks/task.h"

namespace fettle::cli {
namespace {

std::string score_in(const Json& run, const std::string& metric) {
  const Json score = run.at("metrics").value(metric, Json());
  return score.is_number() ? format_fixed(score, 4) : "-";
}

std::string spelled_setting(const Json& value) { return printable(as_cell(value)); }

std::string verdict_line(const Json& verdict) {
  const std::string outcome = verdict.at("outcome");
  if (outcome == "default") return "No trial did better than the default settings.";
  if (outcome == "unknown") return "The default settings did not finish, so the winner cannot be set against them.";
  const auto with_sign = [&](const char* key) {
    return (verdict.at(key) < 0 ? "" : "+") + format_fixed(verdict.at(key), 4);
  };
  const std::string margin = verdict.at("metric").get<std::string>() + ' ' + with_sign("difference") + " (" +
                             with_sign("low") + " to " + with_sign("high") + ") on " + to_text(verdict.at("rows")) +
                             " rows.";
  if (outcome == "better") return "It really beats the default: " + margin;
  return (outcome == "worse" ? "The default is better: " : "Its difference from the default could be chance: ") +
         margin;
}

std::string tuning_report(const Json& answer) {
  const Json& best = answer.at("best");
  const std::string metric = answer.at("metric");
  std::vector<std::vector<std::string>> lines = {{""}};
  for (const auto& item : best.at("settings").items()) lines[0].push_back(item.key().substr(item.key().find('.') + 1));
  lines[0].insert(lines[0].end(), {"steps", metric, ""});
  Json trials = answer.at("trials");
  if (trials.empty() || trials[0] != answer.at("default")) trials.insert(trials.begin(), answer.at("default"));
  for (const Json& trial : trials) {
    lines.push_back({replace_all(trial.at("name").get<std::string>(), "-", " ")});
    for (const Json& value : trial.at("settings")) lines.back().push_back(spelled_setting(value));
    const std::string status = replace_all(trial.at("status").get<std::string>(), "_", " ");
    lines.back().insert(lines.back().end(), {fill_in("{steps} of {total_steps}", trial), score_in(trial, metric),
                                             trial.at("run") == best.at("run") ? "winner" : status});
  }
  std::string text = aligned(lines) + "\nWinner: " + printable(best.at("run").get<std::string>()) + "\n ";
  for (const auto& item : best.at("settings").items())
    text += " --set " + item.key() + '=' + spelled_setting(item.value());
  text += '\n' + verdict_line(answer.at("verdict")) + '\n' + score_table(Scores::in(best), "validation");
  if (const Scores test = Scores::in(best, Scores::Keys::test); test.rows > 0) return text + score_table(test, "test");
  return text + "These rows chose the winner, so they flatter it. Score a test file for a fair figure.\n";
}

std::string folds_report(const Json& answer) {
  std::vector<std::vector<std::string>> lines = {{"fold", "rows"}};
  for (const Json& fold : answer.at("folds")) lines.push_back({to_text(fold.at("fold")), to_text(fold.at("rows"))});
  for (const Metric& metric : all_metrics()) {
    if (metric.prominence == Prominence::minor || !answer.at("metrics").contains(metric.name)) continue;
    lines[0].emplace_back(metric.name);
    for (size_t fold = 1; fold < lines.size(); ++fold)
      lines[fold].push_back(score_in(answer.at("folds")[fold - 1], metric.name));
  }
  return aligned(lines) + score_table(Scores::in(answer), "out-of-fold") +
         "Predictions: " + printable(answer.at("folder").get<std::string>()) + "/predictions.csv\n";
}

}  // namespace

std::string study_report(const Json& answer) {
  return answer.contains("folds") ? folds_report(answer) : tuning_report(answer);
}

}  // namespace fettle::cli
