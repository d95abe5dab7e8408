#include <QCommandLineParser>
#include <QScopeGuard>

#include "ui/shell/application.h"
#include "ui/shell/main_window.h"

int main(int argc, char** argv) {
  const fettle::ui::Application application(argc, argv);
  QApplication::setOrganizationName("fettle");
  QApplication::setApplicationName("fettle-gui");
  QApplication::setDesktopFileName("fettle");
  QApplication::setApplicationVersion(FETTLE_VERSION);

  QCommandLineParser parser;
  parser.setApplicationDescription("Fine-tunes transformer models on your own text.");
  parser.addHelpOption();
  parser.addVersionOption();
  parser.addPositionalArgument("path", "A config, a run folder or a data file to open.", "[CONFIG | RUN | DATA_FILE]");
  parser.process(application);

  const auto finish = qScopeGuard(fettle::ui::finish_background_work);
  fettle::ui::MainWindow window;
  window.resume(parser.positionalArguments().value(0));
  window.show();
  return QApplication::exec();
}
