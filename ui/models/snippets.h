#pragma once

#include <QString>

#include "core/runs/run_folder.h"

/// Code that asks `fettle serve`, for users to paste. Whatever a text holds, it stays one string in it.
namespace fettle::ui {

/// What to ask a run's model.
struct SampleRequest {
  /// It reads files. The texts are those of the first validation row, where that makes a question.
  static SampleRequest of(const RunFolder& run);

  /// Whether `second` and `third` are sent, as passages to rank for the query in `text`.
  bool ranks() const { return kind == "reranking"; }

  std::string kind;  ///< The task's name; or for a model that writes, "chat", "text" or "masks".
  bool pairs = false;
  QString text = {};
  QString second = {};
  QString third = {};
};

struct ServerAddress {
  QString url;
  bool needs_token = false;  ///< A snippet then reads it from FETTLE_SERVE_TOKEN, and never holds it.
};

QString curl_snippet(const SampleRequest& sample, const ServerAddress& server);
QString python_snippet(const SampleRequest& sample, const ServerAddress& server);
/// Starts the same server without the window.
QString serve_snippet(const QString& run, int port);

}  // namespace fettle::ui
