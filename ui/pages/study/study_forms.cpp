#include "ui/pages/study/study_forms.h"

#include <QRegularExpressionValidator>

#include "core/search/halving.h"
#include "core/search/tuning.h"
#include "ui/models/format.h"
#include "ui/widgets/option_form.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/task_progress.h"

namespace fettle::ui {
namespace {

void add_study_field(QBoxLayout* line, const QString& caption, QWidget* field, int stretch) {
  field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  line->addLayout(captioned(caption, field), stretch);
}

}  // namespace

StudyForms::StudyForms(Draft& draft, StudyList& studies) : draft_(draft), studies_(studies) {
  QVBoxLayout* cards = column(this, "pad");
  add_search(add_card(cards, tr("Find the best settings")));
  auto* progress = new TaskProgress;
  cards->addWidget(progress);
  progress->follow(studies.starting());
  add_folds(add_card(cards, tr("Cross-validate")));
}

void StudyForms::add_search(QBoxLayout* card) {
  card->addWidget(
      paragraph(tr("Tries other rates, epochs, batch sizes and warm-ups on every free device, and ends poor "
                   "trials early. It goes on with the window closed."),
                "caption"));
  trials_->setObjectName("search_trials");
  trials_->setPlaceholderText(number(usual_trials));
  trials_->setValidator(new QIntValidator(1, most_trials, trials_));
  minutes_->setObjectName("search_minutes");
  minutes_->setPlaceholderText(tr("No limit"));
  minutes_->setValidator(new QRegularExpressionValidator(QRegularExpression(R"(\d{1,6}([.,]\d{0,2})?)"), minutes_));
  connect(minutes_, &QLineEdit::textChanged, this, [this](const QString& text) {
    trials_->setPlaceholderText(text.isEmpty() ? number(usual_trials) : tr("As many as fit"));
  });
  models_->setObjectName("search_models");
  models_->setPlaceholderText(tr("Separated by commas"));
  QHBoxLayout* line = row();
  add_study_field(line, tr("Trials"), trials_, 1);
  add_study_field(line, tr("Minutes"), minutes_, 1);
  add_study_field(line, tr("Other models to try"), models_, 3);
  add_start(line, tr("Search"), "start_search", [this] { return search_arguments(); });
  card->addLayout(line);

  auto* ranges = new QWidget;
  QVBoxLayout* inside = column(ranges);
  QHBoxLayout* fields = row();
  inside->addLayout(fields);
  inside->addWidget(
      paragraph(tr("A range such as 1e-5..1e-3, a list such as 16, 32, or one value to keep."), "caption"));
  for (const OptionSpec* option : usually_searched()) {
    auto* field = new QLineEdit;
    field->setObjectName(QString("search_") + option->key);
    field->setPlaceholderText(tr("Automatic"));
    add_study_field(fields, translated(option->label), field, 1);
    ranges_.emplace_back(option, field);
  }
  add_folded(card, tr("Values to try"), ranges)->setObjectName("search_values");
}

void StudyForms::add_folds(QBoxLayout* card) {
  QHBoxLayout* line = row();
  line->addWidget(paragraph(tr("Trains once for each fold, so that every row is scored by a model that never saw it. "
                               "With few rows, that says far more than one split."),
                            "caption"),
                  4);
  add_study_field(line, translated(options::folds.label), option_control(draft_, options::folds), 1);
  add_start(line, tr("Cross-validate"), "start_folds", [] { return QStringList{"cross-validate"}; });
  card->addLayout(line);
}

void StudyForms::add_start(QBoxLayout* line, const QString& text, const char* name,
                           const std::function<QStringList()>& arguments) {
  QPushButton* start = button(text, name);
  line->addWidget(start, 0, Qt::AlignBottom);
  connect(start, &QPushButton::clicked, this, [this, arguments] {
    finish_typing(window());
    setFocus();  // The button is about to be disabled, and the focus would jump to the sidebar.
    if (draft_.can_start()) studies_.start(draft_.config(), arguments());
  });
  const auto enable = [this, start] { start->setEnabled(draft_.can_start() && !studies_.starting().is_busy()); };
  connect(&draft_, &Draft::findings_changed, start, enable);
  connect(&studies_.starting(), &JobWatch::state_changed, start, enable);
  enable();
}

QStringList StudyForms::search_arguments() const {
  QStringList arguments = {"tune"};
  if (!trials_->text().isEmpty()) arguments << "--trials" << trials_->text();
  if (!minutes_->text().isEmpty()) arguments << "--minutes" << minutes_->text().replace(',', '.');
  for (const auto& [option, field] : ranges_) {
    const QString typed = field->text().trimmed();
    // In a range a comma can only be a decimal mark.
    const QString values = typed.contains("..") ? QString(typed).replace(',', '.') : typed;
    arguments << "--search" << QString(option->key) + '=' + (values.isEmpty() ? "auto" : values);
  }
  Json models = Json::array({draft_.config()[options::model_name]});
  for (const QString& name : models_->text().split(',')) {
    if (!name.trimmed().isEmpty()) models.push_back(name.trimmed().toStdString());
  }
  if (models.size() > 1) arguments << "--search" << QString(options::model_name.key) + '=' + qt(to_text(models));
  return arguments;
}

}  // namespace fettle::ui
