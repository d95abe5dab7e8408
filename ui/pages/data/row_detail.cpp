#include "ui/pages/data/row_detail.h"

#include "core/base/text.h"
#include "core/data/dialogue_rows.h"
#include "ui/models/format.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

/// A line for each filled cell that is neither a text nor a label.
std::string other_cells(const Source& source, size_t row) {
  std::vector<bool> used(source.table.columns.size());
  for (const size_t column : source.columns.labels) used[column] = true;
  std::vector<std::string> lines;
  for (size_t column = 0; column < used.size(); ++column) {
    const std::string_view cell = source.table.cell(row, column);
    if (source.dialogues && source.dialogues->uses(column)) continue;
    if (used[column] || cell.empty() || column == source.columns.text || column == source.columns.pair) continue;
    lines.push_back(excerpt(source.table.columns[column]) + ": " + excerpt(cell, 20000));
  }
  return join(lines, "\n");
}

/// Neighbours among the trained tokens take turns in their shade. A line break is a token too, so it gets a sign.
std::vector<Span> spans_of_tokens(const std::vector<ShownToken>& tokens) {
  constexpr size_t most = 10000;
  std::vector<Span> spans;
  for (size_t i = 0; i < std::min(tokens.size(), most); ++i) {
    const Span::Look shade = i % 2 == 0 ? Span::Look::marked : Span::Look::marked_too;
    spans.push_back({qt(tokens[i].text).replace('\n', "↵\n"), tokens[i].trained ? shade : Span::Look::muted});
  }
  if (tokens.size() > most) spans.push_back({"…", Span::Look::muted});
  return spans;
}

}  // namespace

RowDetail::RowDetail(Draft& draft, DataSession& session, const RowsModel& rows)
    : draft_(draft), session_(session), rows_(rows) {
  label_->setObjectName("row_label");
  facts_->setObjectName("row_facts");
  as_tokens_->setCheckable(true);
  as_tokens_->setToolTip(tr("Shows the text as the model gets it."));
  text_->setPlaceholderText(tr("Select a row to read it here."));
  QHBoxLayout* top = row();
  top->addWidget(label_, 1);
  top->addWidget(facts_);
  top->addWidget(as_tokens_);
  panes_->addWidget(text_, 2);
  panes_->addWidget(marked_, 2);
  marked_->setMinimumHeight(theme().size("field") * 9 / 10);
  panes_->addWidget(others_, 1);
  QVBoxLayout* inside = column(this, "tight");
  inside->addLayout(top);
  inside->addLayout(panes_, 1);
  connect(as_tokens_, &QPushButton::toggled, this, &RowDetail::refresh);
  connect(&session, &DataSession::progressed, this, &RowDetail::refresh);
  refresh();
}

void RowDetail::show_row(std::optional<RowId> id) {
  id_ = id;
  refresh();
}

void RowDetail::make_own_view() {
  const auto make = inspector_kind_of(session_.view().get()).make_row_view;
  if (std::exchange(made_by_, make) == make) return;
  delete std::exchange(own_view_, make != nullptr ? make(draft_, session_) : nullptr);
  if (own_view_ == nullptr) return;
  panes_->insertWidget(0, own_view_, 4);
  connect(own_view_, &RowView::editing_ended, this, [this] {
    if (edited_from_) edited_from_->setFocus();
  });
}

bool RowDetail::begin_editing() {
  if (own_view_ == nullptr || !id_) return false;
  as_tokens_->setChecked(false);
  edited_from_ = window()->focusWidget();
  own_view_->begin_editing();
  return true;
}

QString RowDetail::describe(RowId id) const {
  using enum RowsModel::Field;
  QStringList facts = {tr("Line %1").arg(rows_.text_of(id, {line})), rows_.text_of(id, {split})};
  if (const QString count = rows_.text_of(id, {tokens}); !count.isEmpty()) facts << tr("%1 tokens").arg(count);
  return facts.join(" · ");
}

void RowDetail::refresh() {
  token_.renew();
  make_own_view();
  const auto& view = session_.view();
  const bool has_row = id_ && view;
  const std::string others = has_row ? other_cells(view->source(*id_), id_->row) : "";
  as_tokens_->setEnabled(has_row && session_.tokens().lengths.has_value());
  label_->setText(has_row ? rows_.text_of(*id_, {RowsModel::Field::label}, 300).simplified() : QString());
  facts_->setText(has_row ? describe(*id_) : QString());
  others_->setVisible(!others.empty());
  others_->show_texts(others);
  const bool writes = has_row && view->writes() != Writes::nothing;
  const bool as_tokens = as_tokens_->isEnabled() && as_tokens_->isChecked();
  const bool is_marked = writes && (as_tokens || view->source(*id_).dialogues);
  as_tokens_->setText(writes ? tr("As the model sees it") : tr("Show tokens"));
  const bool is_own = own_view_ != nullptr && has_row && !as_tokens;
  text_->setVisible(!is_marked && !is_own);
  marked_->setVisible(is_marked && !is_own);
  if (own_view_ != nullptr) own_view_->setVisible(is_own);
  if (writes || (has_row && view->searches())) label_->clear();
  if (!has_row) return text_->clear();
  if (is_own) return own_view_->show_row(*id_, rows_.suspect_of(*id_));
  if (as_tokens) return writes ? show_trained_tokens(*id_) : show_tokens(*id_);
  if (is_marked) return show_turns(*id_);
  if (view->searches()) return text_->show_texts(view->source(*id_).text(id_->row), view->label_of(*id_));
  text_->show_texts(view->source(*id_).text(id_->row), view->source(*id_).pair(id_->row));
}

void RowDetail::show_turns(RowId id) {
  const Dialogue dialogue = dialogue_of(session_.view()->source(id), id.row);
  label_->setText(tr("Turns: %1").arg(number(static_cast<double>(dialogue.messages.size()))));
  marked_->show_spans(spans_of(dialogue));
}

void RowDetail::show_trained_tokens(RowId id) {
  const auto view = session_.view();
  const auto tokenizer = session_.tokens().view;
  const Truncation truncation = tokenizer->truncation(*view->dataset.task, draft_.config());
  in_background(this, [this, view, tokenizer, truncation, id, token = token_]() -> Continuation {
    std::vector<ShownToken> tokens;
    Findings in_the_list;
    collect(in_the_list,
            [&] { tokens = tokenizer->trained_tokens_of(*view->dataset.task, view->source(id), id.row, truncation); });
    const auto trained = static_cast<double>(std::ranges::count(tokens, true, &ShownToken::trained));
    return [this, token, trained, spans = spans_of_tokens(tokens)] {
      if (token.is_cancelled()) return;
      label_->setText(spans.empty() ? tr("The model cannot read this row; see Findings")
                                    : tr("Tokens trained on: %1").arg(number(trained)));
      marked_->show_spans(spans);
    };
  });
}

void RowDetail::show_tokens(RowId id) {
  const TokenState& tokens = session_.tokens();
  const Truncation truncation{tokens.lengths->max_length, keep_named(draft_.config()[options::truncation])};
  in_background(this, [this, tokens, truncation, view = session_.view(), id, token = token_]() -> Continuation {
    QStringList spelled;
    for (const std::string& piece : tokens.view->tokens_of(view->source(id), id.row, truncation))
      spelled << qt(piece).simplified();
    return [this, token, text = spelled.join(" · ").toStdString()] {
      if (!token.is_cancelled()) text_->show_texts(text);
    };
  });
}

}  // namespace fettle::ui
