#include "ui/pages/use/serve_card.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QUrl>

#include "ui/widgets/kept_values.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

constexpr int usual_serve_port = 8000;

}  // namespace

ServeCard::ServeCard(QString run, SampleRequest sample, ModelServer& server)
    : run_(std::move(run)), sample_(std::move(sample)), server_(server) {
  setProperty("role", "card");
  QVBoxLayout* heading = column(nullptr, "tight");
  heading->addWidget(label(tr("Serve"), "heading"));
  heading->addWidget(
      paragraph(tr("The server answers programs on this machine, and ends with the window."), "caption"));
  QVBoxLayout* inside = column(this, "gap", "pad");
  inside->addLayout(heading);
  add_controls(inside);
  inside->addWidget(findings_);
  add_snippets(inside);
  connect(&server, &ModelServer::changed, this, &ServeCard::show_server);
  show_server();
}

void ServeCard::add_controls(QBoxLayout* parent) {
  state_->setObjectName("server_state");
  port_->setObjectName("server_port");
  port_->setAccessibleName(tr("Port"));
  port_->setRange(0, 65535);
  port_->setSpecialValueText(tr("Any"));
  port_->setValue(usual_serve_port);
  keep_value(port_, "serve/port");
  QHBoxLayout* port = row(port_field_);
  port->addWidget(label(tr("Port"), "caption"));
  port->addWidget(port_);
  QHBoxLayout* line = row();
  line->addWidget(icon_);
  line->addWidget(state_, 1);
  for (QWidget* control : std::initializer_list<QWidget*>{port_field_, browse_, switch_}) line->addWidget(control);
  parent->addLayout(line);
  connect(port_, &QSpinBox::valueChanged, this, &ServeCard::show_snippet);
  connect(browse_, &QPushButton::clicked, this, [this] { QDesktopServices::openUrl(QUrl(server_.url())); });
  connect(switch_, &QPushButton::clicked, this,
          [this] { server_.state() == ModelServer::State::stopped ? server_.start(port_->value()) : server_.stop(); });
}

void ServeCard::add_snippets(QBoxLayout* parent) {
  QHBoxLayout* texts = row();
  const auto add_text = [&](const QString& caption, const char* name, QString& text) {
    auto* field = new QLineEdit(text);
    field->setObjectName(name);
    field->setCursorPosition(0);
    texts->addLayout(captioned(caption, field), 1);
    connect(field, &QLineEdit::textChanged, this, [this, &text](const QString& typed) {
      text = typed;
      show_snippet();
    });
  };
  add_text(sample_.ranks() ? tr("Query") : tr("Text for the code below"), "snippet_text", sample_.text);
  if (sample_.ranks()) {
    add_text(tr("Passage"), "snippet_second", sample_.second);
    add_text(tr("Another passage"), "snippet_third", sample_.third);
  } else if (sample_.pairs) {
    add_text(tr("Second text"), "snippet_second", sample_.second);
  }
  parent->addLayout(texts);

  languages_->setObjectName("snippet_languages");
  languages_->setAccessibleName(tr("Code"));
  languages_->setDrawBase(false);
  languages_->setExpanding(false);
  for (const QString& name : {QString("curl"), QString("Python"), tr("Command line")}) languages_->addTab(name);
  QHBoxLayout* top = row();
  top->addWidget(languages_, 1);
  top->addWidget(copy_);
  parent->addLayout(top);
  snippet_->setProperty("role", "code");
  parent->addWidget(snippet_, 1);
  connect(languages_, &QTabBar::currentChanged, this, &ServeCard::show_snippet);
  connect(copy_, &QPushButton::clicked, this, [this] {
    QGuiApplication::clipboard()->setText(snippet_->toPlainText());
    copy_->setIcon(Theme::icon("done", "accent"));
  });
}

void ServeCard::show_server() {
  using State = ModelServer::State;
  const State state = server_.state();
  const std::array words = {tr("Not running"), tr("Loading the model…"), server_.url(), tr("Stopping…")};
  const std::array actions = {tr("Start the server"), tr("Cancel"), tr("Stop the server"), tr("Stop at once")};
  state_->setText(words.at(static_cast<size_t>(state)));
  icon_->set_icon(state == State::listening ? Theme::icon(RunStatus::running) : Theme::icon("pending"));
  switch_->setText(actions.at(static_cast<size_t>(state)));
  switch_->setObjectName(state == State::stopped ? "start_server" : "stop_server");
  port_field_->setVisible(state == State::stopped);
  browse_->setVisible(state == State::listening);
  findings_->set_findings(server_.findings());
  show_snippet();
}

void ServeCard::show_snippet() {
  // A free port is known only once the server listens.
  const bool listens = !server_.url().isEmpty();
  const int port = listens ? QUrl(server_.url()).port() : port_->value();
  const QString planned = "http://127.0.0.1:" + (port != 0 ? QString::number(port) : "PORT");
  const ServerAddress address{listens ? server_.url() : planned, server_.needs_token()};
  const std::array snippets = {curl_snippet(sample_, address), python_snippet(sample_, address),
                               serve_snippet(run_, port)};
  set_text(snippet_, snippets.at(languages_->currentIndex()));
  copy_->setIcon({});
}

}  // namespace fettle::ui
