#include "ui/widgets/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QStyleFactory>
#include <QSvgRenderer>

#include "ui/models/format.h"

namespace fettle::ui {
namespace {

QByteArray resource(const QString& name) {
  QFile file(":/" + name);
  return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

class TintedIcon : public QIconEngine {
 public:
  TintedIcon(const QString& name, const char* colour) : svg_(resource("icons/" + name + ".svg")), colour_(colour) {}

  QIconEngine* clone() const override { return new TintedIcon(*this); }

  void paint(QPainter* painter, const QRect& rect, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
    QSvgRenderer(QByteArray(svg_).replace("currentColor", theme().colour(colour_).name().toLatin1()))
        .render(painter, rect);
  }

  QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
    QPixmap pixmap(size);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paint(&painter, pixmap.rect(), mode, state);
    return pixmap;
  }

 private:
  QByteArray svg_;
  const char* colour_;
};

}  // namespace

Theme& theme() {
  static Theme instance;
  return instance;
}

Theme::Theme() : values_(Json::parse(resource("theme.json").toStdString())) {
  QApplication::setStyle(QStyleFactory::create("Fusion"));
  QFont font = QApplication::font();
  QStringList families;
  for (const Json& family : values_.at("fonts")) families.append(qt(family.get<std::string>()));
  font.setFamilies(families);
  font.setPixelSize(size("body"));
  QApplication::setFont(font);
  dark_ = QApplication::palette().window().color().lightnessF() < 0.5F;
}

void Theme::set_dark(bool dark) {
  dark_ = dark;
  QString sheet = resource("style.qss");
  for (const char* group : {"sizes", dark ? "dark" : "light"}) {
    for (const auto& item : values_.at(group).items())
      sheet.replace('<' + qt(item.key()) + '>', qt(to_text(item.value())).remove('"'));
  }
  QPalette palette(colour("card"), colour("window"));
  palette.setColor(QPalette::Base, colour("card"));
  palette.setColor(QPalette::PlaceholderText, colour("muted"));
  for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::HighlightedText})
    palette.setColor(role, colour("text"));
  palette.setColor(QPalette::Highlight, colour("selection"));
  QApplication::setPalette(palette);
  qApp->setStyleSheet(sheet);
  Q_EMIT changed();
}

QColor Theme::colour(const char* name) const {
  return qt(values_.at(dark_ ? "dark" : "light").at(name).get<std::string>());
}

QColor Theme::series(size_t index) const {
  const Json& colours = values_.at(dark_ ? "dark" : "light").at("series");
  return qt(colours[index % colours.size()].get<std::string>());
}

int Theme::size(const char* name) const { return values_.at("sizes").at(name); }

QIcon Theme::icon(const QString& name, const char* colour) { return QIcon(new TintedIcon(name, colour)); }

QIcon Theme::icon(Severity severity) {
  return icon(name_of(severity), severity == Severity::info ? "muted" : name_of(severity));
}

QIcon Theme::icon(RunStatus status) {
  switch (status) {
    case RunStatus::running: return icon("running", "accent");
    case RunStatus::completed: return icon("done", "accent");
    case RunStatus::stopped: return icon("stopped");
    case RunStatus::failed: return icon(Severity::error);
    case RunStatus::interrupted: return icon(Severity::warning);
    case RunStatus::not_connected: return icon("pending");
  }
  return {};
}

QIcon Theme::dot(const QColor& colour) {
  constexpr int side = 32;
  QPixmap pixmap(side, side);
  pixmap.fill(Qt::transparent);
  QPainter painter(&pixmap);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(colour);
  painter.drawEllipse(pixmap.rect().adjusted(6, 6, -6, -6));
  painter.end();
  return pixmap;
}

}  // namespace fettle::ui
