#pragma once

#include "ui/backend/host.h"

namespace fettle::ui {

/// One model with the passages that it searches, which stay loaded between queries. It speaks to `fettle retrieve`.
class SearchSession : public QObject {
  Q_OBJECT

 public:
  explicit SearchSession(Host& host) : host_(host) {}

  /// `arguments` name the model and the corpus, with any flags. `sharing` counts the models at work at the same time.
  void load(const QStringList& arguments, int sharing);
  void unload();
  /// It is answered as soon as the passages have been read.
  void search(const QString& query);

  bool is_loaded() const { return model_ != nullptr; }
  /// Nothing until they have been read.
  std::optional<int64_t> passages() const { return passages_; }
  /// `{ "done", "total" }` while they are being read, or null.
  const Json& progress() const { return progress_; }
  bool is_searching() const { return awaited_.has_value(); }
  /// The answer to the last query; null while there is none.
  const Json& answer() const { return answer_; }
  const Findings& findings() const { return findings_; }

 Q_SIGNALS:
  void changed();

 private:
  void take(const Json& line);
  void forget_model();

  Host& host_;
  QPointer<Conversation> model_;
  std::optional<int64_t> passages_;
  Json progress_;
  int64_t requests_ = 0;
  std::optional<int64_t> awaited_;
  Json answer_;
  Findings findings_;
};

}  // namespace fettle::ui
