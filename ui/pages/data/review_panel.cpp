#include "ui/pages/data/review_panel.h"

#include <QShortcut>

#include "ui/inspector/row_view.h"
#include "ui/pages/data/label_box.h"
#include "ui/widgets/task_progress.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

/// Labels often have underscores for spaces, so a line may end after one.
QString wrappable(const std::string& label) { return qt(excerpt(label, 120)).simplified().replace("_", "_\u200B"); }

/// The items of one list that the other lacks.
Json items_only_in(const Json& own, const Json& other) {
  Json items = Json::array();
  std::copy_if(own.begin(), own.end(), std::back_inserter(items),
               [&](const Json& item) { return std::find(other.begin(), other.end(), item) == other.end(); });
  return items;
}

}  // namespace

ReviewPanel::ReviewPanel(DataSession& session, LabelAudit& audit)
    : session_(session), audit_(audit), start_(make_start()), queue_(make_queue()) {
  auto* progress = new TaskProgress;
  progress->follow(audit.job());
  position_->setObjectName("review_position");
  QVBoxLayout* inside = column(this, "pad");
  inside->addSpacing(theme().size("gap"));
  for (QWidget* part : std::initializer_list<QWidget*>{position_, resume_, start_, progress, errors_})
    inside->addWidget(part);
  inside->addWidget(queue_, 1000);
  inside->addStretch(1);
  connect(resume_, &QPushButton::clicked, this, [this] {
    audit_.go_to(audit_.place() < audit_.count() ? audit_.place() : 0);
    Q_EMIT resumed();
  });
  connect(&audit, &LabelAudit::changed, this, &ReviewPanel::show_suspect);
  connect(&session, &DataSession::view_changed, this, &ReviewPanel::show_suspect);
  show_suspect();
}

QWidget* ReviewPanel::make_start() {
  auto* start = new QWidget;
  QPushButton* quick = button(tr("Quick audit"), "quick_audit");
  QPushButton* thorough = button(tr("Thorough audit"), "thorough_audit");
  const auto begin = [this](LabelAudit::Depth depth) {
    setFocus();  // The button is about to be hidden, and the review's keys would go to a field.
    audit_.start(depth);
  };
  connect(quick, &QPushButton::clicked, this, [begin] { begin(LabelAudit::Depth::quick); });
  connect(thorough, &QPushButton::clicked, this, [begin] { begin(LabelAudit::Depth::thorough); });
  QVBoxLayout* inside = column(start, "pad");
  inside->addWidget(
      paragraph(tr("An audit predicts each row from the others, and ranks the labels that are probably wrong. The "
                   "quick one reads each text once. The thorough one trains five times.")));
  QVBoxLayout* buttons = column();
  buttons->addWidget(quick);
  buttons->addWidget(thorough);
  inside->addLayout(buttons);
  return start;
}

QWidget* ReviewPanel::make_queue() {
  auto* queue = new QWidget;
  queue->setObjectName("review");
  queue->setFocusPolicy(Qt::StrongFocus);
  doubt_->setObjectName("review_doubt");
  set_up_label_box(other_, session_, "other_label");
  connect(other_->lineEdit(), &QLineEdit::returnPressed, this, [this] {
    if (const auto typed = typed_label(other_, session_); typed && other_->hasFocus()) decide(typed);
  });
  QVBoxLayout* inside = column(queue);
  inside->addWidget(text_, 1);
  inside->addWidget(spans_, 1);
  inside->addLayout(captioned(tr("Given"), given_));
  inside->addLayout(captioned(tr("Suggested"), suggested_));
  inside->addWidget(doubt_);
  inside->addWidget(doubt_bar_);
  inside->addSpacing(theme().size("tight"));
  auto* keys = new QGridLayout;
  const auto add = [&](const QString& text, const char* name, Qt::Key key, const std::function<void()>& act) {
    QPushButton* action = button(text + "  " + QKeySequence(key).toString(), name);
    connect(action, &QPushButton::clicked, this, act);
    connect(new QShortcut(key, queue), &QShortcut::activated, action, &QPushButton::click);
    keys->addWidget(action, keys->count() / 2, keys->count() % 2);
  };
  add(tr("Accept"), "accept", Qt::Key_A, [this] {
    const Suspect* suspect = audit_.current();
    if (suspect == nullptr) return;
    const auto as_edit = inspector_kind_of(session_.view().get()).as_edit;
    const std::string_view text = session_.view()->dataset.sources[0].text(suspect->row);
    decide(std::optional<Json>(std::in_place,
                               as_edit != nullptr ? as_edit(text, suspect->suggested) : suspect->suggested));
  });
  add(tr("Keep"), "keep", Qt::Key_K, [this] { decide(std::nullopt); });
  add(tr("Change"), "change", Qt::Key_C, [this] { other_->isHidden() ? Q_EMIT editing_wanted() : other_->setFocus(); });
  add(tr("Drop"), "drop_suspect", Qt::Key_D, [this] { decide(std::optional<Json>(std::in_place)); });
  add(tr("Back"), "back", Qt::Key_B, [this] { audit_.go_to(std::max<size_t>(audit_.place(), 1) - 1); });
  add(tr("Finish"), "finish", Qt::Key_F, [this] {
    setFocus();
    audit_.pause();
  });
  inside->addLayout(keys);
  inside->addWidget(other_);
  return queue;
}

QString ReviewPanel::describe_position() const {
  const QString place = number(static_cast<double>(audit_.place() + 1));
  const QString count = number(static_cast<double>(audit_.count()));
  if (audit_.count() == 0) return tr("The audit doubts no label.");
  if (audit_.place() == audit_.count()) return tr("That was the last suspect of %1.").arg(count);
  return (audit_.current() != nullptr ? tr("Suspect %1 of %2") : tr("You stopped at suspect %1 of %2."))
      .arg(place, count);
}

void ReviewPanel::show_suspect() {
  const auto& view = session_.view();
  const Suspect* suspect = view ? audit_.current() : nullptr;
  const bool idle = suspect == nullptr && !audit_.job().is_busy();
  const bool begins = suspect != nullptr && queue_->isHidden();
  errors_->set_findings(audit_.errors());
  queue_->setVisible(suspect != nullptr);
  // A job may end while the user is typing elsewhere.
  if (begins && isAncestorOf(window()->focusWidget())) queue_->setFocus();
  start_->setVisible(idle);
  start_->setEnabled(view && view->whole);
  resume_->setVisible(idle && audit_.count() > 0);
  resume_->setText(audit_.place() < audit_.count() ? tr("Go on with the review") : tr("Review them again"));
  position_->setVisible(audit_.suspects() != nullptr);
  position_->setText(describe_position());
  if (suspect == nullptr) return;
  const RowId id{0, suspect->row};
  text_->show_texts(view->source(id).text(id.row), view->source(id).pair(id.row));
  given_->setText(wrappable(view->label_of(id)));
  suggested_->setText(wrappable(fill_in("{suggested}", {{"suggested", suspect->suggested}})));
  doubt_->setText(tr("%1 sure that the given label is wrong").arg(suspect->doubt_text()));
  doubt_bar_->setValue(qRound(100 * suspect->doubt));
  const InspectorKind& kind = inspector_kind_of(view.get());
  const bool has_spans = kind.spans != nullptr && kind.as_edit != nullptr;
  text_->setVisible(!has_spans);
  spans_->setVisible(has_spans);
  other_->setVisible(kind.make_row_view == nullptr);
  if (has_spans) show_spans(*view, *suspect);
}

/// The words below the text name only the spans that are disputed.
void ReviewPanel::show_spans(const DataView& view, const Suspect& suspect) {
  const InspectorKind& kind = inspector_kind_of(&view);
  const Task& task = *view.dataset.task;
  const std::string_view text = view.dataset.sources[0].text(suspect.row);
  const std::optional<RowRef> ref = view.ref({0, suspect.row});
  const Json given = kind.as_edit(text, ref ? task.given(view.dataset.target(*ref)) : Json::array());
  const Json suggested = kind.as_edit(text, suspect.suggested);
  const auto shown = [&](const Json& answer) {
    return kind.spans(answer, session_.coloured_labels(), ShownSpan::Look::filled);
  };
  spans_->show_spans(text, with_proposed(shown(given), shown(suggested)));
  for (const auto& [words, own] :
       {std::pair(given_, items_only_in(given, suggested)), std::pair(suggested_, items_only_in(suggested, given))}) {
    words->setText(own.empty() ? tr("No entity there") : wrappable(task.spell(own, text).value_or("")));
    if (!own.empty()) spans_->reveal(shown(own).at(0).start);
  }
}

void ReviewPanel::decide(const std::optional<Json>& label) {
  if (audit_.current() == nullptr) return;
  const auto& view = session_.view();
  if (label) session_.edits().set_label({view, &view->dataset}, {RowId{0, audit_.current()->row}}, label);
  other_->clearEditText();
  queue_->setFocus();
  audit_.go_to(audit_.place() + 1);
}

}  // namespace fettle::ui
