#include "ui/results/headlines.h"

#include "core/base/text.h"
#include "ui/models/format.h"
#include "ui/results/scorecard.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

QString baseline_explanation(const std::string& name, const Json& baseline) {
  QStringList lines;
  if (baseline.contains("answer")) {
    const QString answer = baseline["answer"].is_number() ? short_number(baseline["answer"].get<double>(), 3)
                                                          : qt(excerpt(fill_in("{answer}", baseline)));
    lines << translated(TR("Always answering \"%1\"")).arg(answer.isEmpty() ? translated(TR("no label")) : answer);
  }
  if (name == "bm25") lines << translated(TR("BM25 on the same passages"));
  if (name == "untuned") lines << translated(TR("The model that the run started from, on the same passages"));
  if (name == "word_counts") lines << translated(TR("A linear model on the counts of words"));
  if (name == "known_phrases") lines << translated(TR("Looking up the phrases that are tagged in the training rows"));
  if (value_or(baseline, "fitted_on", Json()) == "folds")
    lines << translated(TR("It answered each fold of these rows after being fitted on the others."));
  return lines.join('\n');
}

/// A line for each baseline. In a narrow card, the intervals are left to the tooltips.
QLayout* baseline_lines(const Scores& scores, const std::string& metric, bool is_wide) {
  auto* grid = new QGridLayout;
  grid->setHorizontalSpacing(theme().size("gap"));
  grid->setVerticalSpacing(0);
  grid->setColumnStretch(0, 1);
  for (int line = 0; const auto& item : scores.baselines.items()) {
    const Scores own = Scores::in(item.value());
    const Json value = value_or(own.metrics, metric.c_str(), Json());
    if (!value.is_number()) continue;
    const std::optional<Interval> ends = own.interval(metric);
    const QString interval = ends ? interval_in_words(metric, *ends) : QString();
    const std::array<QLabel*, 3> cells = {new ElidedLabel("caption"), label(metric_value(metric, value.get<double>())),
                                          label(is_wide ? interval : QString(), "caption")};
    cells[0]->setText(translated(baseline_label(item.key())));
    cells[1]->setObjectName(qt(item.key() + '_' + metric));
    for (int at = 0; at < (is_wide ? 3 : 2); ++at) {
      cells.at(at)->setToolTip(
          as_tooltip(QStringList{cells[0]->text() + ": " + interval, baseline_explanation(item.key(), item.value())}
                         .join('\n')
                         .trimmed()));
      cells.at(at)->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
      grid->addWidget(cells.at(at), line, at);
    }
    if (!is_wide) delete cells[2];
    ++line;
  }
  return grid;
}

void add_headline(QBoxLayout* parent, const Scores& scores, const std::string& metric, bool is_wide) {
  QFrame* card = frame("card");
  parent->addWidget(card, 1);
  QHBoxLayout* sides = row(card, "pad");
  sides->setContentsMargins(theme().size("pad"), theme().size("gap"), theme().size("pad"), theme().size("gap"));
  auto* name = new ElidedLabel("caption");
  name->setObjectName("rows_" + qt(metric));
  name->setText(
      scores.rows == 1
          ? translated(TR("%1 on one row")).arg(metric_name(metric))
          : translated(TR("%1 on %2 rows")).arg(metric_name(metric), number(static_cast<double>(scores.rows))));
  name->setToolTip(as_tooltip(name->text()));
  QLabel* value = label(metric_value(metric, scores.metrics.at(metric).get<double>()), "figure");
  value->setObjectName("headline_" + qt(metric));
  auto* interval = new ElidedLabel("caption");
  interval->setObjectName("interval_" + qt(metric));
  if (const std::optional<Interval> ends = scores.interval(metric)) {
    interval->setText(interval_in_words(metric, *ends));
    interval->setToolTip(
        translated(TR("The 95 % interval: the score on very many such rows is probably in this range.")));
  }
  QHBoxLayout* line = row();
  line->addWidget(value);
  line->addWidget(interval, 1);
  QVBoxLayout* own = column(nullptr, nullptr);
  own->addWidget(name);
  own->addLayout(line);
  sides->addLayout(own, is_wide ? 4 : 7);
  if (!scores.baselines.empty()) sides->addLayout(baseline_lines(scores, metric, is_wide), 5);
}

}  // namespace

QString interval_in_words(const std::string& metric, const Interval& interval) {
  return metric_value(metric, interval.low) + " – " + metric_value(metric, interval.high);
}

QWidget* make_headlines(const Scores& scores) {
  auto* strip = new QWidget;
  QHBoxLayout* cards = row(strip, "pad");
  const std::vector<std::string> metrics = headline_metrics(scores.metrics);
  for (const std::string& metric : metrics) add_headline(cards, scores, metric, metrics.size() < 3);
  return strip;
}

}  // namespace fettle::ui
