#include "ui/pages/train_page.h"

#include <QComboBox>
#include <QLineEdit>

#include "core/plan/schedule.h"
#include "ui/models/format.h"
#include "ui/pages/study/study_forms.h"
#include "ui/widgets/option_form.h"
#include "ui/widgets/task_progress.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/weights_form.h"

namespace fettle::ui {
namespace {

QString sweep_example(const OptionSpec& option) {
  if (&option == &options::learning_rate) return "2e-5, 5e-5, 1e-4";
  QStringList names;
  for (const std::string& choice : option.choices) names << choice_name(choice);
  return names.isEmpty() ? TrainPage::tr("Separated by commas") : names.join(", ");
}

/// Choices may be typed by their names.
QString sweep_argument(const OptionSpec& option, const QString& typed) {
  QStringList values = typed.split(',');
  for (QString& value : values) {
    const Json meant = typed_value(option, value.trimmed());
    if (option.type == OptionType::choice && meant.is_string()) value = qt(meant.get<std::string>());
  }
  return QString(option.key) + '=' + values.join(',');
}

}  // namespace

TrainPage::TrainPage(Draft& draft, DataSession& session, LiveCheck& check, StudyList& studies, Host& host)
    : draft_(draft), check_(check), queueing_(host) {
  auto* form = new QWidget;
  QVBoxLayout* page = page_column(
      form, tr("Train"),
      tr("The defaults suit most data. What is automatic is chosen from the model and the number of rows."));
  page->setContentsMargins(page->contentsMargins() - QMargins(0, 0, theme().size("section"), 0));
  QVBoxLayout* common = add_option_forms(
      page, draft, "training.",
      {&options::recipe, &options::epochs, &options::batch_size, &options::learning_rate, &options::dpo_beta,
       &options::best_metric, &options::patience, &options::hard_negatives, &options::samples, &options::answered_rows},
      {&options::class_weights});
  auto* weights = new WeightsForm(draft, session);
  common->addWidget(weights);
  show_if_used(draft, options::class_weights, weights);
  page->addWidget(new StudyForms(draft, studies));
  add_sweep(add_card(page, tr("Sweep")));
  page->addStretch();

  auto* side = new QWidget;
  side->setFixedWidth(theme().size("field") * 8 / 5);
  QVBoxLayout* cards = column(side, "pad", "page");
  cards->setContentsMargins(cards->contentsMargins() - QMargins(theme().size("page") - theme().size("tight"), 0, 0, 0));
  QVBoxLayout* drawn = add_card(cards, tr("Schedule"));
  schedule_->setObjectName("schedule");
  schedule_->setFixedHeight(schedule_->minimumHeight());
  steps_->setObjectName("planned_steps");
  drawn->addWidget(schedule_);
  drawn->addWidget(steps_);
  drawn->addWidget(download_);
  connect(download_, &QPushButton::clicked, &check, &LiveCheck::download);
  add_config(add_card(cards, tr("Config"), 1));
  QHBoxLayout* both = row(this, nullptr);
  both->addWidget(form, 1);
  both->addWidget(side);
  connect(&check, &LiveCheck::changed, this, &TrainPage::show_schedule);
  show_schedule();
}

void TrainPage::add_sweep(QBoxLayout* parent) {
  auto* option = new QComboBox;
  auto* values = new QLineEdit;
  auto* seeds = new QLineEdit;
  for (const OptionSpec* each : all_options()) {
    const std::string_view key = each->key;
    if ((key.starts_with("training.") || key.starts_with("model.")) && each != &options::seed)
      option->addItem(translated(each->label), each->key);
  }
  option->setCurrentIndex(option->findData(options::learning_rate.key));
  option->setObjectName("sweep_option");
  values->setObjectName("sweep_values");
  const auto swept = [option] { return find_option(option->currentData().toString().toStdString()); };
  const auto show_example = [values, swept] { values->setPlaceholderText(sweep_example(*swept())); };
  connect(option, &QComboBox::currentIndexChanged, values, show_example);
  show_example();
  seeds->setObjectName("sweep_seeds");
  seeds->setPlaceholderText("1, 2, 3");
  QPushButton* add = button(tr("Add to the queue"), "enqueue");
  QHBoxLayout* line = row();
  for (QWidget* field : std::initializer_list<QWidget*>{option, values, seeds})
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  line->addLayout(captioned(tr("Option"), option), 3);
  line->addLayout(captioned(tr("Values"), values), 3);
  line->addLayout(captioned(tr("Seeds"), seeds), 2);
  line->addWidget(add, 0, Qt::AlignBottom);
  parent->addWidget(paragraph(
      tr("Each combination becomes a run that waits for a free device, also with the window closed."), "caption"));
  parent->addLayout(line);
  auto* progress = new TaskProgress;
  parent->addWidget(progress);
  progress->follow(queueing_);

  connect(add, &QPushButton::clicked, this, [this, swept, values, seeds] {
    QStringList arguments = {"queue"};
    if (!values->text().trimmed().isEmpty()) arguments << "--sweep" << sweep_argument(*swept(), values->text());
    if (!seeds->text().trimmed().isEmpty()) arguments << "--sweep" << QString(options::seed.key) + '=' + seeds->text();
    queueing_.start(draft_.config(), arguments);
  });
  const auto enable = [this, add] { add->setEnabled(draft_.can_start() && !queueing_.is_busy()); };
  connect(&draft_, &Draft::findings_changed, add, enable);
  connect(&queueing_, &DraftCommand::state_changed, add, enable);
  connect(&queueing_, &DraftCommand::answered, this, [this](const Json& answer) {
    draft_.set_notices(answer.at("findings"));
    if (answer.contains("queue")) Q_EMIT queued();
  });
  enable();
}

void TrainPage::add_config(QBoxLayout* parent) {
  QPlainTextEdit* json = text_view("draft_json", tr("Config"));
  json->setLineWrapMode(QPlainTextEdit::NoWrap);
  QPushButton* open = button(tr("Open…"), "open_config");
  QPushButton* save_as = button(tr("Save…"), "save_config");
  QHBoxLayout* actions = row();
  actions->addWidget(open);
  actions->addWidget(save_as);
  parent->addWidget(json, 1);
  parent->addLayout(actions);
  const auto show = [this, json] { set_text(json, qt(to_text(draft_.config().to_json(), 2))); };
  connect(&draft_, &Draft::config_changed, json, show);
  connect(open, &QPushButton::clicked, this,
          [this] { ask_for_data(this, [this](const QString& path) { Q_EMIT path_chosen(path); }); });
  connect(save_as, &QPushButton::clicked, this, &TrainPage::save_wanted);
  show();
}

void TrainPage::show_schedule() {
  rates_ = {};
  const int64_t steps = value_or(check_.plan(), "steps", int64_t{0});
  steps_->setText(tr("This is known once the data is readable and the model is downloaded."));
  download_->setVisible(check_.needs_download());
  download_->setEnabled(!check_.downloading().is_busy());
  if (steps > 0) {
    const RunSpec::Training resolved = RunSpec::given_in(Config::from_json(check_.resolved_config(), {})).training;
    const Schedule schedule(resolved, steps);
    for (int64_t step = 1; step <= steps; step += 1 + steps / 500)
      rates_.add(static_cast<double>(step), schedule.rate_at(step));
    const double epochs = static_cast<double>(steps) / check_.plan().at("steps_per_epoch").get<double>();
    steps_->setText(
        tr("Steps: %1. Epochs: %2. Peak rate: %3.")
            .arg(number(static_cast<double>(steps)), short_number(epochs, 3), short_number(resolved.learning_rate, 3)));
  }
  schedule_->show_series({{{}, &rates_, Series::Look::line}}, static_cast<double>(steps));
}

}  // namespace fettle::ui
