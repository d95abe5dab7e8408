#include "ui/results/results_panel.h"

#include <QMetaMethod>

#include "core/metrics/findings.h"
#include "ui/models/format.h"
#include "ui/results/headlines.h"
#include "ui/results/results_view.h"
#include "ui/results/scorecard.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

/// A finding on one line, since the views below need the height. Gives the line, for buttons.
QHBoxLayout* add_notice(QBoxLayout* parent, const Finding& finding, bool with_fix) {
  QFrame* entry = frame(name_of(finding.severity));
  entry->setObjectName(qt(finding.code));
  entry->setToolTip(as_tooltip(message_of(finding) + '\n' + fix_of(finding)));
  entry->setAccessibleName(message_of(finding) + ' ' + fix_of(finding));
  entry->setMinimumHeight(theme().size("control"));
  parent->addWidget(entry);
  QHBoxLayout* line = row(entry, "gap");
  line->setContentsMargins(theme().size("gap"), 0, 0, 0);
  auto* words = new ElidedLabel;
  words->setText(with_fix ? entry->accessibleName() : message_of(finding));
  line->addWidget(new IconView(Theme::icon(finding.severity)));
  line->addWidget(words, 1);
  return line;
}

}  // namespace

ResultsPanel::ResultsPanel(ModelAdjustments* adjustments) : adjustments_(adjustments) {}

void ResultsPanel::show_instead(QWidget* widget, const Findings& errors) {
  token_.renew();
  if (isAncestorOf(window()->focusWidget())) setFocus();  // Or it would jump to the sidebar.
  clear(content_);
  if (has_errors(errors)) {
    auto* view = new FindingsView;
    content_->addWidget(view);
    view->set_findings(errors);
  }
  content_->addWidget(widget, 1);
  Q_EMIT results_shown(nullptr);
}

void ResultsPanel::show_set(const ScoredSet& set) {
  show_instead(empty_state("running", tr("Reading the results…"), {}));
  const auto read = [this, set, token = token_]() -> Continuation {
    const auto results = std::make_shared<const RunResults>(RunResults::load(set));
    const MakeResultsView make_view = analyse_results(*results);
    token.throw_if_cancelled();
    return [this, token, results, make_view, scorecard = Scorecard(*results)] {
      if (token.is_cancelled()) return;
      ResultsView* view = make_view();
      connect(view, &ResultsView::inspection_wanted, this, &ResultsPanel::inspection_wanted);
      connect(view, &ResultsView::answers_wanted, this,
              [this, model = qt(value_or<std::string>(results->summary, "model", ""))](const QString& file) {
                Q_EMIT answers_wanted(file, model);
              });
      clear(content_);
      content_->addWidget(make_headlines(scorecard.scores));
      if (!scorecard.notices.empty()) content_->addWidget(make_notices(scorecard.notices, adjustments_ != nullptr));
      content_->addWidget(view, 1);
      if (adjustments_ != nullptr) view->follow(*adjustments_);
      if (isSignalConnected(QMetaMethod::fromSignal(&ResultsPanel::answers_wanted))) view->offer_answers();
      Q_EMIT results_shown(results);
    };
  };
  in_background(this, read, [this, token = token_](const Findings& findings) {
    if (token.is_cancelled()) return;
    show_instead(empty_state("table", tr("No results to show"), {}), findings);
    Q_EMIT failed(findings);
  });
}

QWidget* ResultsPanel::make_notices(const Findings& notices, bool offers_folds) {
  constexpr size_t always_shown = 2;
  auto* all = new QWidget;
  QVBoxLayout* first = column(all, "tight");
  auto* folded = new QWidget(all);
  QVBoxLayout* rest = column(folded, "tight");
  for (size_t i = 0; i < notices.size(); ++i) {
    const bool has_button = offers_folds && notices[i].code == findings::few_rows_scored.code;
    QHBoxLayout* line = add_notice(i < always_shown ? first : rest, notices[i], !has_button);
    if (has_button) {
      QPushButton* folds = button(tr("Cross-validate"), "offer_cross_validation");
      connect(folds, &QPushButton::clicked, this, &ResultsPanel::cross_validation_wanted);
      line->addWidget(folds);
    }
    if (i + 1 != always_shown || notices.size() == always_shown) continue;
    QPushButton* more = button(tr("%1 more").arg(notices.size() - always_shown), "more_notices", "quiet");
    more->setCheckable(true);
    connect(more, &QPushButton::toggled, folded, &QWidget::setVisible);
    line->addWidget(more);
  }
  first->addWidget(folded);
  folded->hide();
  return all;
}

}  // namespace fettle::ui
