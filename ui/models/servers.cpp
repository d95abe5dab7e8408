#include "ui/models/servers.h"

#include "core/base/text.h"
#include "ui/models/findings.h"
#include "ui/models/format.h"
#include "ui/models/run_list.h"

namespace fettle::ui {

void ModelServer::start(int port) {
  if (state_ != State::stopped) return;
  program_ = host_.converse({"serve", run_, "--port", QString::number(port), "--until-input-ends", "--json"}, this);
  connect(program_, &Conversation::replied, this, &ModelServer::take);
  connect(program_, &Conversation::ended, this, &ModelServer::take_end);
  state_ = State::starting;
  listening_ = {{"port", port}};
  findings_.clear();
  Q_EMIT changed();
}

void ModelServer::stop() {
  next_port_.reset();
  if (state_ == State::stopped) return;
  program_->interrupt();
  state_ = State::stopping;
  Q_EMIT changed();
}

void ModelServer::reload() {
  if (state_ != State::starting && state_ != State::listening) return;
  stop();
  next_port_ = value_or(listening_, "port", 0);
}

QString ModelServer::url() const {
  return state_ == State::listening ? qt(value_or<std::string>(listening_, "url", "")) : QString();
}

void ModelServer::take(const Json& line) {
  if (!line.is_object() || state_ == State::stopping) return;
  findings_ = value_or(line, "findings", Findings());
  if (value_or<std::string>(line, "type", "") == "listening") {
    listening_ = line;
    state_ = State::listening;
  }
  Q_EMIT changed();
}

void ModelServer::take_end(const QString& words) {
  std::exchange(program_, nullptr)->deleteLater();
  if (std::exchange(state_, State::stopped) == State::stopping) {
    findings_.clear();
  } else if (!has_errors(findings_)) {
    findings_ = {findings::server_ended({{"words", excerpt(words.trimmed().section('\n', -3).toStdString(), 600)}})};
  }
  if (const std::optional<int> port = std::exchange(next_port_, std::nullopt)) return start(*port);
  Q_EMIT changed();
}

Servers::Servers(Host& host, const RunList& runs) : host_(host) {
  connect(&runs, &RunList::scanned, this, [this, &runs] {
    for (auto& [run, server] : servers_) {
      const RunList::Entry* entry = runs.find(run);
      const bool has_model = entry != nullptr && !is_going(entry->status);
      if (!has_model && server.state() == ModelServer::State::listening) server.stop();
    }
  });
}

ModelServer& Servers::of(const QString& run) { return servers_.try_emplace(run, host_, run).first->second; }

}  // namespace fettle::ui
