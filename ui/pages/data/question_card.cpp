#include "ui/pages/data/question_card.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QGridLayout>
#include <QShortcut>
#include <cmath>

#include "core/base/text.h"
#include "ui/models/format.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

/// A button with three labels on it: its key, a class, and that class's probability.
QPushButton* choice_button(size_t key) {
  QPushButton* choice = button({}, ("guess_" + std::to_string(key)).c_str());
  choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  choice->setFocusPolicy(Qt::TabFocus);
  QHBoxLayout* line = row(choice);
  line->setContentsMargins(theme().size("gap"), 0, theme().size("gap"), 0);
  line->addWidget(label(QString::number(key), "key"), 0, Qt::AlignVCenter);
  line->addWidget(new ElidedLabel("", Qt::ElideMiddle), 1);
  line->addWidget(label("", "caption"));
  for (QLabel* part : choice->findChildren<QLabel*>()) part->setAttribute(Qt::WA_TransparentForMouseEvents);
  return choice;
}

void show_choice(QPushButton* choice, const std::string& name, float probability) {
  const QList<QLabel*> parts = choice->findChildren<QLabel*>();
  parts[1]->setText(qt(excerpt(name, 200)).simplified());
  parts[2]->setText(std::isnan(probability) ? QString() : number(std::min(100.0 * probability, 99.0)) + " %");
  choice->setAccessibleName(parts[1]->text());
  choice->setToolTip(as_tooltip(parts[1]->text()));
}

/// A key that is held down must not label a dozen texts unread.
void bind_key(QPushButton* action, const QKeySequence& key) {
  auto* shortcut = new QShortcut(key, action);
  shortcut->setAutoRepeat(false);
  QObject::connect(shortcut, &QShortcut::activated, action, &QPushButton::click);
}

}  // namespace

QuestionCard::QuestionCard(DataSession& session, LiveGuesses& guesses, LabelLoop& loop)
    : session_(session), guesses_(guesses), loop_(loop) {
  setObjectName("question");
  setProperty("role", "card");
  setFocusPolicy(Qt::StrongFocus);
  place_->setObjectName("asked_place");
  pause_->setObjectName("loop_pause");
  pause_->setAlignment(Qt::AlignCenter);
  QVBoxLayout* inside = column(this, "gap", "pad");
  inside->addWidget(place_);
  inside->addWidget(text_, 1);
  inside->addWidget(pause_, 1);
  inside->addWidget(again_, 0, Qt::AlignCenter);
  inside->addWidget(choices_ = make_choices());
  add_actions(inside);
  connect(again_, &QPushButton::clicked, &loop, &LabelLoop::offer_skipped_again);
  connect(&loop, &LabelLoop::changed, this, &QuestionCard::refresh);
  refresh();
}

QWidget* QuestionCard::make_choices() {
  auto* choices = new QWidget;
  auto* grid = new QGridLayout(choices);
  grid->setContentsMargins({});
  grid->setSpacing(theme().size("tight"));
  for (int i = 0; i < static_cast<int>(LabelLoop::most_choices); ++i) {
    keys_.push_back(choice_button(i + 1));
    // The best guess has a line of its own.
    grid->addWidget(keys_.back(), (i + 1) / 2, i == 0 ? 0 : (i + 1) % 2, 1, i == 0 ? 2 : 1);
    bind_key(keys_.back(), Qt::Key_1 + i);
    connect(keys_.back(), &QPushButton::clicked, this, [this, i] {
      if (const auto& question = loop_.question(); question && i < std::ssize(question->choices))
        loop_.answer(question->choices[i].first);
    });
  }
  for (const int half : {0, 1}) grid->setColumnStretch(half, 1);
  return choices;
}

void QuestionCard::add_actions(QBoxLayout* parent) {
  other_->setObjectName("other_class");
  other_->setAccessibleName(tr("Another class"));
  other_->setPlaceholderText(other_->accessibleName() + "  0");
  other_->setCompleter(new QCompleter(offered_, other_));
  other_->completer()->setCaseSensitivity(Qt::CaseInsensitive);
  other_->completer()->setFilterMode(Qt::MatchContains);
  // Queued, since the completer is still at work on the text.
  connect(other_, &QLineEdit::returnPressed, this, &QuestionCard::answer_typed, Qt::QueuedConnection);
  connect(other_->completer(), qOverload<const QString&>(&QCompleter::activated), this, &QuestionCard::answer_typed,
          Qt::QueuedConnection);
  connect(new QShortcut(Qt::Key_0, other_), &QShortcut::activated, other_, qOverload<>(&QWidget::setFocus));
  connect(new QShortcut(Qt::Key_Escape, other_, nullptr, nullptr, Qt::WidgetWithChildrenShortcut),
          &QShortcut::activated, this, qOverload<>(&QWidget::setFocus));
  QHBoxLayout* line = row(nullptr, "tight");
  line->addWidget(other_, 1);
  const auto add = [&](const QString& text, const char* name, Qt::Key key, void (LabelLoop::*act)()) {
    QPushButton* action = button(text + "  " + QKeySequence(key).toString(), name);
    action->setFocusPolicy(Qt::TabFocus);
    bind_key(action, key);
    connect(action, &QPushButton::clicked, &loop_, act);
    line->addWidget(action);
    return action;
  };
  need_question_ = {other_, add(tr("Skip"), "skip_text", Qt::Key_S, &LabelLoop::skip),
                    add(tr("Drop"), "drop_text", Qt::Key_D, &LabelLoop::drop)};
  back_ = add(tr("Undo"), "undo_answer", Qt::Key_U, &LabelLoop::go_back);
  parent->addLayout(line);
}

/// A part of a name stands for the one class that has it, and never becomes a class by accident.
void QuestionCard::answer_typed() {
  const QString typed = other_->text().trimmed();
  if (typed.isEmpty()) return;
  QStringList meant = offered_->stringList().filter(typed, Qt::CaseInsensitive);
  if (meant.isEmpty() || meant.contains(typed)) meant = {typed};
  if (meant.size() > 1) return other_->completer()->complete();
  other_->completer()->popup()->hide();
  other_->clear();
  setFocus();
  loop_.answer(meant[0].toStdString());
}

void QuestionCard::offer_classes() {
  if (!guesses_.latest()) return;
  QStringList names;
  for (const std::string& name : guesses_.latest()->classes) names << qt(name);
  if (names != offered_->stringList()) offered_->setStringList(names);
}

QString QuestionCard::explain_pause() const {
  const LabelGuesses* latest = guesses_.latest().get();
  if (latest == nullptr) return {};
  if (latest->waiting.empty())
    return tr("Every text has a label. To label more, choose a file of unlabelled texts on the Data page.");
  if (latest->classes.size() < 2) return tr("Name at least two classes. Fettle then shows the texts to label.");
  if (loop_.skipped() >= latest->waiting.size()) return tr("Only skipped texts are left.");
  return tr("Choosing the next text…");
}

void QuestionCard::refresh() {
  const std::optional<LabelLoop::Question>& question = loop_.question();
  const bool asks = question && session_.view();
  offer_classes();
  for (QWidget* part : std::initializer_list<QWidget*>{place_, text_, choices_}) part->setVisible(asks);
  // The focus would jump to a field, which would swallow the next key.
  if (!asks && isAncestorOf(window()->focusWidget())) setFocus();
  for (QWidget* part : need_question_) part->setEnabled(asks);
  back_->setEnabled(loop_.can_go_back());
  pause_->setVisible(!asks);
  pause_->setText(explain_pause());
  again_->setVisible(!asks && loop_.skipped() > 0);
  if (!asks) return;
  const Source& source = session_.view()->source(question->row);
  const size_t row = question->row.row;
  place_->setText(tr("%1, line %2")
                      .arg(qt(source.table.file_of(row).filename().string()), QString::number(source.table.line(row))));
  text_->show_texts(source.text(row), source.pair(row));
  for (size_t i = 0; i < keys_.size(); ++i) {
    keys_[i]->setVisible(i < question->choices.size());
    if (i < question->choices.size()) show_choice(keys_[i], question->choices[i].first, question->choices[i].second);
  }
}

}  // namespace fettle::ui
