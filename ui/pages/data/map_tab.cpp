#include "ui/pages/data/map_tab.h"

#include "core/base/text.h"
#include "ui/models/format.h"
#include "ui/pages/data/preparation_card.h"
#include "ui/widgets/kept_values.h"
#include "ui/widgets/task_progress.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

QString in_one_line(std::string_view text, size_t limit = 300) { return qt(excerpt(text, limit)).simplified(); }

}  // namespace

MapTab::MapTab(Draft& draft, DataSession& session, LabelAudit& audit, Labelling& labelling)
    : session_(session),
      audit_(audit),
      labelling_(labelling),
      preparing_(new PreparationCard(draft, labelling.vectors, &labelling.map)),
      selection_(new MapSelection(session)) {
  QVBoxLayout* inside = column(this);
  for (QWidget* state : {preparing_, working_}) inside->addWidget(state, 1);
  QHBoxLayout* both = row(working_, "pad");
  add_map(add_card(both, {}, 8));
  QVBoxLayout* side = add_card(both, {}, 5);
  side->addWidget(legend_side_ = make_legend());
  side->addWidget(selection_);
  for (QWidget* card : {view_->parentWidget(), side->parentWidget()})
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  choose({});

  connect(selection_, &MapSelection::cleared, this, [this] { choose({}); });
  connect(selection_, &MapSelection::similar_wanted, this, &MapTab::find_similar);
  connect(selection_, &MapSelection::filter_wanted, this, &MapTab::filter_wanted);
  connect(&session, &DataSession::view_changed, this, [this](bool same_tables) {
    if (!same_tables) similar_to_.reset();
    refresh();
  });
  connect(&labelling.vectors, &TextVectors::state_changed, this, &MapTab::refresh);
  connect(&labelling.map, &DataMap::state_changed, this, &MapTab::refresh);
  connect(&labelling.guesses, &LiveGuesses::changed, this, &MapTab::recolour);
  connect(&audit, &LabelAudit::changed, this, &MapTab::recolour);
  connect(&theme(), &Theme::changed, this, &MapTab::fill_legend);
  refresh();
}

void MapTab::add_map(QBoxLayout* card) {
  colouring_->setObjectName("colouring");
  colouring_->setAccessibleName(tr("Colour by"));
  colouring_->addItems({tr("Label"), tr("Prediction"), tr("Suspicion")});
  keep_value(colouring_, "map/colouring");
  hovered_text_->setObjectName("hovered_text");
  hovered_facts_->setObjectName("hovered_facts");
  QPushButton* all = button(tr("Whole map"), "whole_map", "quiet");
  QVBoxLayout* words = column(nullptr, nullptr);
  words->addWidget(hovered_text_);
  words->addWidget(hovered_facts_);
  QHBoxLayout* bottom = row();
  bottom->addLayout(words, 1);
  bottom->addWidget(all);
  card->addWidget(view_, 1);
  card->addLayout(bottom);
  describe(-1);
  connect(all, &QPushButton::clicked, view_, &MapView::show_all);
  connect(colouring_, &QComboBox::currentIndexChanged, this, &MapTab::refresh);
  connect(view_, &MapView::hovered, this, &MapTab::describe);
  connect(view_, &MapView::chosen, this, [this](std::vector<int64_t> points, bool adds) {
    if (adds) points.insert(points.end(), chosen_.begin(), chosen_.end());
    std::sort(points.begin(), points.end());
    points.erase(std::unique(points.begin(), points.end()), points.end());
    choose(std::move(points));
  });
}

QWidget* MapTab::make_legend() {
  legend_->setObjectName("map_legend");
  legend_->setAccessibleName(tr("Colours"));
  legend_->setUniformItemSizes(true);
  legend_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  legend_->setTextElideMode(Qt::ElideMiddle);
  auto* progress = new TaskProgress;
  progress->follow(audit_.job());
  QHBoxLayout* top = row();
  top->addWidget(label(tr("Colour by"), "heading"));
  top->addWidget(colouring_, 1);
  auto* side = new QWidget;
  QVBoxLayout* inside = column(side);
  inside->addLayout(top);
  for (QWidget* part : std::initializer_list<QWidget*>{legend_note_, start_audit_, progress}) inside->addWidget(part);
  inside->addWidget(legend_, 1);
  connect(start_audit_, &QPushButton::clicked, this, [this] { audit_.start(LabelAudit::Depth::quick); });
  connect(legend_, &QListWidget::itemClicked, this, &MapTab::choose_group);
  connect(legend_, &QListWidget::itemActivated, this, &MapTab::choose_group);
  return side;
}

void MapTab::showEvent(QShowEvent* /*event*/) { refresh(); }

void MapTab::hideEvent(QHideEvent* /*event*/) { labelling_.guesses.set_wanted(this, false); }

void MapTab::refresh() {
  if (isVisible()) labelling_.map.prepare();
  labelling_.guesses.set_wanted(this, isVisible() && colouring() == Colouring::prediction);
  if (points_ && points_ != labelling_.map.points()) {
    choose({});
    view_->show_points(nullptr, nullptr);
    points_.reset();
    colours_.reset();
  }
  preparing_->setVisible(!points_);
  working_->setVisible(points_ != nullptr);
  recolour();
}

void MapTab::recolour() {
  colouring_token_.renew();
  if (!isVisible() || !labelling_.map.points() || !session_.view()) return;
  const auto colour = [this, by = colouring(), view = session_.view(), points = labelling_.map.points(),
                       guesses = labelling_.guesses.latest(), suspects = audit_.suspects(),
                       token = colouring_token_]() -> Continuation {
    const auto make = [&] {
      if (by == Colouring::prediction) return MapColours::by_prediction(guesses.get(), *points);
      return by == Colouring::doubt ? MapColours::by_doubt(suspects.get(), *points)
                                    : MapColours::by_label(*view, *points);
    };
    return [this, token, points, colours = std::make_shared<const MapColours>(make())] {
      if (token.is_cancelled()) return;
      points_ = points;
      colours_ = colours;
      view_->show_points(points, colours);
      fill_legend();
      preparing_->hide();
      working_->show();
      if (similar_to_) find_similar(*similar_to_);
    };
  };
  in_background(this, colour);
}

void MapTab::fill_legend() {
  if (!colours_) return;
  legend_->clear();
  for (size_t i = 0; i < colours_->groups.size(); ++i) {
    const MapColours::Group& group = colours_->groups[i];
    if (group.count == 0) continue;
    auto* item = new QListWidgetItem(Theme::dot(colour_of(group)),
                                     group.name + " · " + number(static_cast<double>(group.count)), legend_);
    item->setData(Qt::UserRole, static_cast<int>(i));
  }
  const bool lacks_audit = colouring() == Colouring::doubt && !audit_.suspects();
  QString note;
  if (lacks_audit)
    note = audit_.errors().empty() ? tr("An audit finds the labels that are probably wrong.")
                                   : message_of(audit_.errors()[0]);
  if (colouring() == Colouring::prediction) {
    note = can_be_labelled(session_.view().get())
               ? tr("The guesses of a quick classifier, fitted to the labels so far.")
               : tr("There are guesses only where each text has one class.");
  }
  legend_note_->setText(note);
  legend_note_->setVisible(!note.isEmpty());
  start_audit_->setVisible(lacks_audit && !audit_.job().is_busy());
  start_audit_->setEnabled(session_.view() && session_.view()->whole);
}

void MapTab::describe(int64_t point) {
  if (point < 0 || !session_.view() || !colours_) {
    hovered_text_->setText(tr("Point at a text to read it. Draw around texts to choose them."));
    return hovered_facts_->setText(tr("The wheel zooms, and dragging with Shift or the right button moves the map."));
  }
  const DataView& view = *session_.view();
  const RowId id = row_of_point(view, point);
  const Source& source = view.source(id);
  const std::optional<std::string_view> pair = source.pair(id.row);
  hovered_text_->setText(in_one_line(source.text(id.row)) + (pair ? " | " + in_one_line(*pair) : QString()));
  const QString given = in_one_line(view.label_of(id), 100);
  QStringList facts = {given.isEmpty() ? tr("No label") : given};
  if (source.by_model.contains(id.row)) facts << tr("model-labelled");
  if (source.is_dropped(id.row)) facts << tr("dropped");
  const QString group = colours_->groups[colours_->group_of[point]].name;
  if (colouring() != Colouring::label) facts << (colouring() == Colouring::doubt ? group : tr("Guess: %1").arg(group));
  facts << tr("%1, line %2")
               .arg(qt(source.table.file_of(id.row).filename().string()), QString::number(source.table.line(id.row)));
  hovered_facts_->setText(facts.join(" · "));
}

void MapTab::choose_group(const QListWidgetItem* item) {
  if (!colours_) return;
  const int group = item->data(Qt::UserRole).toInt();
  std::vector<int64_t> points;
  for (int64_t point = 0; point < std::ssize(colours_->group_of); ++point) {
    if (colours_->group_of[point] == group) points.push_back(point);
  }
  choose(std::move(points), colours_->groups[group].name);
}

void MapTab::choose(std::vector<int64_t> points, const QString& name, int64_t origin) {
  similar_token_.renew();
  chosen_ = std::move(points);
  view_->set_selection(chosen_, origin);
  if (isAncestorOf(window()->focusWidget())) view_->setFocus();  // Its widget may be about to be hidden.
  legend_side_->setVisible(chosen_.empty());
  selection_->setVisible(!chosen_.empty());
  std::vector<RowId> rows;
  rows.reserve(chosen_.size());
  for (const int64_t point : chosen_) rows.push_back(row_of_point(*session_.view(), point));
  selection_->show_rows(
      {name.isEmpty() ? tr("Chosen on the map: %1").arg(number(static_cast<double>(rows.size()))) : name, rows});
}

void MapTab::find_similar(RowId id) {
  static constexpr int64_t count = 30;
  similar_to_ = id;
  if (!points_ || !labelling_.vectors.all()) return;
  similar_to_.reset();
  similar_token_.renew();
  const auto search = [this, vectors = labelling_.vectors.all(), origin = point_of(*session_.view(), id),
                       name = tr("Like “%1”").arg(in_one_line(session_.view()->source(id).text(id.row), 100)),
                       token = similar_token_]() -> Continuation {
    std::vector<int64_t> points = {origin};
    for (const Neighbour neighbour : most_similar(*vectors, origin, count)) points.push_back(neighbour.row);
    return [this, token, points, name, origin] {
      if (!token.is_cancelled()) choose(points, name, origin);
    };
  };
  in_background(this, search);
}

}  // namespace fettle::ui
