#include "ui/shell/fault_bar.h"

#include "ui/models/navigator.h"
#include "ui/shell/application.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

QStatusBar* make_fault_bar(const Navigator& navigator) {
  auto* bar = new QStatusBar;
  auto* findings = new FindingsView;
  QPushButton* dismiss = button(Application::tr("Dismiss"), "dismiss_fault");
  auto* both = new QWidget;
  QHBoxLayout* line = row(both, "gap", "gap");
  line->addWidget(findings, 1);
  line->addWidget(dismiss);
  bar->setObjectName("fault_bar");
  bar->setSizeGripEnabled(false);
  bar->addPermanentWidget(both, 1);
  bar->hide();
  QObject::connect(dismiss, &QPushButton::clicked, bar, &QWidget::hide);
  QObject::connect(&navigator, &Navigator::moved, bar, &QWidget::hide);
  if (const auto* application = qobject_cast<Application*>(QCoreApplication::instance())) {
    QObject::connect(application, &Application::failed, bar, [bar, findings](const Findings& found) {
      findings->set_findings(found);
      bar->setVisible(!found.empty());
    });
  }
  return bar;
}

}  // namespace fettle::ui
