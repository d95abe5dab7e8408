#include "ui/pages/data/welcome.h"

#include <QLineEdit>
#include <QListWidget>
#include <QMenu>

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
  // Under the button's text, past its border.
  line->setContentsMargins(theme().size("page") + theme().size("tight") + 1, 0, 0, 0);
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

}  // namespace

void ask_for_data(QWidget* parent, const std::function<void(const QString&)>& then) {
  ask_for_path(parent, PathKind::file,
               Welcome::tr("Tables and configs") +
                   " (*.csv *.tsv *.txt *.xlsx *.json *.jsonl *.parquet *.conll *.conllu *.iob *.iob2 *.bio *.gz "
                   "*.yaml *.yml *.sh);;" +
                   Welcome::tr("All files") + " (*)",
               then);
}

Welcome::Welcome(RunList& runs) {
  QVBoxLayout* inside = column(this, "pad");
  inside->addWidget(make_drop_zone(), 1);
  QHBoxLayout* below = row(nullptr, "pad");
  inside->addLayout(below);
  add_templates(add_card(below, tr("Start from a template"), 5));

  auto* recent = new QListView;
  recent->setObjectName("recent");
  recent->setAccessibleName(tr("Recent runs"));
  recent->setModel(&runs);
  recent->setModelColumn(RunList::brief);
  recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  recent->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  QVBoxLayout* card = add_card(below, tr("Recent runs"), 2);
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
  QPushButton* example = button(tr("Try the example"), "example");
  QPushButton* others = button(tr("Other examples"), "other_examples");
  const std::vector<std::tuple<const char*, const char*, QString>> examples = {
      {"chat_example", "chat", tr("Chat")},
      {"entities_example", "entities", tr("Entities")},
      {"labelling_example", "labelling", tr("Labelling")},
      {"search_example", "search", tr("Search")},
      {"preference_example", "preference", tr("Preferences")},
  };
  others->setMenu(new QMenu(others));
  for (const auto& [name, config, text] : examples) {
    const QString path = shipped(QString("example/%1.json").arg(config));
    others->menu()->addAction(text, this, [open, path] { open(path); })->setObjectName(name);
  }
  auto* hub = new QLineEdit;
  hub->setObjectName("hub_dataset");
  hub->setPlaceholderText(tr("Hub dataset: owner/name"));
  hub->setAccessibleName(hub->placeholderText());
  hub->setFixedWidth(theme().size("sidebar"));
  connect(choose, &QPushButton::clicked, this, [this, open] { ask_for_data(this, open); });
  connect(folder, &QPushButton::clicked, this, [this, open] { ask_for_path(this, PathKind::folder, {}, open); });
  connect(example, &QPushButton::clicked, this, [open] { open(shipped("example/config.json")); });
  connect(hub, &QLineEdit::returnPressed, this,
          [open, hub] { open("hf://datasets/" + hub->text().trimmed().section("datasets/", -1)); });
  QHBoxLayout* buttons = row();
  buttons->addStretch();
  for (QWidget* way : std::initializer_list<QWidget*>{choose, folder, example, others, hub}) buttons->addWidget(way);
  buttons->addStretch();

  QFrame* zone = frame("drop");
  QVBoxLayout* inside = column(zone, "pad", "pad");
  inside->addStretch();
  inside->addWidget(new IconView(Theme::icon("table"), 48), 0, Qt::AlignCenter);
  inside->addWidget(label(tr("Drop a file here"), "title"), 0, Qt::AlignCenter);
  inside->addWidget(
      label(tr("CSV, Excel, JSON, Parquet or CoNLL; or a DeepSpeed or Accelerate config to import."), "muted"), 0,
      Qt::AlignCenter);
  inside->addLayout(buttons);
  inside->addStretch();
  return zone;
}

void Welcome::add_templates(QBoxLayout* parent) {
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
  auto* grid = new QGridLayout;
  grid->setSpacing(theme().size("tight"));
  parent->addLayout(grid);
  for (int place = 0; const auto& entry : templates) {
    QPushButton* take = button(entry.second, qPrintable(entry.first), "quiet");
    take->setProperty("leads", true);
    take->setCheckable(true);
    take->setAutoExclusive(true);
    take->setIcon(Theme::icon("right"));
    connect(take, &QPushButton::clicked, this,
            [this, name = entry.first] { Q_EMIT path_chosen(shipped("templates/" + name + ".json")); });
    QVBoxLayout* both = column(nullptr, nullptr);
    both->addWidget(take);
    both->addWidget(template_settings(entry.first));
    grid->addLayout(both, place / 2, place % 2);
    grid->setColumnStretch(place++ % 2, 1);
  }
}

}  // namespace fettle::ui
