#include "ui/pages/data/welcome.h"

#include <QLineEdit>
#include <QListWidget>
#include <QTabWidget>

#include "core/base/environment.h"
#include "core/config/config.h"
#include "ui/models/background.h"
#include "ui/models/format.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

QString shipped(const QString& name) { return qt(sibling_program("../share/fettle").string()) + '/' + name; }

/// Fills itself in from the template's file.
QLabel* template_settings(const QString& name) {
  QLabel* line = new ElidedLabel("caption");
  line->setObjectName(name + "_settings");
  in_background(line, [line, file = shipped("templates/" + name + ".json")]() -> Continuation {
    const Config config = Config::load(file.toStdString());
    Json given = Json::object();
    for (const OptionSpec* option : all_options()) {
      if (config.is_given(*option)) given[option->key] = config.value(*option);
    }
    given[options::model_name.key] = fs::path(config[options::model_name]).filename().string();
    return [line, given] {
      line->setText(settings_text(given));
      line->setToolTip(as_tooltip(line->text()));
    };
  });
  return line;
}

/// A button of two lines. Its place is the next in a grid of two columns.
QPushButton* add_tile(QGridLayout* grid, const QString& name, const QString& title, QLabel* detail) {
  QPushButton* tile = button({}, qPrintable(name), "tile");
  tile->setAccessibleName(title);
  tile->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  QLabel* heading = new ElidedLabel;
  heading->setText(title);
  QVBoxLayout* lines = column(nullptr, nullptr);
  lines->addStretch();
  lines->addWidget(heading);
  lines->addWidget(detail);
  lines->addStretch();
  QHBoxLayout* inside = row(tile);
  inside->setContentsMargins(theme().size("pad"), 0, theme().size("pad"), 0);
  inside->addLayout(lines, 1);
  inside->addWidget(new IconView(Theme::icon("right")));
  grid->addWidget(tile, grid->count() / 2, grid->count() % 2);
  return tile;
}

QGridLayout* add_tile_tab(QTabWidget* tabs, const QString& title, const QString& explanation) {
  auto* tab = new QWidget;
  tabs->addTab(tab, title);
  QVBoxLayout* inside = column(tab);
  inside->addSpacing(theme().size("gap"));
  inside->addWidget(paragraph(explanation));
  auto* grid = new QGridLayout;
  grid->setSpacing(theme().size("gap"));
  for (const int side : {0, 1}) grid->setColumnStretch(side, 1);
  inside->addLayout(grid, 1);
  return grid;
}

}  // namespace

Welcome::Welcome(RunList& runs) {
  QVBoxLayout* inside = column(this, "pad");
  inside->addWidget(make_drop_zone(), 1);
  QHBoxLayout* below = row(nullptr, "pad");
  inside->addLayout(below);
  auto* starts = new QTabWidget;
  starts->setObjectName("starts");
  below->addWidget(starts, 3);
  add_examples(add_tile_tab(starts, tr("What Fettle can do"),
                            tr("Each opens a small example, which you can train on a laptop.")));
  add_templates(
      add_tile_tab(starts, tr("Templates"), tr("Each fills in a model and settings for a file of your own.")));

  auto* recent = new QListView;
  recent->setObjectName("recent");
  recent->setAccessibleName(tr("Recent runs"));
  recent->setModel(&runs);
  recent->setModelColumn(RunList::brief);
  recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  recent->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  QVBoxLayout* card = add_card(below, tr("Recent runs"), 1);
  card->addWidget(recent, 1);
  card->parentWidget()->hide();
  connect(&runs, &RunList::scanned, card, [card, &runs] { card->parentWidget()->setVisible(!runs.entries().empty()); });
  for (const auto signal : {&QListView::clicked, &QListView::activated})
    connect(recent, signal, this,
            [this](const QModelIndex& index) { Q_EMIT path_chosen(index.data(RunList::path_role).toString()); });
}

QWidget* Welcome::make_drop_zone() {
  const auto open = [this](const QString& path) { Q_EMIT path_chosen(path); };
  QPushButton* choose = button(tr("Choose a file…"), "choose_file", "primary");
  QPushButton* folder = button(tr("Choose a folder…"), "choose_folder");
  auto* hub = new QLineEdit;
  hub->setObjectName("hub_dataset");
  hub->setPlaceholderText(tr("Hub dataset: owner/name"));
  hub->setAccessibleName(hub->placeholderText());
  hub->setFixedWidth(theme().size("sidebar"));
  connect(choose, &QPushButton::clicked, this, [this, open] { ask_for_data(this, open); });
  connect(folder, &QPushButton::clicked, this, [this, open] { ask_for_path(this, PathKind::folder, {}, open); });
  connect(hub, &QLineEdit::returnPressed, this,
          [open, hub] { open("hf://datasets/" + hub->text().trimmed().section("datasets/", -1)); });
  QHBoxLayout* buttons = row();
  buttons->addStretch();
  for (QWidget* way : std::initializer_list<QWidget*>{choose, folder, hub}) buttons->addWidget(way);
  buttons->addStretch();

  QHBoxLayout* title = row();
  title->addStretch();
  title->addWidget(new IconView(Theme::icon("table"), theme().size("control")));
  title->addWidget(label(tr("Drop a file here"), "title"));
  title->addStretch();

  QFrame* zone = frame("drop");
  QVBoxLayout* inside = column(zone, "pad", "pad");
  inside->addStretch();
  inside->addLayout(title);
  inside->addWidget(
      label(tr("CSV, Excel, JSON, Parquet or CoNLL; or a DeepSpeed or Accelerate config to import."), "muted"), 0,
      Qt::AlignCenter);
  inside->addLayout(buttons);
  inside->addStretch();
  return zone;
}

void Welcome::add_examples(QGridLayout* grid) {
  // The config's name, what it trains a model to do, and a case of that.
  const std::vector<std::array<QString, 3>> examples = {
      {"config", tr("Sort texts into classes"), tr("“I was charged twice” → billing")},
      {"several-labels", tr("Give a text several labels"), tr("“Cheap, but it came late” → price, delivery")},
      {"scores", tr("Predict a score"), tr("“Sturdy, with one loose thread” → 4 stars")},
      {"entities", tr("Find names, places and other entities"), tr("“This is Marta from Leeds” → person, place")},
      {"search", tr("Search your own documents"), tr("A question → the article that answers it")},
      {"reranking", tr("Rerank search results"), tr("A question and some articles → the best first")},
      {"chat", tr("Teach a chat model your answers"), tr("A customer's message → a reply in your style")},
      {"preference", tr("Steer a chat model by preferences"), tr("Better and worse replies → replies like the better")},
      {"plain-text", tr("Adapt a language model to your texts"), tr("Help articles → a model that writes like them")},
      {"labelling", tr("Label a pile of texts quickly"), tr("You label a few → Fettle guesses the rest")}};
  for (const auto& [name, title, sample] : examples) {
    QLabel* detail = new ElidedLabel("caption");
    detail->setText(sample);
    QPushButton* tile = add_tile(grid, name + "_example", title, detail);
    tile->setAccessibleDescription(sample);
    connect(tile, &QPushButton::clicked, this,
            [this, path = shipped("example/" + name + ".json")] { Q_EMIT path_chosen(path); });
  }
}

void Welcome::add_templates(QGridLayout* grid) {
  const std::vector<std::pair<QString, QString>> templates = {
      {"few-labels", tr("A few labels or none, and a pile of texts")},
      {"many-classes", tr("Many classes: intents or topics")},
      {"several-labels", tr("Several labels per text, or annotators' votes")},
      {"reviews", tr("Reviews, as accurately as possible")},
      {"long-documents", tr("Long documents on small cards")},
      {"label-columns", tr("Hundreds of label columns")},
      {"search", tr("Search over your own documents")},
      {"entities", tr("Names, products or personal data in texts")},
      {"assistant", tr("Dialogues or instructions")},
      {"preferences", tr("Better and worse answers")}};
  for (const auto& [name, title] : templates) {
    QPushButton* tile = add_tile(grid, name, title, template_settings(name));
    tile->setCheckable(true);
    tile->setAutoExclusive(true);
    connect(tile, &QPushButton::clicked, this,
            [this, path = shipped("templates/" + name + ".json")] { Q_EMIT path_chosen(path); });
  }
}

}  // namespace fettle::ui
