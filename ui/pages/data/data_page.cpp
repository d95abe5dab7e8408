#include "ui/pages/data/data_page.h"

#include "core/base/text.h"
#include "ui/models/format.h"
#include "ui/models/label_guesses.h"
#include "ui/pages/data/reading_choices.h"
#include "ui/pages/data/split_box.h"
#include "ui/pages/data/welcome.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/kept_sizes.h"
#include "ui/widgets/option_form.h"
#include "ui/widgets/tables.h"

namespace fettle::ui {
namespace {

constexpr const char* new_column = "new";

Json references(const Table& table, const std::vector<size_t>& columns) {
  Json list = Json::array();
  for (const size_t column : columns) list.push_back(column_reference(table, column));
  return list.size() == 1 ? list[0] : list;
}

/// Selects `value`, or nothing where it is not on offer.
void select(QComboBox* box, const Json& value) { box->setCurrentIndex(box->findData(qt(to_text(value)))); }

QString caption_of(const OptionSpec& option, const Draft& draft) {
  if (draft.searches() && &option == &options::text_column) return DataPage::tr("Query");
  if (draft.searches() && &option == &options::label_columns) return DataPage::tr("Passages");
  if (draft.writes() != Writes::answers) return translated(option.label);
  if (&option == &options::text_column) return DataPage::tr("Prompt or messages");
  if (&option == &options::pair_column) return DataPage::tr("Input after the prompt");
  return &option == &options::label_columns ? DataPage::tr("Answer") : translated(option.label);
}

}  // namespace

DataPage::DataPage(Draft& draft, DataSession& session, RunList& runs)
    : draft_(draft),
      session_(session),
      rows_(session, RowsModel::Layout::as_read),
      empty_(new Welcome(runs)),
      text_(column_box(options::text_column)),
      pair_(column_box(options::pair_column)),
      labels_(column_box(options::label_columns)),
      table_(table_view(&rows_, "rows", tr("Rows"))) {
  QVBoxLayout* page =
      page_column(this, tr("Data"),
                  tr("A table with a text and its label, or a dialogue, on each row. Fettle only ever reads it."));
  page->addWidget(empty_, 1);
  page->addWidget(filled_, 1);
  QVBoxLayout* filled = column(filled_, "pad");
  QVBoxLayout* choices = add_card(filled);
  add_choices(choices);
  add_reading(choices);
  choices->addWidget(new ReadingChoices(draft, session));
  choices->addWidget(new FindingsView(draft, [&draft] {
    Findings found = findings_of_step(draft, Step::data);
    std::erase_if(found, [](const Finding& finding) { return !finding.alternatives.empty(); });
    return found;
  }));
  table_->setMinimumHeight(theme().size("field") * 3 / 4);
  keep_sizes(table_->horizontalHeader(), "rows");
  add_card(filled, {}, 1)->addWidget(table_);
  const Options own = {&options::train,        &options::text_column, &options::pair_column, &options::label_columns,
                       &options::task,         &options::validation,  &options::separator,   &options::quoting,
                       &options::header,       &options::encoding,    &options::test,        &options::sheet,
                       &options::group_column, &options::time_column};
  add_option_forms(filled, draft, "data.", {}, own, ShowFindings::no);

  connect(static_cast<Welcome*>(empty_), &Welcome::path_chosen, this, &DataPage::path_chosen);
  connect(&session, &DataSession::progressed, this, &DataPage::refresh);
  connect(&session, &DataSession::view_changed, this, &DataPage::fill_column_boxes);
  connect(&rows_, &RowsModel::modelReset, this, &DataPage::fit_table);
  refresh();
  fit_table();
}

void DataPage::add_choices(QBoxLayout* parent) {
  summary_->setObjectName("data_summary");
  QVBoxLayout* names = column(nullptr, "tight");
  names->addWidget(file_name_);
  names->addWidget(summary_);
  QPushButton* change = button(tr("Another file…"), "change_file");
  connect(change, &QPushButton::clicked, this,
          [this] { ask_for_data(this, [this](const QString& path) { Q_EMIT path_chosen(path); }); });
  QPushButton* close = icon_button("close", tr("Start over"));
  connect(close, &QPushButton::clicked, this, &DataPage::start_over_wanted);
  QHBoxLayout* top = row();
  top->addLayout(names, 1);
  connect(label_texts_, &QPushButton::clicked, this, &DataPage::labelling_wanted);
  connect(add_pool_, &QPushButton::clicked, this, [this] {
    if (draft_.config().has(options::pool)) return draft_.set(options::pool, nullptr);
    ask_for_data(this, [this](const QString& path) { draft_.set(options::pool, path.toStdString()); });
  });
  connect(as_plain_text_, &QPushButton::clicked, this, [this] { draft_.set(options::task, "language_modeling"); });
  top->addWidget(label_texts_);
  top->addWidget(as_plain_text_);
  top->addWidget(add_pool_);
  top->addWidget(change);
  top->addWidget(close);
  parent->addLayout(top);

  QHBoxLayout* fields = row(nullptr, "pad");
  for (QWidget* control : std::initializer_list<QWidget*>{text_, pair_, labels_, option_control(draft_, options::task),
                                                          option_control(draft_, options::validation),
                                                          option_control(draft_, options::test)}) {
    control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const OptionSpec& option = *find_option(control->objectName().toStdString());
    auto* field = new QWidget;
    field->setLayout(captioned(translated(option.label), control));
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    fields->addWidget(field, 1);
    show_if_used(draft_, option, field);
    connect(&draft_, &Draft::automatic_values_changed, field, [this, field, control, &option] {
      control->setAccessibleName(caption_of(option, draft_));
      field->findChild<QLabel*>({}, Qt::FindDirectChildrenOnly)->setText(control->accessibleName());
    });
  }
  parent->addLayout(fields);
}

/// A field is disabled for a format that has no such thing.
void DataPage::add_reading(QBoxLayout* parent) {
  QHBoxLayout* fields = row(nullptr, "pad");
  for (const OptionSpec* option : std::initializer_list<const OptionSpec*>{
           &options::separator, &options::quoting, &options::header, &options::encoding, &options::sheet}) {
    QWidget* control = option_control(draft_, *option);
    control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    fields->addLayout(captioned(translated(option->label), control), 1);
    connect(&session_, &DataSession::view_changed, control, [this, control, option] {
      const auto& view = session_.view();
      const bool read = view && !view->dataset.sources.empty();
      const Json reading = read ? view->dataset.sources[0].table.reading : Json::object();
      const char* key = option->key + std::string_view("data.").size();
      control->setEnabled(!read || reading.contains(key) || draft_.config().has(*option));
    });
  }
  fields->addLayout(captioned(tr("Split by"), new SplitBox(draft_, session_)), 1);
  parent->addLayout(fields);
}

QComboBox* DataPage::column_box(const OptionSpec& option) {
  auto* box = new QComboBox;
  box->setObjectName(option.key);
  box->setToolTip(as_tooltip(in_words(option.help)));
  connect(box, &QComboBox::activated, this, [this, box, &option] {
    if (box->currentData() == new_column) return Q_EMIT label_column_wanted();
    const auto chosen = [](const QComboBox* from) {
      return from->currentIndex() < 0 ? Json() : try_parse_json(from->currentData().toString().toStdString());
    };
    // A second text is detected only together with the first, so both are fixed once either is chosen.
    Json change = {{option.key, chosen(box)}};
    if (box != labels_) change = {{options::text_column.key, chosen(text_)}, {options::pair_column.key, chosen(pair_)}};
    draft_.apply(change);
  });
  return box;
}

void DataPage::refresh() {
  const auto file = draft_.config().find(options::train);
  empty_->setVisible(!file);
  filled_->setVisible(file.has_value());
  file_name_->setText(qt(fs::path(file.value_or("")).filename().string()));
  if (const auto pool = draft_.config().find(options::pool))
    file_name_->setText(file_name_->text() + " + " + qt(fs::path(*pool).filename().string()));
  file_name_->setToolTip(as_tooltip(qt(file.value_or(""))));
  if (!session_.view()) show_labelling(nullptr);
  if (session_.is_reading()) return summary_->setText(tr("Reading…"));

  const DataView* view = session_.view().get();
  show_labelling(view);
  const auto count = [](size_t value) { return number(static_cast<double>(value)); };
  if (view == nullptr || view->dataset.sources.empty()) return summary_->setText(tr("The file could not be read"));
  const Dataset& dataset = view->dataset;
  if (!view->whole) return summary_->setText(tr("Rows: %1").arg(count(dataset.sources[0].table.rows())));

  summary_->setText(tr("%1 rows to train on, %2 to validate with")
                        .arg(count(dataset.train.size()), count(dataset.validation.size())) +
                    (dataset.test ? tr(", %1 to test on").arg(count(dataset.test->validation.size())) : QString()) +
                    " · " +
                    translated(dataset.task->traits().outline).replace("%1", count(dataset.task->labels().size())));
}

void DataPage::show_labelling(const DataView* view) {
  const auto pool = draft_.config().find(options::pool);
  const bool suits = can_be_labelled(view);
  const auto has_unlabelled = [](const Source& train) {
    const auto dropped = std::ranges::count_if(train.edited, [](const auto& edit) { return edit.second.is_null(); });
    return train.rows.size() + train.table.long_rows.size() + dropped < train.table.rows();
  };
  label_texts_->setVisible(lacks_label_column(view) || (suits && has_unlabelled(view->dataset.sources[0])));
  as_plain_text_->setVisible(lacks_label_column(view));
  add_pool_->setVisible(suits || pool);
  add_pool_->setText(pool ? tr("Remove the unlabelled texts") : tr("Add unlabelled texts…"));
  add_pool_->setToolTip(pool ? as_tooltip(qt(*pool)) : QString());
}

void DataPage::fill_column_boxes() {
  for (QComboBox* box : {text_, pair_, labels_}) box->clear();
  if (!session_.view() || session_.view()->dataset.sources.empty()) return;
  const Source& train = session_.view()->dataset.sources[0];
  const Table& table = train.table;
  const Columns* columns = train.columns.labels.empty() ? nullptr : &train.columns;
  const auto offer = [&](QComboBox* box, const QString& text, const std::vector<size_t>& columns) {
    box->addItem(text, qt(to_text(references(table, columns))));
  };
  pair_->addItem(tr("None"), "null");
  std::vector<size_t> others;
  for (size_t column = 0; column < table.columns.size(); ++column) {
    for (QComboBox* box : {text_, pair_, labels_}) offer(box, qt(excerpt(table.columns[column])), {column});
    if (columns != nullptr && column != columns->text && column != columns->pair) others.push_back(column);
  }
  Config chosen = draft_.config();
  if (columns != nullptr) {
    if (others.size() > 1 && draft_.writes() == Writes::nothing)
      offer(labels_, tr("All %1 other columns").arg(others.size()), others);
    if (const std::vector<size_t>& own = columns->labels; train.dialogues && train.dialogues->rejected) {
      for (const std::vector<size_t>& order : {own, {own[1], own[0]}})
        offer(labels_, tr("%1 over %2").arg(qt(excerpt(table.columns[order[0]])), qt(excerpt(table.columns[order[1]]))),
              order);
    } else if (own.size() > 1 && own != others) {
      offer(labels_, tr("%1 columns").arg(own.size()), own);
    }
    record_columns(table, *columns, chosen);
  }
  if (draft_.writes() == Writes::nothing && session_.edits().edits()->column.empty())
    labels_->addItem(tr("A new, empty column"), new_column);
  select(text_, chosen.value(options::text_column));
  select(pair_, chosen.value(options::pair_column));
  select(labels_, chosen.value(options::label_columns));
}

void DataPage::fit_table() {
  constexpr int few_columns = 6;
  if (rows_.columnCount() == 0) return;
  const Columns& columns = session_.view()->dataset.sources[0].columns;
  std::vector texts = {1 + static_cast<int>(columns.text), 1 + static_cast<int>(columns.pair.value_or(columns.text))};
  if ((draft_.writes() == Writes::answers || draft_.searches()) && !columns.labels.empty())
    texts.push_back(1 + static_cast<int>(columns.labels[0]));
  if (draft_.writes() == Writes::answers && columns.labels.size() > 1)
    texts.push_back(1 + static_cast<int>(columns.labels[1]));
  const bool few = rows_.columnCount() < few_columns;
  fit_columns(table_, few ? texts : std::vector<int>(), theme().size("field") * 6 / 5);
  for (const int text : few ? std::vector<int>() : texts) table_->setColumnWidth(text, 2 * theme().size("field"));
}

}  // namespace fettle::ui
