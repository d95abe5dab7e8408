#include "ui/pages/evaluation_page.h"

#include "ui/models/format.h"
#include "ui/models/saved_state.h"
#include "ui/pages/run/report_button.h"
#include "ui/pages/run/slices_tab.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/task_progress.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {

EvaluationPage::EvaluationPage(JobList& jobs, const QString& opened)
    : opened_(opened.toStdString()), scoring_(jobs, evaluations_folder()) {
  QVBoxLayout* page = column(this, "pad", "page");
  QHBoxLayout* top = row();
  top->addWidget(label(tr("Score a model"), "title"), 1);
  top->addWidget(sets_);
  sets_->setFixedWidth(2 * theme().size("field"));
  page->addLayout(top);
  add_form(page);
  auto* progress = new TaskProgress;
  auto* errors = new FindingsView;
  page->addWidget(progress);
  page->addWidget(errors);
  page->addWidget(panel_, 1);
  add_handover(jobs, top, page, errors);

  progress->follow(scoring_);
  connect(&scoring_, &FileScoring::scored, this, &EvaluationPage::list_sets);
  connect(&scoring_, &FileScoring::refused, errors, &FindingsView::set_findings);
  connect(sets_, &SetChooser::chosen, panel_, &ResultsPanel::show_set);
  connect(panel_, &ResultsPanel::answers_wanted, this, [this](const QString& file, const QString& model) {
    scoring_.score(model, file, column_flags() << "--generate");
  });
  QWidget* empty = empty_state(
      "table", tr("No model has been scored"),
      tr("Name a fine-tuned model on the Hub or in a folder, and a file with labels. The scores appear here."));
  empty->setObjectName("no_evaluations");
  panel_->show_instead(empty);
  list_sets(opened);
}

void EvaluationPage::add_handover(JobList& jobs, QBoxLayout* buttons, QBoxLayout* page, FindingsView* errors) {
  auto* slices = new SlicesTab;
  page->addWidget(slices, 1);
  slices->hide();
  QPushButton* swap = button(tr("Where it fails"), "show_slices");
  auto* report = new ReportButton(RunFolder(evaluations_folder()), jobs);
  for (QPushButton* action : std::initializer_list<QPushButton*>{swap, report}) {
    buttons->addWidget(action);
    action->hide();
  }
  const auto show_slices = [this, slices, swap](bool shown) {
    panel_->setVisible(!shown);
    slices->setVisible(shown);
    swap->setText(shown ? tr("Results") : tr("Where it fails"));
  };
  connect(swap, &QPushButton::clicked, this, [slices, show_slices] { show_slices(slices->isHidden()); });
  connect(report, &ReportButton::finished, errors, &FindingsView::set_findings);
  connect(panel_, &ResultsPanel::results_shown, this, [=](const std::shared_ptr<const RunResults>& results) {
    slices->set_results(results);
    swap->setVisible(results != nullptr);
    report->setVisible(results != nullptr);
    results ? report->set_folder(qt(results->set.folder.string())) : show_slices(false);
  });
}

void EvaluationPage::add_form(QBoxLayout* parent) {
  QHBoxLayout* fields = row(nullptr, "pad");
  const auto enable = [this] {
    score_->setEnabled(!scoring_.is_busy() && !model_->text().trimmed().isEmpty() &&
                       !file_->text().trimmed().isEmpty());
  };
  const auto add = [&](QLineEdit* field, const char* name, const QString& caption, const QString& hint, int stretch) {
    field->setObjectName(name);
    field->setPlaceholderText(hint);
    const std::string key = std::string("evaluation/") + name;
    field->setText(qt(saved_state().get(key, std::string())));
    connect(field, &QLineEdit::textChanged, this,
            [key](const QString& text) { saved_state().set(key, text.toStdString()); });
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    fields->addLayout(captioned(caption, field), stretch);
    connect(field, &QLineEdit::textChanged, this, enable);
    connect(field, &QLineEdit::returnPressed, score_, &QPushButton::click);
  };
  add(model_, "scored_model", tr("Model"), tr("owner/name, or a folder"), 5);
  add(file_, "scored_file", tr("File with labels or answers"), {}, 5);
  add(text_, "scored_text", tr("Text column"), tr("Automatic"), 3);
  add(label_, "scored_label", tr("Label column"), tr("Automatic"), 3);
  add(names_, "scored_names", translated(options::label_names.label), tr("None"), 3);
  add_browse(names_, PathKind::file);
  add_browse(model_, PathKind::folder);
  add_browse(file_, PathKind::file);
  fields->addWidget(score_, 0, Qt::AlignBottom);
  parent->addLayout(fields);
  connect(score_, &QPushButton::clicked, this, &EvaluationPage::score);
  connect(&scoring_, &FileScoring::state_changed, this, enable);
  enable();
}

QStringList EvaluationPage::column_flags() const {
  QStringList flags;
  if (!text_->text().isEmpty()) flags << "--text=" + text_->text();
  if (!label_->text().isEmpty()) flags << "--label=" + label_->text();
  if (!names_->text().isEmpty()) flags << "--set" << qt(options::label_names.key) + '=' + names_->text();
  return flags;
}

void EvaluationPage::score() {
  if (score_->hasFocus()) setFocus();  // It is about to be disabled, and the focus would jump to the sidebar.
  scoring_.score(model_->text().trimmed(), file_->text().trimmed(), column_flags());
}

void EvaluationPage::list_sets(const QString& wanted) {
  const auto find = [opened = ScoredSet{ScoredSet::Kind::file, opened_}] {
    std::vector<ScoredSet> sets = ScoredSet::files_in(evaluations_folder());
    if (!opened.folder.empty() && std::ranges::count(sets, opened) == 0) sets.push_back(opened);
    return sets;
  };
  sets_->list(find, wanted.toStdString(), /*names_models=*/true);
}

}  // namespace fettle::ui
