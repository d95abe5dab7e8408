#pragma once

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabBar>

#include "core/interop/export.h"
#include "ui/models/background.h"
#include "ui/models/draft.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// The step "Launch scripts": what `fettle export` makes of the draft, to look at, copy, or save.
class ExportPage : public QWidget {
  Q_OBJECT

 public:
  explicit ExportPage(Draft& draft);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void add_settings(QBoxLayout* parent);
  void preview();
  void show_export(const std::shared_ptr<const Export>& exported, const Findings& findings);
  void save(const QString& path);

  Draft& draft_;
  CancellationToken token_;
  std::shared_ptr<const Export> export_;
  QComboBox* kind_ = new QComboBox;
  QSpinBox* nodes_ = new QSpinBox;
  QSpinBox* gpus_ = new QSpinBox;
  QSpinBox* minutes_ = new QSpinBox;
  QLineEdit* image_ = new QLineEdit;
  FindingsView* findings_ = new FindingsView;
  QTabBar* files_ = new QTabBar;
  QPlainTextEdit* text_ = text_view("export_text", tr("Launch scripts"));
  QLabel* note_ = new ElidedLabel("caption");
  QPushButton* save_ = button(tr("Save…"), "save_export");
};

}  // namespace fettle::ui
