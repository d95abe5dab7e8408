#include "ui/pages/study/search_outcome.h"

#include "core/metrics/scores.h"
#include "ui/models/format.h"
#include "ui/models/run_settings.h"

namespace fettle::ui {
namespace {

QString outcome_in_words(const std::string& outcome) {
  if (outcome == "better") return SearchOutcome::tr("The winner really beats the default settings.");
  if (outcome == "worse") return SearchOutcome::tr("The default settings beat all that were tried.");
  if (outcome == "default") return SearchOutcome::tr("No trial did better than the default settings.");
  if (outcome == "unclear")
    return SearchOutcome::tr("The winner's difference from the default settings could be chance.");
  return SearchOutcome::tr("The default settings did not finish, so the winner cannot be set against them.");
}

QString winning_score(const Scores& scores, const std::string& metric) {
  QString score = metric_name(metric) + ' ' + metric_value(metric, scores.metrics.value(metric, 0.0));
  const std::optional<Interval> ends = scores.interval(metric);
  if (!ends) return score;
  return SearchOutcome::tr("%1 (%2 to %3)")
      .arg(score, metric_value(metric, ends->low), metric_value(metric, ends->high));
}

QString margin_in_words(const Json& verdict) {
  const std::string metric = verdict.at("metric");
  const auto with_sign = [&](const char* key) {
    const double value = verdict.at(key);
    return (value < 0 ? "−" : "+") + metric_value(metric, std::abs(value));
  };
  return SearchOutcome::tr("Against the default: %1 %2 (%3 to %4), allowing for the luck of many trials.")
      .arg(metric_name(metric), with_sign("difference"), with_sign("low"), with_sign("high"));
}

}  // namespace

SearchOutcome::SearchOutcome(const Json& answer) {
  setProperty("role", "card");
  const Json& best = answer.at("best");
  const Json& verdict = answer.at("verdict");
  const std::string metric = answer.at("metric");
  QLabel* outcome = paragraph(outcome_in_words(verdict.at("outcome")), "heading");
  outcome->setObjectName("search_verdict");
  QStringList settings;
  for (const auto& item : best.at("settings").items()) {
    if (const OptionSpec* option = find_option(item.key()))
      settings << translated(option->label) + ' ' + setting_in_words(*option, item.value());
  }
  const Scores own = Scores::in(best);
  const Scores test = Scores::in(best, Scores::Keys::test);
  const auto rows = [](const Scores& scores) { return number(static_cast<double>(scores.rows)); };
  QStringList facts = {tr("%1 on the %2 validation rows that chose it.").arg(winning_score(own, metric), rows(own))};
  if (test.metrics.contains(metric)) facts << tr("%1 on %2 test rows.").arg(winning_score(test, metric), rows(test));
  if (verdict.contains("difference")) facts << margin_in_words(verdict);

  QVBoxLayout* words = column(nullptr, "tight");
  words->addWidget(outcome);
  words->addWidget(paragraph(settings.join(" · "), ""));
  words->addWidget(paragraph(facts.join('\n'), "caption"));
  QPushButton* open = button(tr("Open the winner"), "open_winner", "primary");
  QPushButton* adopt = button(tr("Use these settings"), "use_winner");
  QHBoxLayout* line = row(this, "gap", "pad");
  line->addLayout(words, 1);
  line->addWidget(adopt, 0, Qt::AlignTop);
  line->addWidget(open, 0, Qt::AlignTop);
  const QString run = qt(best.at("run").get<std::string>());
  connect(open, &QPushButton::clicked, this, [this, run] { Q_EMIT run_wanted(run); });
  connect(adopt, &QPushButton::clicked, this, [this, run] { Q_EMIT clone_wanted(run); });
}

}  // namespace fettle::ui
