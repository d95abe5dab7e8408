#include "ui/shell/about.h"

#include <QDialog>

#include "core/training/queue.h"
#include "ui/models/format.h"
#include "ui/models/saved_state.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {

void show_about(QWidget* window) {
  auto* about = new QDialog(window);
  about->setObjectName("about_fettle");
  about->setAttribute(Qt::WA_DeleteOnClose);
  about->setWindowTitle(QDialog::tr("About Fettle"));
  about->setMinimumWidth(theme().size("field") * 5 / 2);
  QVBoxLayout* names = column(nullptr, "tight");
  QLabel* version = label("Fettle " FETTLE_VERSION, "title");
  version->setObjectName("version");
  names->addWidget(version);
  names->addWidget(paragraph(QDialog::tr("Fine-tunes transformer models on your own text.")));
  QHBoxLayout* top = row(nullptr, "section");
  top->addWidget(new IconView(Theme::icon("fettle"), 48));
  top->addLayout(names, 1);
  QVBoxLayout* inside = column(about, "section", "page");
  inside->addLayout(top);
  QVBoxLayout* facts = add_card(inside);
  for (const auto& [caption, value] : std::initializer_list<std::pair<QString, QString>>{
           {QDialog::tr("Runs"), qt(runs_folder().string())},
           {QDialog::tr("What the window remembers"), qt(SavedState::usual_file().string())},
           {"Qt", qVersion()}}) {
    QLabel* fact = label(value);
    fact->setTextInteractionFlags(Qt::TextSelectableByMouse);
    facts->addLayout(captioned(caption, fact));
  }
  QPushButton* close = button(QDialog::tr("Close"), "close_about");
  inside->addWidget(close, 0, Qt::AlignRight);
  QObject::connect(close, &QPushButton::clicked, about, &QDialog::accept);
  about->open();
}

}  // namespace fettle::ui
