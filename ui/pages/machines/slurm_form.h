#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

#include "ui/models/machines.h"

namespace fettle::ui {

/// What a job asks of the chosen host's Slurm. It is hidden for a machine that has none.
class SlurmForm : public QWidget {
  Q_OBJECT

 public:
  explicit SlurmForm(Machines& machines);

 private:
  void refresh();
  void fill();
  void store();

  Machines& machines_;
  Json shown_;  ///< The host and its partitions. The fields are filled once for them, so that typing is not undone.
  bool filling_ = false;
  QCheckBox* submits_ = new QCheckBox(tr("Submit runs to Slurm"));
  QWidget* fields_ = new QWidget;
  QComboBox* partition_ = new QComboBox;
  QSpinBox* gpus_ = new QSpinBox;
  QSpinBox* gpu_gb_ = new QSpinBox;
  QSpinBox* minutes_ = new QSpinBox;
  QLineEdit* account_ = new QLineEdit;
};

}  // namespace fettle::ui
