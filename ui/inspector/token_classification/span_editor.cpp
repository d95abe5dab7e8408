#include "ui/inspector/token_classification/span_editor.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QMenu>

#include "core/base/text.h"
#include "core/tasks/token_classification/outputs/spans.h"
#include "ui/models/format.h"
#include "ui/pages/data/label_box.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

/// Also while the data has an error, so that it can be mended. A row that is left out has none.
Json entities_of(const DataView& view, RowId id) {
  const Source& source = view.source(id);
  const auto used = std::ranges::lower_bound(source.rows, id.row);
  if (used == source.rows.end() || *used != id.row) return Json::array();
  return view.dataset.task->given(source.targets[used - source.rows.begin()]);
}

/// The file's own cell, where reading has had to change it or to leave the row out.
QString faulty_cell(const DataView& view, RowId id) {
  const Source& source = view.source(id);
  const bool is_faulty = std::ranges::any_of(view.findings, [&](const Finding& finding) {
    return finding.rows && finding.file == source.table.file && std::ranges::count(*finding.rows, id.row) > 0;
  });
  if (!is_faulty || source.edited.contains(id.row)) return {};
  return qt(excerpt(source.table.cell(id.row, source.columns.labels[0]), 1500)).simplified();
}

QIcon type_swatch(size_t colour) {
  QPixmap square(theme().size("gap"), theme().size("gap"));
  square.fill(theme().series(colour));
  return square;
}

}  // namespace

InspectorKind SpanEditor::kind() {
  return {.make_row_view = [](Draft& /*draft*/, DataSession& session) -> RowView* { return new SpanEditor(session); },
          .label_heading = TR("Entities"),
          .counts_note = TR("Entities to train on + entities to validate with"),
          .spans = shown_spans,
          .as_edit = [](std::string_view text,
                        const Json& answer) { return token_classification::with_quotes(answer, text); }};
}

SpanEditor::SpanEditor(DataSession& session) : session_(session) {
  text_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
  text_->setContextMenuPolicy(Qt::CustomContextMenu);
  text_->setMinimumHeight(theme().size("control") * 4);
  text_->viewport()->setMouseTracking(true);
  set_up_label_box(type_, session, "span_type");
  type_->lineEdit()->setPlaceholderText(tr("Entity type"));
  type_->setAccessibleName(tr("Entity type"));
  type_->setFixedWidth(theme().size("field") * 3 / 4);
  type_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
  hint_->setObjectName("span_hint");
  fault_->setObjectName("span_fault");
  for (QWidget* watched : std::initializer_list<QWidget*>{text_, text_->viewport(), type_})
    watched->installEventFilter(this);
  QHBoxLayout* tools = row();
  for (QWidget* tool : std::initializer_list<QWidget*>{type_, apply_, delete_}) tools->addWidget(tool);
  tools->addWidget(hint_, 1);
  QVBoxLayout* inside = column(this, "tight");
  inside->addWidget(text_, 1);
  inside->addWidget(fault_);
  inside->addLayout(tools);

  connect(text_, &QTextEdit::cursorPositionChanged, this, &SpanEditor::show_step);
  connect(text_, &QTextEdit::selectionChanged, this, &SpanEditor::show_step);
  connect(text_, &QWidget::customContextMenuRequested, this, &SpanEditor::offer_menu);
  // Return sends both signals, and the first gives the keyboard back to the text.
  const auto take_type = [this] {
    if (window()->focusWidget() != text_) give_type(type_->currentText());
  };
  connect(type_, &QComboBox::activated, this, take_type);
  connect(type_->lineEdit(), &QLineEdit::returnPressed, this, take_type);
  connect(apply_, &QPushButton::clicked, this,
          [this] { next_step().type.empty() ? give_type(type_->currentText()) : take_step(); });
  connect(delete_, &QPushButton::clicked, this, &SpanEditor::remove);
  connect(&session, &DataSession::view_changed, this, [this](bool same_tables) {
    if (!same_tables) unread_.clear();
    if (!same_tables) id_.reset();
    offer_types();
  });
  connect(&theme(), &Theme::changed, this, &SpanEditor::offer_types);
  offer_types();
}

void SpanEditor::offer_types() {
  const QString typed = type_->currentText();
  const auto& view = session_.view();
  type_->clear();
  const std::vector<std::string>& coloured = session_.coloured_labels();
  for (size_t i = 0; view && view->dataset.task && i < view->dataset.task->labels().size(); ++i) {
    const std::string& type = view->dataset.task->labels()[i];
    type_->addItem(type_swatch(std::ranges::find(coloured, type) - coloured.begin()), qt(type));
  }
  type_->setCurrentIndex(-1);
  type_->setEditText(typed);
}

void SpanEditor::show_row(RowId id, const Suspect* suspect) {
  const DataView& view = *session_.view();
  const Source& source = view.source(id);
  if (!session_.is_reading() && !session_.edits().is_busy()) unread_.clear();
  const bool is_other = std::exchange(id_, id) != id;
  const std::string text(source.text(id.row));
  spans_ = RowSpans(text, unread_.contains(id) ? unread_.at(id) : entities_of(view, id));
  suggested_ = RowSpans(text, suspect != nullptr ? suspect->suggested : Json::array());
  can_edit_ = session_.edits().is_ready() && !source.table.is_start_only && !source.is_dropped(id.row);
  const QString cell = faulty_cell(view, id);
  fault_->setText(tr("The file has: %1").arg(cell));
  fault_->setToolTip(as_tooltip(cell));
  fault_->setVisible(!cell.isEmpty());
  show_spans();
  if (!is_other) return;
  dragged_from_.reset();
  text_->select(0, 0);
  if (text_->spans().size() > spans_.size()) text_->reveal(text_->spans()[spans_.size()].start);
}

void SpanEditor::show_spans() {
  const std::vector<std::string>& types = session_.coloured_labels();
  text_->show_spans(spans_.text(),
                    with_proposed(shown_spans(spans_.answer(), types), shown_spans(suggested_.answer(), types)));
  show_step();
}

void SpanEditor::begin_editing() {
  text_->setFocus();
  if (text_->spans().size() <= spans_.size()) return;
  text_->select(text_->spans()[spans_.size()].start, text_->spans()[spans_.size()].end);
}

SpanEditor::Step SpanEditor::next_step() const {
  if (!can_edit_ || !id_) return {};
  const RowSpans::Range range = spans_.snapped(text_->selected());
  const bool is_cursor = range.first == range.second;
  const std::vector<size_t> touched = spans_.touched_by(range);
  const bool is_on_span = touched.size() == 1 && (is_cursor || spans_.range(touched[0]) == range);
  for (const size_t span : suggested_.touched_by(range)) {
    const bool is_meant = suggested_.range(span) == range || (is_cursor && touched.empty());
    if (is_meant && !(is_on_span && spans_.type(touched[0]) == suggested_.type(span)))
      return {Step::Kind::accept, suggested_.range(span), suggested_.type(span)};
  }
  if (is_on_span) return {Step::Kind::retype, spans_.range(touched[0])};
  if (is_cursor) return {};
  return touched.size() == 1 ? Step{Step::Kind::resize, range, spans_.type(touched[0])} : Step{Step::Kind::add, range};
}

void SpanEditor::show_step() {
  const Step step = next_step();
  const std::vector<size_t> touched = spans_.touched_by(step.range);
  const bool has_step = step.kind != Step::Kind::none;
  const bool is_active = text_->hasFocus() || text_->textCursor().hasSelection() ||
                         text_->textCursor().position() > 0 || isAncestorOf(window()->focusWidget());
  text_->set_current(has_step && is_active && touched.size() == 1 ? std::optional(touched[0]) : std::nullopt);
  const std::array names = {tr("Add"), tr("Add"), tr("Retype"), tr("Resize"), tr("Accept")};
  const std::array hints = {
      tr("Select words to mark them. Ctrl+↓ goes to the next entity."), tr("Type or choose a type, then Return."),
      tr("Type another type, or drag an end to resize it."), tr("Return resizes the entity to the selection."),
      tr("Return takes the audit's suggestion.")};
  const auto shown = static_cast<size_t>(is_active ? step.kind : Step::Kind::none);
  apply_->setText(names.at(shown));
  hint_->setText(can_edit_ ? hints.at(shown) : QString());
  hint_->setToolTip(as_tooltip(hint_->text()));
  apply_->setEnabled(has_step && is_active);
  delete_->setEnabled(has_step && is_active && !touched.empty());
  type_->setEnabled(can_edit_);
}

void SpanEditor::take_step() {
  const Step step = next_step();
  if (step.kind == Step::Kind::none) return;
  if (!step.type.empty()) return give_type(qt(step.type));
  if (step.kind == Step::Kind::add && !type_->currentText().trimmed().isEmpty()) return give_type(type_->currentText());
  type_->setFocus();
  type_->lineEdit()->selectAll();
}

void SpanEditor::give_type(const QString& type) {
  const Step step = next_step();
  if (step.kind == Step::Kind::none) return;
  if (type.trimmed().isEmpty()) return type_->setFocus();
  spans_.mark(step.range, type.trimmed().toStdString());
  save(step.range.second);
}

void SpanEditor::remove() {
  const Step step = next_step();
  if (step.kind == Step::Kind::none || spans_.touched_by(step.range).empty()) return;
  spans_.remove(step.range);
  save(step.range.second);
}

void SpanEditor::save(int cursor) {
  const auto& view = session_.view();
  unread_[id_.value()] = spans_.answer();
  session_.edits().set_label({view, &view->dataset}, {*id_}, std::optional<Json>(std::in_place, spans_.answer()));
  text_->setFocus();
  text_->select(cursor, cursor);
  show_spans();
}

void SpanEditor::go_to_span(bool forward) {
  std::vector<RowSpans::Range> ranges;
  for (const ShownSpan& span : text_->spans()) ranges.emplace_back(span.start, span.end);
  if (ranges.empty()) return;
  std::ranges::sort(ranges);
  const RowSpans::Range now = text_->selected();
  const auto after = std::ranges::upper_bound(ranges, now) - ranges.begin();
  const auto before = std::ranges::lower_bound(ranges, now) - ranges.begin() - 1;
  const RowSpans::Range next = ranges[((forward ? after : before) + std::ssize(ranges)) % std::ssize(ranges)];
  text_->select(next.first, next.second);
}

void SpanEditor::offer_menu(const QPoint& at) {
  if (!text_->textCursor().hasSelection()) text_->setTextCursor(text_->cursorForPosition(at));
  QMenu* menu = text_->createStandardContextMenu();
  menu->setObjectName("span_menu");
  menu->setAttribute(Qt::WA_DeleteOnClose);
  constexpr int most_offered = 30;
  menu->addSeparator();
  for (int i = 0; next_step().kind != Step::Kind::none && i < std::min(type_->count(), most_offered); ++i) {
    const QString type = type_->itemText(i);
    menu->addAction(type_->itemIcon(i), type.left(60).replace('&', "&&"), this, [this, type] { give_type(type); });
  }
  menu->addSeparator();
  if (delete_->isEnabled()) menu->addAction(delete_->text(), this, &SpanEditor::remove);
  menu->popup(text_->viewport()->mapToGlobal(at));
}

std::function<void()> SpanEditor::action_of(const QKeyEvent& key) {
  const bool with_control = key.modifiers().testFlag(Qt::ControlModifier);
  if (key.key() == Qt::Key_Escape) return [this] { Q_EMIT editing_ended(); };
  if (with_control && (key.key() == Qt::Key_Down || key.key() == Qt::Key_Up))
    return [this, forward = key.key() == Qt::Key_Down] { go_to_span(forward); };
  if (with_control || key.modifiers().testFlag(Qt::AltModifier) || next_step().kind == Step::Kind::none) return {};
  if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) return [this] { take_step(); };
  if (key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace) return [this] { remove(); };
  if (key.text().trimmed().isEmpty() || !key.text()[0].isPrint()) return {};
  return [this, &key] {
    type_->setFocus();
    type_->clearEditText();
    QKeyEvent typed(QEvent::KeyPress, key.key(), key.modifiers(), key.text());
    QCoreApplication::sendEvent(type_, &typed);
  };
}

/// Dragging an end of a span selects from its other end, and letting go resizes it.
bool SpanEditor::follow_mouse(const QMouseEvent& mouse) {
  const int place = text_->place_at(mouse.pos());
  if (dragged_from_) {
    const int from = *dragged_from_;
    if (mouse.type() == QEvent::MouseMove) text_->select(std::min(from, place), std::max(from, place));
    if (mouse.type() != QEvent::MouseButtonRelease) return true;
    dragged_from_.reset();
    if (next_step().kind == Step::Kind::resize) take_step();
    return true;
  }
  std::optional<size_t> held;
  for (size_t span = 0; can_edit_ && span < spans_.size() && !held; ++span) {
    const RowSpans::Range range = spans_.range(span);
    if ((range.first == place || range.second == place) && text_->is_at(place, mouse.pos())) held = span;
  }
  const bool is_pressed = mouse.type() == QEvent::MouseButtonPress && mouse.button() == Qt::LeftButton;
  if (mouse.buttons() == Qt::NoButton) text_->viewport()->setCursor(held ? Qt::SizeHorCursor : Qt::IBeamCursor);
  if (!held || !is_pressed) return false;
  const RowSpans::Range range = spans_.range(*held);
  dragged_from_ = range.first == place ? range.second : range.first;
  text_->setFocus();
  text_->select(range.first, range.second);
  return true;
}

bool SpanEditor::eventFilter(QObject* watched, QEvent* event) {
  const QEvent::Type type = event->type();
  if (watched == text_->viewport()) {
    const bool is_mouse =
        type == QEvent::MouseButtonPress || type == QEvent::MouseMove || type == QEvent::MouseButtonRelease;
    return is_mouse && follow_mouse(*static_cast<QMouseEvent*>(event));
  }
  if (type == QEvent::FocusIn) show_step();
  if (type == QEvent::Wheel) return watched == type_;
  if (type != QEvent::KeyPress && type != QEvent::ShortcutOverride) return false;
  const auto& key = *static_cast<QKeyEvent*>(event);
  std::function<void()> action = watched == text_ ? action_of(key) : nullptr;
  if (watched == type_ && key.key() == Qt::Key_Escape) action = [this] { text_->setFocus(); };
  // Or each type on the way would be given.
  if (watched == type_ && (key.key() == Qt::Key_Down || key.key() == Qt::Key_Up))
    action = [this] { type_->showPopup(); };
  if (!action) return false;
  // The review of suspects has single letters as shortcuts.
  type == QEvent::KeyPress ? action() : event->accept();
  return true;
}

}  // namespace fettle::ui
