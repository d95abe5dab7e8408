#include "ui/results/embedding/search_pane.h"

#include "core/base/text.h"
#include "ui/models/format.h"
#include "ui/widgets/task_progress.h"

namespace fettle::ui {

SearchPane::SearchPane(const std::string& name, const QString& heading, List own, std::optional<List> before)
    : own_(own), before_(before), results_(new MarkedText((name + "_results").c_str(), heading)) {
  setProperty("role", "card");
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
  state_->setObjectName(qt(name + "_state"));
  results_->setPlaceholderText(tr("Type a query above, and the best passages appear here."));
  auto* title = new ElidedLabel("heading");
  title->setText(heading);
  QHBoxLayout* top = row();
  top->addWidget(title, 1);
  top->addWidget(state_);
  QVBoxLayout* inside = column(this, "gap", "pad");
  inside->addLayout(top);
  inside->addWidget(progress_);
  inside->addWidget(results_, 1);
  inside->addWidget(findings_);
  connect(&own_.session, &SearchSession::changed, this, &SearchPane::refresh);
  if (before_) connect(&before_->session, &SearchSession::changed, this, &SearchPane::refresh);
  refresh();
}

void SearchPane::refresh() {
  const SearchSession& session = own_.session;
  std::vector<Span> spans;
  for (int place = 1; const Json& result : own_.results()) {
    spans.push_back({(spans.empty() ? "" : "\n\n") + number(place) + " · " + number(value_or(result, "score", 0.0), 3) +
                         earlier_place(result, place) + '\n',
                     Span::Look::speaker});
    spans.push_back({qt(excerpt(value_or<std::string>(result, "text", ""), 400)).simplified()});
    ++place;
  }
  results_->show_spans(std::move(spans));
  state_->setText(state_in_words());
  progress_->setVisible(session.is_loaded() && !session.passages());
  show_fraction(progress_, session.progress());
  // A reranker's two lists come from one session.
  findings_->set_findings(std::string_view(own_.key) == "results" ? session.findings() : Findings());
}

QString SearchPane::earlier_place(const Json& result, int place) const {
  // While one of the two still shows the last query's results, their places cannot be compared.
  if (!before_ || before_->session.is_searching() || own_.session.is_searching()) return {};
  const Json earlier = before_->results();
  for (int there = 1; const Json& other : earlier) {
    if (other.at("id") == result.at("id")) return there == place ? QString() : " · " + tr("was %1").arg(there);
    ++there;
  }
  return earlier.is_null() ? QString() : " · " + tr("new in the first ten");
}

QString SearchPane::state_in_words() const {
  const SearchSession& session = own_.session;
  const auto count = [&](const char* key) { return number(value_or(session.progress(), key, 0.0)); };
  if (!session.is_loaded()) return tr("Not loaded");
  if (!session.passages() && session.progress().is_null()) return tr("Loading…");
  if (!session.passages()) return tr("Reading passage %1 of %2").arg(count("done"), count("total"));
  if (session.is_searching()) return tr("Searching…");
  return tr("%1 passages").arg(number(static_cast<double>(*session.passages())));
}

}  // namespace fettle::ui
