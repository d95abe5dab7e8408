#pragma once

#include <QSpinBox>
#include <QTabBar>

#include "ui/models/servers.h"
#include "ui/models/snippets.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// Starts and stops a run's server, and shows code that asks it.
class ServeCard : public QFrame {
  Q_OBJECT

 public:
  ServeCard(QString run, SampleRequest sample, ModelServer& server);

 private:
  void add_controls(QBoxLayout* parent);
  void add_snippets(QBoxLayout* parent);
  void show_server();
  void show_snippet();

  QString run_;
  SampleRequest sample_;
  ModelServer& server_;
  IconView* icon_ = new IconView({});
  QLabel* state_ = new ElidedLabel;
  QWidget* port_field_ = new QWidget;
  QSpinBox* port_ = new QSpinBox;
  QPushButton* browse_ = button(tr("Open in a browser"), "open_server_page");
  QPushButton* switch_ = button({}, "start_server");  ///< One button, so that it keeps the focus.
  FindingsView* findings_ = new FindingsView;
  QTabBar* languages_ = new QTabBar;
  QPushButton* copy_ = button(tr("Copy"), "copy_snippet");
  QPlainTextEdit* snippet_ = text_view("snippet", tr("Code"));
};

}  // namespace fettle::ui
