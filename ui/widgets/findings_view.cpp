#include "ui/widgets/findings_view.h"

#include "core/base/text.h"
#include "ui/models/draft.h"
#include "ui/models/format.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

QString describe_change(const Json& change) {
  const OptionSpec* option = find_option(change.begin().key());
  if (change.size() > 1 || option == nullptr) return FindingsView::tr("Apply");
  const Json& value = change.front();
  if (value == true) return translated(option->label);
  if (value.is_null()) return FindingsView::tr("Remove");
  return FindingsView::tr("Set to %1").arg(value_name(*option, value));
}

}  // namespace

FindingsView::FindingsView(Draft* draft) : draft_(draft) {
  setObjectName("findings");
  column(this, "tight");
  hide();
}

FindingsView::FindingsView(Draft& draft, const std::function<Findings()>& select, Shape shape) : FindingsView(&draft) {
  shape_ = shape;
  connect(&draft, &Draft::findings_changed, this, [this, select] { set_findings(select()); });
}

void FindingsView::set_findings(const Findings& findings) {
  if (std::exchange(shown_, findings) == Json(findings)) return;
  clear(layout());
  for (const Finding& finding : findings) layout()->addWidget(make_entry(finding));
  setVisible(!findings.empty());
}

QWidget* FindingsView::make_entry(const Finding& finding) {
  QFrame* entry = frame(name_of(finding.severity));
  entry->setObjectName(qt(finding.code));
  QHBoxLayout* line = row(entry, "gap", "gap");
  line->addWidget(new IconView(Theme::icon(finding.severity)), 0, Qt::AlignTop);

  const bool names_file =
      finding.file.empty() ||
      (shape_ == Shape::narrow && finding.option != options::validation.key && finding.option != options::test.key) ||
      finding.message.find(finding.file) != std::string::npos;
  const QString place = names_file ? QString() : qt(fs::path(finding.file).filename().string()) + ": ";
  QLabel* message = paragraph(place + message_of(finding), "");
  message->setTextInteractionFlags(Qt::TextSelectableByMouse);
  QVBoxLayout* texts = column(nullptr, nullptr);
  texts->addWidget(message);
  texts->addWidget(paragraph(fix_of(finding), "caption"));
  if (draft_ != nullptr && finding.change.size() > 1)
    texts->addWidget(paragraph(settings_text(finding.change), "caption"));
  line->addLayout(texts, 1);
  if (!finding.lines.empty())
    entry->setToolTip(as_tooltip(qt(fill_in(tr("Lines {lines}").toStdString(), {{"lines", finding.lines}}))));

  QHBoxLayout* actions = line;
  if (shape_ == Shape::narrow && (finding.rows || !finding.change.empty())) {
    texts->addSpacing(theme().size("tight"));
    texts->addLayout(actions = row());
    actions->addStretch();
  }
  if (shape_ == Shape::narrow && finding.rows) {
    QPushButton* show = button(tr("Show rows"), "show_rows");
    connect(show, &QPushButton::clicked, this, [this, finding] { Q_EMIT rows_chosen(finding); });
    actions->addWidget(show);
  }
  if (draft_ != nullptr && !finding.change.empty()) {
    QPushButton* mend = button(describe_change(finding.change), "mend");
    connect(mend, &QPushButton::clicked, draft_, [draft = draft_, change = finding.change] { draft->apply(change); });
    actions->addWidget(mend);
  }
  return entry;
}

}  // namespace fettle::ui
