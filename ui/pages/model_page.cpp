#include "ui/pages/model_page.h"

#include <QHeaderView>

#include "core/hub/catalogue.h"
#include "ui/models/format.h"
#include "ui/widgets/context_menu.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/option_form.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/task_progress.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

struct FitMark {
  QString text;
  QIcon icon;
  QString detail;
};

FitMark mark_of(const Json& fit) {
  if (fit.is_null()) return {};
  const QString detail = ModelPage::tr("With examples of %1 tokens it needs %2 on each device, which can give %3.")
                             .arg(number(fit["length"].get<double>()), size_in_words(fit["memory_bytes_per_device"]),
                                  size_in_words(fit["memory_bytes_available"]));
  if (fit["fits"] == false) return {ModelPage::tr("No"), Theme::icon(Severity::error), detail};
  if (fit["quantization"] == "nf4") return {ModelPage::tr("In 4 bits"), Theme::icon(Severity::warning), detail};
  return {fit["tuning"] == "full" ? ModelPage::tr("Yes") : ModelPage::tr("With LoRA"),
          Theme::icon(RunStatus::completed), detail};
}

}  // namespace

ModelPage::ModelPage(Draft& draft, LiveCheck& check) : draft_(draft), check_(check) {
  QVBoxLayout* page = page_column(this, tr("Model"),
                                  tr("The pretrained model to start from. One from the Hub is downloaded only once."));
  QVBoxLayout* card = add_card(page);
  QPushButton* folder = button(tr("Choose a folder…"), "choose_model");
  QHBoxLayout* name = row();
  name->addWidget(option_control(draft, options::model_name), 1);
  name->addWidget(folder);
  card->addWidget(label(tr("Hub name or folder"), "caption"));
  card->addLayout(name);
  add_download(card, check);
  card->addWidget(new FindingsView(draft, [&draft] { return findings_beside(draft, {&options::model_name}); }));
  QLabel* either = paragraph(tr("A decoder, such as SmolLM2, learns to continue your texts. An encoder, such as BERT, "
                                "learns to fill in words."),
                             "caption");
  either->setObjectName("plain_text_models");
  card->addWidget(either);
  const auto show_either = [&draft, either] { either->setVisible(draft.writes() == Writes::continuations); };
  connect(&draft, &Draft::automatic_values_changed, either, show_either);
  show_either();
  card->addWidget(catalogue_);
  add_option_forms(
      page, draft, "model.",
      {&options::tuning, &options::lora_targets, &options::quantization, &options::chat_template, &options::max_length},
      {&options::model_name});
  page->addStretch();

  fill_catalogue();
  show_choice();
  show_marks();
  connect(&check.catalogue(), &CatalogueMarks::changed, this, &ModelPage::show_marks);
  connect(&draft, &Draft::config_changed, this, &ModelPage::ask_for_marks);
  connect(folder, &QPushButton::clicked, this, [this] {
    ask_for_path(this, PathKind::folder, {},
                 [this](const QString& path) { draft_.set(options::model_name, path.toStdString()); });
  });
  connect(&draft, &Draft::config_changed, this, &ModelPage::show_choice);
  connect(&draft, &Draft::automatic_values_changed, this, &ModelPage::show_choice);
  connect(catalogue_, &QTreeWidget::itemSelectionChanged, this, [this] {
    for (QTreeWidgetItem* item : catalogue_->selectedItems()) {
      draft_.apply({{options::model_name.key, model_catalogue()[catalogue_->indexOfTopLevelItem(item)].name},
                    {options::revision.key, nullptr}});
    }
  });
}

void ModelPage::fill_catalogue() {
  catalogue_->setObjectName("catalogue");
  catalogue_->setAccessibleName(tr("Recommended models"));
  catalogue_->setRootIsDecorated(false);
  add_context_menu(catalogue_);
  catalogue_->setHeaderLabels(
      {tr("Recommended"), tr("Good for"), tr("Languages"), tr("Parameters"), tr("Tokens"), tr("Licence"), tr("Fits")});
  for (const CatalogueEntry& entry : model_catalogue()) {
    catalogue_->addTopLevelItem(new QTreeWidgetItem(
        {qt(entry.name).section('/', 1), translated(entry.good_for.c_str()), translated(entry.languages.c_str()),
         tr("%1 M").arg(number(entry.million_parameters)), number(entry.max_length), qt(entry.licence)}));
  }
  for (int i = -1; i < catalogue_->topLevelItemCount(); ++i) {
    for (const int figures : {3, 4})
      (i < 0 ? catalogue_->headerItem() : catalogue_->topLevelItem(i))
          ->setData(figures, Qt::TextAlignmentRole, int{Qt::AlignRight | Qt::AlignVCenter});
  }
  catalogue_->header()->setStretchLastSection(false);
  catalogue_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
  catalogue_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
}

void ModelPage::add_download(QBoxLayout* parent, LiveCheck& check) {
  QLabel* state = new ElidedLabel("muted");
  state->setObjectName("model_state");
  QPushButton* download = button(tr("Download"), "download");
  auto* progress = new TaskProgress;
  progress->follow(check.downloading());
  QHBoxLayout* line = row();
  line->addWidget(state, 1);
  line->addWidget(progress, 1);
  line->addWidget(download);
  parent->addLayout(line);
  const auto show = [&check, state, download] {
    const bool busy = check.downloading().is_busy();
    const Json& plan = check.plan();
    download->setVisible(check.needs_download() && !busy);
    state->setVisible(!busy && (check.needs_download() || !plan.is_null()));
    if (plan.is_null() || check.needs_download())
      return state->setText(tr("Not downloaded yet. Starting the run does that too."));
    state->setText(tr("Ready: %1 M parameters, reading up to %2 tokens.")
                       .arg(number(plan["parameters"].get<double>() / 1e6, 1),
                            number(check.resolved_config()["model"]["max_length"])));
    if (value_or<std::string>(plan, "tuning", "") != "lora") return;
    state->setText(state->text() + ' ' +
                   tr("LoRA trains %1 M.").arg(number(value_or(plan, "trained_parameters", 0.0) / 1e6, 1)));
  };
  connect(download, &QPushButton::clicked, &check, &LiveCheck::download);
  connect(&check, &LiveCheck::changed, this, show);
  show();
}

void ModelPage::showEvent(QShowEvent* /*event*/) { ask_for_marks(); }

void ModelPage::ask_for_marks() {
  if (isVisible()) check_.catalogue().update(draft_.config(), check_.cards());
}

void ModelPage::show_marks() {
  const int column = catalogue_->columnCount() - 1;
  catalogue_->headerItem()->setText(column, check_.cards().isEmpty() ? tr("Fits") : tr("Fits %1").arg(check_.cards()));
  for (int i = 0; i < catalogue_->topLevelItemCount(); ++i) {
    const FitMark mark = mark_of(check_.catalogue().of(model_catalogue()[i].name));
    catalogue_->topLevelItem(i)->setText(column, mark.text);
    catalogue_->topLevelItem(i)->setIcon(column, mark.icon);
    catalogue_->topLevelItem(i)->setToolTip(column, mark.detail);
  }
}

void ModelPage::show_choice() {
  const QSignalBlocker quiet(catalogue_);
  int lines = 1;
  for (int i = 0; i < catalogue_->topLevelItemCount(); ++i) {
    const CatalogueEntry& entry = model_catalogue()[i];
    const bool is_chosen = draft_.config().value(options::model_name) == entry.name;
    const bool is_offered = is_chosen || draft_.writes() == Writes::continuations ||
                            entry.is_decoder == (draft_.writes() != Writes::nothing);
    catalogue_->topLevelItem(i)->setHidden(!is_offered);
    catalogue_->topLevelItem(i)->setSelected(is_chosen);
    lines += is_offered ? 1 : 0;
  }
  catalogue_->setFixedHeight(lines * (theme().size("control") + 1));
}

}  // namespace fettle::ui
