#pragma once

#include <map>

#include "ui/backend/host.h"

namespace fettle::ui {

class RunList;

/// `fettle serve` for one run's model, on loopback. It ends with the window, however that ends.
class ModelServer : public QObject {
  Q_OBJECT

 public:
  enum class State { stopped, starting, listening, stopping };

  ModelServer(Host& host, QString run) : host_(host), run_(std::move(run)) {}

  /// Port 0 is any free one.
  void start(int port);
  /// The server first answers what it has accepted, unless it is stopped again.
  void stop();
  /// For when the model on disk has changed. The address stays.
  void reload();

  State state() const { return state_; }
  /// Empty unless it listens.
  QString url() const;
  bool needs_token() const { return value_or(listening_, "needs_token", false); }
  /// What it said as it started, or why it has ended.
  const Findings& findings() const { return findings_; }

 Q_SIGNALS:
  void changed();

 private:
  void take(const Json& line);
  void take_end(const QString& words);

  Host& host_;
  QString run_;
  QPointer<Conversation> program_;
  State state_ = State::stopped;
  Json listening_ = Json::object();  ///< The line with which it said so.
  std::optional<int> next_port_;     ///< While it reloads.
  Findings findings_;
};

/// The window's servers, which go on whatever page is open. That of a run which is resumed or deleted stops.
class Servers : public QObject {
  Q_OBJECT

 public:
  Servers(Host& host, const RunList& runs);

  ModelServer& of(const QString& run);

 private:
  Host& host_;
  std::map<QString, ModelServer> servers_;
};

}  // namespace fettle::ui
