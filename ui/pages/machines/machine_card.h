#pragma once

#include <QComboBox>
#include <QGridLayout>

#include "ui/models/machines.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// Which machine to train on, and what keeps the chosen one from that.
class MachineCard : public QFrame {
  Q_OBJECT

 public:
  MachineCard(Machines& machines, Draft& draft, LiveCheck& check);

 private:
  void add_heading(QBoxLayout* parent);
  void add_typed_host();
  bool needs_package() const;
  void prepare();
  void show_list();
  void show_state();
  QString describe_choice() const;

  Machines& machines_;
  LiveCheck& check_;
  QStringList listed_;
  QStringList offered_;
  QGridLayout* choices_ = new QGridLayout;
  QComboBox* name_ = new QComboBox;
  QLabel* state_ = paragraph("", "caption");
  FindingsView* findings_ = new FindingsView;
  QPushButton* prepare_ = button({}, "prepare_machine");
  QPushButton* again_ = button(tr("Try again"), "try_host_again");
  QPushButton* remove_ = button(tr("Remove from the list"), "remove_host");
};

}  // namespace fettle::ui
