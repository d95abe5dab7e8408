#pragma once

#include "core/data/dialogue.h"
#include "core/predict/generation_options.h"
#include "ui/backend/host.h"

namespace fettle::ui {

/// One dialogue with one model, which stays loaded between turns. It speaks to `fettle predict --stream`.
class ChatSession : public QObject {
  Q_OBJECT

 public:
  enum class State { unloaded, loading, ready, answering };

  explicit ChatSession(Host& host) : host_(host) {}

  /// `arguments` name the model, with any flags. `sharing` counts the models that answer at the same time.
  void load(const QStringList& arguments, int sharing);
  void unload();

  /// Adds a turn of the user, and has it answered as soon as the model is loaded.
  void say(const std::string& text, const std::string& system, const GenerationOptions& options);
  /// What has been written so far stays.
  void stop();
  void start_over();

  State state() const;
  bool is_busy() const { return awaited_.has_value(); }
  /// While it is busy, the last turn grows.
  const Dialogue& dialogue() const { return dialogue_; }
  /// The last line of type `answer`; null if the last turn has none.
  const Json& last_answer() const { return last_answer_; }
  /// About the model, and about the last turn.
  Findings findings() const;

 Q_SIGNALS:
  void changed();

 private:
  void take(const Json& line);
  /// A turn that got no answer at all is taken back, so that it does not spoil the later ones.
  void give_up(const Findings& errors);

  Host& host_;
  QPointer<Conversation> model_;
  bool is_loaded_ = false;
  Dialogue dialogue_;
  int64_t requests_ = 0;
  std::optional<int64_t> awaited_;
  Json last_answer_;
  Findings warnings_;
  Findings errors_;
};

}  // namespace fettle::ui
