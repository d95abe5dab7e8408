#pragma once

#include <QCheckBox>
#include <QGridLayout>
#include <QProgressBar>
#include <QSpinBox>

#include "ui/models/machines.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// The machine and its GPUs or CPU workers to train on, how they share the work, and the memory that this will take.
class DevicesPage : public QWidget {
  Q_OBJECT

 public:
  DevicesPage(Draft& draft, LiveCheck& check, Host& host);

 Q_SIGNALS:
  void data_wanted();

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  struct Card {
    QCheckBox* box;
    QProgressBar* used;
    QLabel* detail;
  };

  void add_memory(QBoxLayout* parent);
  void add_next_steps(QBoxLayout* parent);
  void show_devices();
  bool asks_slurm_for_cpu() const;
  QString describe_devices() const;
  void add_device(const Json& device, int columns);
  void show_choice();
  void choose_gpus();
  void choose_cpu();

  Draft& draft_;
  LiveCheck& check_;
  Machines machines_;
  QTimer timer_;
  QStringList listed_;
  QGridLayout* grid_ = new QGridLayout;
  QLabel* note_ = paragraph(tr("Looking for devices…"), "caption");
  QPushButton* job_devices_ = button(tr("Use the job's GPUs"), "job_devices");
  std::vector<Card> cards_;  ///< The GPUs, then the CPU.
  QSpinBox* cpu_workers_ = nullptr;
};

}  // namespace fettle::ui
