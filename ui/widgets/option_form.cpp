#include "ui/widgets/option_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QLineEdit>
#include <QTimer>

#include "ui/models/format.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

struct Words {
  Q_DECLARE_TR_FUNCTIONS(OptionForm)
};

QString spelled(const Json& value) { return qt(as_cell(value)); }

/// Calls `show` now and after every change.
void bind(Draft& draft, QWidget* control, const std::function<void()>& show) {
  show();
  QObject::connect(&draft, &Draft::config_changed, control, show);
}

/// Calls `show` with what stands for "automatic", which includes the value once that is known.
void bind_automatic(Draft& draft, const OptionSpec& option, QWidget* control,
                    const std::function<void(const QString&)>& show) {
  const auto refresh = [&draft, &option, show] {
    const Json value = draft.automatic_value(option);
    show(value.is_null() ? Words::tr("Automatic") : Words::tr("Auto: %1").arg(value_name(option, value)));
  };
  bind(draft, control, refresh);
  QObject::connect(&draft, &Draft::automatic_values_changed, control, refresh);
}

QWidget* check_box(Draft& draft, const OptionSpec& option) {
  auto* box = new QCheckBox;
  bind(draft, box, [box, &draft, &option] { box->setChecked(draft.config().value(option)); });
  QObject::connect(box, &QCheckBox::clicked, &draft, [&draft, &option](bool checked) { draft.set(option, checked); });
  return box;
}

QWidget* choice_box(Draft& draft, const OptionSpec& option) {
  auto* box = new QComboBox;
  if (option.accepts_auto()) {
    box->addItem(QString(), R"("auto")");
    bind_automatic(draft, option, box, [box](const QString& words) { box->setItemText(0, words); });
  }
  for (const std::string& choice : option.choices) box->addItem(choice_name(choice), qt(to_text(choice)));
  if (option.type == OptionType::boolean) {
    box->addItem(Words::tr("Yes"), "true");
    box->addItem(Words::tr("No"), "false");
  }
  bind(draft, box, [box, &draft, &option] {
    const Json value = draft.config().value(option);
    const QString data = qt(to_text(value));
    if (option.any_character && value.is_string() && box->findData(data) < 0)
      box->addItem(qt(value.get<std::string>()), data);
    box->setCurrentIndex(box->findData(data));
  });
  QObject::connect(box, &QComboBox::activated, &draft, [box, &draft, &option] {
    draft.set(option, try_parse_json(box->currentData().toString().toStdString()));
  });
  return box;
}

QWidget* text_field(Draft& draft, const OptionSpec& option) {
  auto* field = new QLineEdit;
  const Json fallback = option.default_value();
  const QString absent = option.required ? QString() : Words::tr("Not set");
  field->setPlaceholderText(fallback.is_null() ? absent : spelled(fallback));
  if (option.accepts_auto())
    bind_automatic(draft, option, field, [field](const QString& words) { field->setPlaceholderText(words); });
  bind(draft, field, [field, &draft, &option] {
    if (draft.is_refused(option) || field->isModified()) return;  // What the user typed stays, to be corrected.
    field->setText(draft.config().has(option) ? spelled(draft.config().value(option)) : QString());
  });
  QObject::connect(field, &QLineEdit::editingFinished, &draft, [field, &draft, &option] {
    if (!field->isModified()) return;
    field->setModified(false);
    // The space at the end of a prompt is a part of it.
    const bool is_prompt = &option == &options::query_prompt || &option == &options::passage_prompt;
    draft.set(option, typed_value(option, is_prompt ? field->text() : field->text().trimmed()));
  });
  if (option.type == OptionType::path || option.type == OptionType::path_or_fraction) add_browse(field, PathKind::file);
  // Findings come while the user types, after a pause. Half a name would set off a search for it, so names wait.
  if (option.type == OptionType::integer || option.type == OptionType::number) {
    constexpr int pause_ms = 700;
    auto* pause = new QTimer(field);
    pause->setSingleShot(true);
    QObject::connect(field, &QLineEdit::textEdited, pause, [pause] { pause->start(pause_ms); });
    QObject::connect(pause, &QTimer::timeout, &draft, [field, &draft, &option] {
      if (field->isModified()) draft.set(option, typed_value(option, field->text().trimmed()));
    });
  }
  return field;
}

/// Where a choice is hard, what the chosen value means.
QString help_for(const OptionSpec& option, const Json& value) {
  const std::map<std::string, const char*> sentences = {
      {"none", TR("Every device holds everything. The fastest, if it fits.")},
      {"zero1", TR("The devices split the optimizer's state. It saves much, and costs almost no time.")},
      {"zero2", TR("They split the gradients too. It saves more, and is slower when a step needs several passes.")},
      {"zero3", TR("They split the weights too, and fetch each layer when it is needed. The least memory, and the most "
                   "traffic.")},
      {"fp32", TR("Full precision. The slowest on a GPU, and the right one on a CPU.")},
      {"tf32", TR("fp32's memory with faster, slightly rounder products. It needs an Ampere card or newer.")},
      {"bf16", TR("Half the memory for activations and several times the speed, with no risk of overflow. It needs an "
                  "Ampere card or newer.")},
      {"fp16", TR("Like bf16, for older cards. A step that overflows is skipped.")}};
  const bool is_hard = (&option == &options::sharding || &option == &options::precision) && sentences.contains(value);
  return in_words(is_hard ? sentences.at(value) : option.help);
}

void add_rows(QBoxLayout* parent, Draft& draft, const Options& options, ShowFindings show) {
  for (const OptionSpec* option : options) add_option_row(parent, draft, *option, option_control(draft, *option), show);
}

}  // namespace

void show_if_used(Draft& draft, const OptionSpec& option, QWidget* widget) {
  const auto refresh = [&draft, &option, widget] {
    // One that has no parent yet would be shown as a window.
    if (!draft.uses(option) || widget->parentWidget() != nullptr) widget->setVisible(draft.uses(option));
  };
  bind(draft, widget, refresh);
  QObject::connect(&draft, &Draft::automatic_values_changed, widget, refresh);
}

void add_option_row(QBoxLayout* parent, Draft& draft, const OptionSpec& option, QWidget* control, ShowFindings show) {
  QLabel* name = paragraph(translated(option.label), "");
  name->setFixedWidth(theme().size("field") * 7 / 10);
  control->setFixedWidth(theme().size("field") * 9 / 10);
  auto* whole = new QWidget;
  QHBoxLayout* line = row(whole, "section");
  line->addWidget(name);
  line->addWidget(control);
  QLabel* help = paragraph("", "caption");
  help->setObjectName(QString(option.key) + "_help");
  bind(draft, help, [help, &draft, &option] { help->setText(help_for(option, draft.config().value(option))); });
  line->addWidget(help, 1);
  parent->addWidget(whole);
  show_if_used(draft, option, whole);
  if (show == ShowFindings::yes)
    parent->addWidget(new FindingsView(draft, [&draft, &option] { return findings_beside(draft, {&option}); }));
}

QWidget* option_control(Draft& draft, const OptionSpec& option) {
  QWidget* control = nullptr;
  if (option.type == OptionType::boolean && !option.accepts_auto()) {
    control = check_box(draft, option);
  } else {
    control = option.type == OptionType::boolean || option.type == OptionType::choice ? choice_box(draft, option)
                                                                                      : text_field(draft, option);
  }
  control->setObjectName(option.key);
  control->setAccessibleName(translated(option.label));
  control->setToolTip(as_tooltip(in_words(option.help)));
  return control;
}

Findings findings_beside(const Draft& draft, const Options& options) {
  Findings found = draft.findings();
  std::erase_if(found, [&](const Finding& finding) {
    return std::count(options.begin(), options.end(), find_option(finding.option)) == 0;
  });
  return found;
}

QVBoxLayout* add_option_forms(QBoxLayout* parent, Draft& draft, const std::string& section, const Options& common,
                              const Options& own, ShowFindings show) {
  QVBoxLayout* card = common.empty() ? nullptr : add_card(parent);
  add_rows(card, draft, common, show);
  Options rare = all_options();
  std::erase_if(rare, [&](const OptionSpec* option) {
    return !std::string_view(option->key).starts_with(section) ||
           std::count(common.begin(), common.end(), option) + std::count(own.begin(), own.end(), option) > 0;
  });
  QFrame* folded = frame("card");
  add_rows(column(folded, "gap", "pad"), draft, rare, show);
  QPushButton* toggle = add_folded(parent, Words::tr("More options"), folded);
  if (show == ShowFindings::no) return card;
  QObject::connect(&draft, &Draft::findings_changed, toggle, [toggle, &draft, rare] {
    if (!findings_beside(draft, rare).empty()) toggle->setChecked(true);
  });
  return card;
}

}  // namespace fettle::ui
