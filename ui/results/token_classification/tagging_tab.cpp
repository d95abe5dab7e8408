#include "ui/results/token_classification/tagging_tab.h"

#include "core/base/text.h"
#include "ui/models/background.h"
#include "ui/models/format.h"
#include "ui/pages/run/label_file_card.h"
#include "ui/widgets/tables.h"

namespace fettle::ui {

QWidget* TaggingTab::make(const RunFollower& follower, JobList& jobs, const Json& /*config*/) {
  return new TaggingTab(follower, jobs);
}

TaggingTab::TaggingTab(const RunFollower& follower, JobList& jobs)
    : TryTab(follower), model_(jobs.host(), follower.run()), table_(table_view(&list_, "try_list", tr("Entities"))) {
  QHBoxLayout* both = row(content(), "pad");
  QVBoxLayout* left = column(nullptr, "pad");
  both->addLayout(left, 1);
  setFocusProxy(text_);
  add_card(left, tr("Text"), 1)->addWidget(text_);
  left->addWidget(new LabelFileCard(follower.run(), jobs, LabelFileCard::Output::labels));
  QVBoxLayout* right = add_card(both, tr("Predicted"), 1);
  status_->setObjectName("try_status");
  right->addWidget(status_);
  right->addWidget(tagged_, 1);
  right->addWidget(table_, 1);

  connect(text_, &QPlainTextEdit::textChanged, this, &TaggingTab::ask);
  connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
    if (!index.isValid() || index.row() >= std::ssize(tagged_->spans())) return;
    tagged_->set_current(index.row());
    tagged_->reveal(tagged_->spans()[index.row()].start);
  });
  connect(&theme(), &Theme::changed, this, &TaggingTab::mark_typed_text);
  connect(&model_, &LivePrediction::answered, this, &TaggingTab::show_answer);
  connect(&model_, &LivePrediction::ended, status_, &QLabel::setText);
}

/// Their order gives the types the colours that they have elsewhere.
void TaggingTab::read_types() {
  in_background(this, [this, run = follower().run()]() -> Continuation {
    Json summary;
    Findings unreadable;
    collect(unreadable, [&] { summary = read_json(run.summary()); });
    return [this, types = value_or(summary, "labels", std::vector<std::string>())] { types_ = types; };
  });
}

void TaggingTab::ask() {
  if (!content()->isVisible()) return;
  if (!model_.is_loaded()) {
    status_->setText(tr("Loading the model…"));
    read_types();
  }
  model_.ask({{"text", text_->toPlainText().toStdString()}});
}

void TaggingTab::show_answer(const Json& answer, const Json& question) {
  const std::string text = question.at("text");
  entities_ = value_or(answer, "prediction", Json::array());
  tagged_->show_spans(text, shown_spans(entities_, types_));
  const auto cell = [entities = entities_](int row, int column) {
    const Json& entity = entities[row];
    if (column == 2) return number(value_or(entity, "score", 0.0), 3);
    return qt(excerpt(value_or<std::string>(entity, column == 0 ? "text" : "label", ""), 200)).simplified();
  };
  list_.fill({tr("Entity"), tr("Type"), tr("Score")}, entities_.size(), cell, 2);
  fit_columns(table_, {0});
  status_->setText(text.empty() ? "–" : tr("Entities: %1").arg(number(static_cast<double>(entities_.size()))));
  if (!model_.is_busy()) mark_typed_text();
}

void TaggingTab::mark_typed_text() {
  const QString text = text_->toPlainText();
  int unit = 0;
  int point = 0;
  // Qt counts in UTF-16, where an emoji is two.
  const auto advance_to = [&](int wanted) {
    for (; point < wanted && unit < text.size(); ++point) unit += text[unit].isHighSurrogate() ? 2 : 1;
    return unit;
  };
  QList<QTextEdit::ExtraSelection> marks;
  for (const ShownSpan& span : shown_spans(entities_, types_)) {
    QTextEdit::ExtraSelection mark{QTextCursor(text_->document()), {}};
    mark.cursor.setPosition(advance_to(span.start));
    mark.cursor.setPosition(advance_to(span.end), QTextCursor::KeepAnchor);
    mark.cursor.setKeepPositionOnInsert(true);
    QColor colour = theme().series(span.colour);
    colour.setAlphaF(0.28F);
    mark.format.setBackground(colour);
    marks << mark;
  }
  text_->setExtraSelections(marks);
}

}  // namespace fettle::ui
