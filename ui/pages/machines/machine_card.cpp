#include "ui/pages/machines/machine_card.h"

#include <QLineEdit>

#include "core/remote/findings.h"
#include "ui/pages/machines/slurm_form.h"
#include "ui/widgets/path_dialog.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

constexpr int machines_per_line = 4;

}  // namespace

MachineCard::MachineCard(Machines& machines, Draft& draft, LiveCheck& check) : machines_(machines), check_(check) {
  setProperty("role", "card");
  state_->setObjectName("machine_state");
  choices_->setSpacing(theme().size("gap"));
  for (int place = 0; place < machines_per_line; ++place) choices_->setColumnStretch(place, 1);
  QVBoxLayout* inside = column(this, "gap", "pad");
  add_heading(inside);
  inside->addLayout(choices_);
  inside->addWidget(findings_);
  inside->addWidget(new SlurmForm(machines));
  QHBoxLayout* foot = row();
  foot->addWidget(state_, 1);
  for (QPushButton* action : {prepare_, again_, remove_}) foot->addWidget(action);
  inside->addLayout(foot);

  // Each is about to be disabled or hidden, and the focus would jump to the next button.
  for (const QPushButton* action : {prepare_, again_, remove_})
    connect(action, &QPushButton::clicked, this, [this] { setFocus(); });
  connect(prepare_, &QPushButton::clicked, this, &MachineCard::prepare);
  connect(again_, &QPushButton::clicked, &machines, &Machines::try_again);
  connect(remove_, &QPushButton::clicked, &machines, &Machines::remove_chosen);
  connect(&machines, &Machines::list_changed, this, &MachineCard::show_list);
  connect(&machines, &Machines::answer_changed, this, &MachineCard::show_state);
  connect(&draft, &Draft::findings_changed, this, &MachineCard::show_state);
  connect(&check.fetching_runtime(), &JobWatch::state_changed, this, &MachineCard::show_state);
  show_list();
}

void MachineCard::add_heading(QBoxLayout* parent) {
  QPushButton* add = button(tr("Add"), "add_host");
  name_->setObjectName("new_host");
  name_->setEditable(true);
  name_->setInsertPolicy(QComboBox::NoInsert);
  name_->setCompleter(nullptr);  // It would make "gpu10" of "gpu1".
  name_->setFixedWidth(theme().size("field") * 3 / 2);
  name_->lineEdit()->setPlaceholderText(tr("SSH host, such as me@gpu1"));
  name_->setAccessibleName(tr("Add an SSH host"));
  QHBoxLayout* top = row();
  top->addWidget(label(tr("Machine"), "heading"), 1);
  top->addWidget(name_);
  top->addWidget(add);
  parent->addLayout(top);
  add->setEnabled(false);
  connect(name_, &QComboBox::editTextChanged, add,
          [add](const QString& text) { add->setEnabled(!text.trimmed().isEmpty()); });
  connect(add, &QPushButton::clicked, this, &MachineCard::add_typed_host);
  connect(name_->lineEdit(), &QLineEdit::returnPressed, this, &MachineCard::add_typed_host);
}

void MachineCard::add_typed_host() {
  if (const QString name = name_->currentText().trimmed(); !name.isEmpty()) machines_.add(name);
}

bool MachineCard::needs_package() const {
  return !machines_.chosen().isEmpty() && machines_.runtime_here() == LocalRuntime::lacks_worker;
}

void MachineCard::prepare() {
  if (!needs_package()) return check_.fetch_runtime();
  ask_for_path(this, PathKind::file, tr("Packages") + " (*.tar.gz)",
               [this](const QString& archive) { check_.install_package(archive); });
}

void MachineCard::show_list() {
  const QStringList names = QStringList{QString()} + machines_.names();
  const QString typed = name_->currentText();
  if (std::exchange(offered_, machines_.offered()) != offered_) {
    name_->clear();
    name_->addItems(offered_);
    name_->setCurrentIndex(-1);
    name_->setEditText(typed);
  }
  if (std::exchange(listed_, names) != names) {
    if (names.contains(typed.trimmed())) name_->clearEditText();
    clear(choices_);
    for (int place = 0; const QString& name : names) {
      const QString id = name.isEmpty() ? "this_machine" : "machine_" + name;
      QPushButton* choice = button(name.isEmpty() ? tr("This machine") : name, qPrintable(id), "choice");
      choice->setIcon(Theme::icon(name.isEmpty() ? "laptop" : "server"));
      choice->setCheckable(true);
      choice->setAutoExclusive(true);
      choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
      connect(choice, &QPushButton::clicked, this, [this, name] { machines_.choose(name); });
      choices_->addWidget(choice, place / machines_per_line, place % machines_per_line);
      ++place;
    }
  }
  const auto chosen = static_cast<int>(names.indexOf(machines_.chosen()));
  qobject_cast<QPushButton*>(choices_->itemAt(chosen)->widget())->setChecked(true);
  show_state();
}

void MachineCard::show_state() {
  const bool is_here = machines_.chosen().isEmpty();
  const bool is_preparing = check_.fetching_runtime().is_busy();
  const Findings found = machines_.findings();
  const bool is_unprepared = is_here ? machines_.runtime_here() == LocalRuntime::lacks_libtorch
                                     : std::ranges::any_of(found, is_mended_by_installing);
  findings_->set_findings(is_preparing && is_unprepared ? Findings() : found);
  state_->setText(is_preparing ? check_.fetching_runtime().job()->title() + "…" : describe_choice());
  prepare_->setText(is_here           ? tr("Fetch LibTorch")
                    : needs_package() ? tr("Install from a package…")
                                      : tr("Install Fettle there"));
  prepare_->setVisible(is_unprepared);
  prepare_->setEnabled(!is_preparing);
  again_->setVisible(!is_here && !found.empty() && !is_preparing);
  remove_->setVisible(!is_here);
}

QString MachineCard::describe_choice() const {
  const QString name = machines_.chosen();
  if (name.isEmpty() && machines_.runtime_here() != LocalRuntime::ready)
    return tr("This machine has no LibTorch, so no model can run on it. Working on an SSH host needs none here.");
  if (name.isEmpty()) return tr("To train elsewhere, add any machine that you can reach with ssh.");
  if (machines_.answer().is_null()) return tr("Connecting to %1…").arg(name);
  const bool is_unprepared = std::ranges::any_of(machines_.findings(), is_mended_by_installing);
  if (is_unprepared && needs_package())
    return tr("This Fettle has no worker to send. Choose the .tar.gz that “./run package” makes of the same commit.");
  if (is_unprepared) return tr("Installing puts Fettle and LibTorch into your home folder there, and needs no root.");
  if (!machines_.answer().contains("devices")) return tr("Not connected");
  return tr("Connected. Checks, audits and runs happen on %1, so your data is sent there.").arg(name);
}

}  // namespace fettle::ui
