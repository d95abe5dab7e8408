#include "ui/models/rows_model.h"

#include <QFont>

#include "core/base/text.h"
#include "core/tasks/token_abilities.h"
#include "core/unicode/unicode.h"
#include "ui/inspector/row_view.h"
#include "ui/models/format.h"
#include "ui/models/roles.h"

namespace fettle::ui {
namespace {

using Field = RowsModel::Field;

bool is_figure(Field field) { return field == Field::line || field == Field::tokens || field == Field::doubt; }

const Suspect* suspect_at(const Suspects* suspects, RowId id) {
  const auto place = suspects != nullptr ? suspects->place_of(id) : std::nullopt;
  return place ? &suspects->all()[*place] : nullptr;
}

bool mentions(const DataView& view, RowId id, const std::string& lowered) {
  const Table& table = view.source(id).table;
  for (size_t column = 0; column < table.cell_count(id.row); ++column) {
    const std::string_view cell = table.cell(id.row, column);
    if ((unicode::is_ascii(lowered) ? ascii_lower(cell) : unicode::lower(cell)).find(lowered) != std::string::npos)
      return true;
  }
  return false;
}

/// As training sees it; for a row that is not used, as the file has it.
std::string rejected_answer(const DataView& view, RowId id) {
  const auto* task = view.dataset.task ? ability<HasRejectedAnswers>(*view.dataset.task) : nullptr;
  if (const std::optional<RowRef> ref = view.ref(id); ref && task != nullptr)
    return task->rejected(view.dataset.target(*ref));
  return std::string(view.source(id).table.cell(id.row, view.source(id).columns.labels.back()));
}

/// Numbers come before texts, and sort as numbers.
using SortKey = std::pair<double, std::string_view>;

SortKey sort_key(const DataView& view, const TokenState& tokens, const Suspect* suspect, RowId id,
                 RowsModel::Column column) {
  const Source& source = view.source(id);
  const auto of_cell = [](std::string_view cell) { return SortKey(parse_number(cell).value_or(INFINITY), cell); };
  switch (column.field) {
    case Field::cell: return of_cell(source.table.cell(id.row, column.in_table));
    case Field::line: return {static_cast<double>(source.table.line(id.row)), {}};
    case Field::split: return {view.ref(id) ? static_cast<double>(view.is_held_out(id)) : 2, {}};
    case Field::text: return {0, source.text(id.row)};
    case Field::pair: return {0, source.pair(id.row).value_or("")};
    case Field::tokens:
      return {tokens.counts ? static_cast<double>(tokens.counts->at(id.source).lengths[id.row]) : 0, {}};
    case Field::doubt: return {suspect != nullptr ? suspect->doubt : 0, {}};
    case Field::rejected: return of_cell(source.table.cell(id.row, source.columns.labels.back()));
    case Field::label: break;
  }
  const std::optional<RowRef> ref = view.ref(id);
  if (const auto key = ref ? view.dataset.task->sort_key(view.dataset.target(*ref)) : std::nullopt) return {*key, {}};
  return of_cell(source.table.cell(id.row, source.columns.labels[0]));
}

}  // namespace

RowsModel::RowsModel(DataSession& session, Layout layout) : session_(session), layout_(layout) {
  connect(&session, &DataSession::view_changed, this, &RowsModel::show_view);
  connect(&session, &DataSession::progressed, this, [this] {
    if (rowCount() > 0) Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
  });
  show_view(false);
}

void RowsModel::show_view(bool same_tables) {
  // After an edit the rows stay where they are, so that the user keeps their place.
  if (same_tables && view_ && view_->writes() == session_.view()->writes()) return void(view_ = session_.view());
  token_.renew();
  beginResetModel();
  view_ = session_.view();
  if (view_ && (view_->dataset.sources.empty() || (layout_ == Layout::as_used && !view_->has_columns()))) view_.reset();
  shown_.reset();
  filter_ = {};
  columns_.clear();
  if (view_) {
    const Source& train = view_->dataset.sources[0];
    columns_ = {{Field::line}};
    for (size_t i = 0; layout_ == Layout::as_read && i < train.table.columns.size(); ++i)
      columns_.push_back({Field::cell, i});
    if (layout_ == Layout::as_used)
      columns_.insert(columns_.end(), {{Field::text}, {Field::label}, {Field::doubt}, {Field::split}, {Field::tokens}});
    if (view_->writes() == Writes::continuations)
      std::erase_if(columns_, [](Column column) { return column.field == Field::label; });
    if (layout_ == Layout::as_used && train.dialogues && train.dialogues->rejected)
      columns_.insert(columns_.begin() + 3, {Field::rejected});
    if (layout_ == Layout::as_used && train.columns.pair) columns_.insert(columns_.begin() + 2, {Field::pair});
  }
  endResetModel();
  if (sort_column_ >= 0 || !search_.isEmpty()) arrange();
}

void RowsModel::set_filter(RowFilter filter) {
  filter_ = std::move(filter);
  arrange();
}

void RowsModel::set_search(const QString& text) {
  search_ = text;
  arrange();
}

void RowsModel::set_suspects(std::shared_ptr<const Suspects> suspects) { suspects_ = std::move(suspects); }

const Suspect* RowsModel::suspect_of(RowId id) const { return suspect_at(suspects_.get(), id); }

void RowsModel::sort(int column, Qt::SortOrder order) {
  sort_column_ = column;
  sort_order_ = order;
  arrange();
}

void RowsModel::arrange() {
  token_.renew();
  if (!view_) return;
  const auto sorted_by =
      sort_column_ >= 0 && sort_column_ < std::ssize(columns_) ? std::optional(columns_[sort_column_]) : std::nullopt;
  const auto sources = static_cast<uint32_t>(layout_ == Layout::as_read ? 1 : view_->dataset.sources.size());
  in_background(this,
                [this, view = view_, tokens = session_.tokens(), filter = filter_, token = token_, sorted_by, sources,
                 suspects = suspects_, search = unicode::lower(search_.toStdString()),
                 descending = sort_order_ == Qt::DescendingOrder]() -> Continuation {
                  std::vector<RowId> rows = filter.rows.value_or(std::vector<RowId>());
                  for (uint32_t source = 0; !filter.rows && source < sources; ++source) {
                    for (uint32_t row = 0; row < view->dataset.sources[source].table.rows(); ++row)
                      rows.push_back({source, row});
                  }
                  std::erase_if(rows, [&](RowId id) {
                    token.throw_if_cancelled();
                    if (id.source >= sources || id.row >= view->source(id).table.rows()) return true;
                    return (filter.test && !filter.test(*view, id)) ||
                           (!search.empty() && !mentions(*view, id, search));
                  });
                  if (sorted_by) {
                    std::vector<std::pair<SortKey, RowId>> keyed;
                    keyed.reserve(rows.size());
                    for (const RowId id : rows)
                      keyed.emplace_back(sort_key(*view, tokens, suspect_at(suspects.get(), id), id, *sorted_by), id);
                    std::sort(keyed.begin(), keyed.end());
                    for (size_t i = 0; i < rows.size(); ++i)
                      rows[descending ? rows.size() - 1 - i : i] = keyed[i].second;
                  }
                  return [this, token, shown = std::make_shared<const std::vector<RowId>>(std::move(rows))] {
                    if (token.is_cancelled()) return;
                    beginResetModel();
                    shown_ = shown;
                    endResetModel();
                  };
                });
}

RowId RowsModel::row_at(int row) const {
  if (shown_) return shown_->at(row);
  const auto trained = static_cast<int>(view_->dataset.sources[0].table.rows());
  return row < trained ? RowId{0, static_cast<uint32_t>(row)} : RowId{1, static_cast<uint32_t>(row - trained)};
}

int RowsModel::place_of(RowId id) const {
  if (!view_) return -1;
  const auto trained = static_cast<int64_t>(view_->dataset.sources[0].table.rows());
  const int64_t place = shown_ ? std::ranges::find(*shown_, id) - shown_->begin() : id.source * trained + id.row;
  return place < rowCount() ? static_cast<int>(place) : -1;
}

int RowsModel::rowCount(const QModelIndex& parent) const {
  if (!view_ || parent.isValid()) return 0;
  const std::vector<Source>& sources = view_->dataset.sources;
  const size_t more = layout_ == Layout::as_used && sources.size() > 1 ? sources[1].table.rows() : 0;
  return static_cast<int>(shown_ ? shown_->size() : sources[0].table.rows() + more);
}

int RowsModel::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QString RowsModel::text_of(RowId id, Column column, size_t limit) const {
  const Source& source = view_->source(id);
  const auto& counts = session_.tokens().counts;
  const Suspect* suspect = suspect_at(suspects_.get(), id);
  switch (column.field) {
    case Field::cell: return qt(excerpt(source.table.cell(id.row, column.in_table), limit));
    case Field::line: return QString::number(source.table.line(id.row));
    case Field::text: return qt(excerpt(source.text(id.row), limit));
    case Field::pair: return qt(excerpt(source.pair(id.row).value_or(""), limit));
    case Field::label: return qt(excerpt(view_->label_of(id), limit));
    case Field::rejected: return qt(excerpt(rejected_answer(*view_, id), limit));
    case Field::tokens: return counts ? number(counts->at(id.source).lengths[id.row]) : QString();
    case Field::doubt: return suspect != nullptr ? suspect->doubt_text() : QString();
    case Field::split: break;
  }
  if (source.is_dropped(id.row)) return tr("dropped");
  if (!view_->ref(id)) return tr("not used");
  if (source.by_model.contains(id.row)) return tr("training, model-labelled");
  return view_->is_held_out(id) ? tr("validation") : tr("training");
}

QVariant RowsModel::data(const QModelIndex& index, int role) const {
  const RowId id = row_at(index.row());
  const Column column = columns_.at(index.column());
  if (role == spans_role) {
    const auto spans = inspector_kind_of(view_.get()).spans;
    const std::optional<RowRef> ref = spans != nullptr && column.field == Field::text ? view_->ref(id) : std::nullopt;
    if (!ref) return {};
    const Task& task = *view_->dataset.task;
    return QVariant::fromValue(SpannedCell{
        text_of(id, column, 1000),
        spans(task.given(view_->dataset.target(*ref)), session_.coloured_labels(), ShownSpan::Look::filled)});
  }
  if (role == copy_role) return text_of(id, column);
  if (role == Qt::DisplayRole) return text_of(id, column, 300).simplified();
  if (role == Qt::ToolTipRole && !is_figure(column.field)) return as_tooltip(text_of(id, column, 1500));
  if (role == Qt::TextAlignmentRole && is_figure(column.field)) return int{Qt::AlignRight | Qt::AlignVCenter};
  if (role != Qt::FontRole || layout_ == Layout::as_read || !view_->source(id).edited.contains(id.row)) return {};
  QFont font;
  font.setStrikeOut(view_->source(id).is_dropped(id.row));
  font.setItalic(column.field == Field::label && view_->source(id).by_model.contains(id.row));
  font.setBold(column.field == Field::label && !font.strikeOut() && !font.italic());
  return font;
}

QString RowsModel::name_of(Column column) const {
  const bool chats = view_->writes() == Writes::answers;
  const InspectorKind& kind = inspector_kind_of(view_.get());
  const auto own_or = [](const char* own, const QString& usual) { return own != nullptr ? translated(own) : usual; };
  const std::array names = {QString(),
                            tr("Line"),
                            tr("Split"),
                            own_or(kind.text_heading, chats ? tr("Prompt") : tr("Text")),
                            own_or(kind.pair_heading, chats ? tr("Input") : tr("Second text")),
                            own_or(kind.label_heading, chats ? tr("Answer") : tr("Label")),
                            tr("Tokens"),
                            tr("Doubt"),
                            tr("Rejected")};
  if (column.field != Field::cell) return names.at(static_cast<size_t>(column.field));
  const Source& train = view_->dataset.sources[0];
  const std::vector<size_t>& labels = train.columns.labels;
  Field use = std::count(labels.begin(), labels.end(), column.in_table) > 0 ? Field::label : Field::cell;
  if (!labels.empty() && column.in_table == train.columns.text) use = Field::text;
  if (column.in_table == train.columns.pair) use = Field::pair;
  if (train.dialogues && column.in_table == train.dialogues->rejected) use = Field::rejected;
  const QString name = qt(excerpt(train.table.columns[column.in_table]));
  const bool has_turns = use == Field::text && train.dialogues && train.dialogues->prompt_has_messages;
  const QString role = has_turns ? tr("Dialogue") : names.at(static_cast<size_t>(use));
  return role.isEmpty() || role.compare(name, Qt::CaseInsensitive) == 0 ? name : name + " · " + role;
}

QVariant RowsModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation == Qt::Vertical || section >= std::ssize(columns_)) return {};
  const Field field = columns_[section].field;
  if (role == Qt::ToolTipRole && field == Field::doubt) return tr("How sure the audit is that the label is wrong");
  if (role == Qt::TextAlignmentRole && is_figure(field)) return int{Qt::AlignRight | Qt::AlignVCenter};
  return role == Qt::DisplayRole ? name_of(columns_[section]) : QVariant();
}

}  // namespace fettle::ui
