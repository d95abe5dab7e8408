#include "ui/models/chat_session.h"

#include "core/base/findings.h"

namespace fettle::ui {

void ChatSession::load(const QStringList& arguments, int sharing) {
  if (model_) return;
  errors_.clear();
  model_ = host_.converse(QStringList{"predict"} + arguments + QStringList{"-", "--stream"}, this, sharing);
  connect(model_, &Conversation::replied, this, &ChatSession::take);
  connect(model_, &Conversation::ended, this, [this](const QString& words) {
    std::exchange(model_, nullptr)->deleteLater();
    is_loaded_ = false;
    const std::string reason = words.isEmpty() ? TR("it ended without a word") : words.toStdString();
    give_up(errors_.empty() ? Findings{findings::program_missing({{"path", "fettle"}, {"reason", reason}})} : errors_);
    Q_EMIT changed();
  });
  Q_EMIT changed();
}

void ChatSession::unload() {
  if (!model_) return;
  delete model_;
  is_loaded_ = false;
  warnings_.clear();
  start_over();
}

void ChatSession::say(const std::string& text, const std::string& system, const GenerationOptions& options) {
  if (!model_ || is_busy()) return;
  Json& turns = dialogue_.messages;
  turns.push_back({{"role", "user"}, {"content", text}});
  Json request = options;
  request["id"] = *(awaited_ = ++requests_);
  Json& sent = request["messages"] = turns;
  if (!system.empty()) sent.insert(sent.begin(), Json{{"role", "system"}, {"content", system}});
  model_->say(request);
  turns.push_back({{"role", "assistant"}, {"content", ""}});
  last_answer_ = nullptr;
  errors_.clear();
  Q_EMIT changed();
}

void ChatSession::stop() {
  if (!is_busy()) return;
  model_->say({{"cancel", *awaited_}});
  give_up({});
  Q_EMIT changed();
}

void ChatSession::start_over() {
  if (model_) stop();
  awaited_.reset();
  dialogue_ = {};
  last_answer_ = nullptr;
  if (model_) errors_.clear();
  Q_EMIT changed();
}

ChatSession::State ChatSession::state() const {
  if (!model_) return State::unloaded;
  if (!is_loaded_) return State::loading;
  return is_busy() ? State::answering : State::ready;
}

Findings ChatSession::findings() const {
  Findings found = errors_;
  append(found, warnings_);
  return found;
}

void ChatSession::take(const Json& line) {
  if (!line.is_object()) return;
  const std::string type = value_or<std::string>(line, "type", "");
  const Json id = value_or(line, "id", Json());
  const bool is_awaited = awaited_ && id == *awaited_;
  if (type == "ready") {
    is_loaded_ = true;
    warnings_ = value_or(line, "findings", Findings());
  } else if (type == "error" && (is_awaited || id.is_null())) {
    give_up(value_or(line, "findings", Findings()));
  } else if (type == "piece" && is_awaited) {
    dialogue_.messages.back()["content"].get_ref<std::string&>() += value_or<std::string>(line, "text", "");
  } else if (type == "answer" && is_awaited) {
    last_answer_ = line;
    awaited_.reset();
  }
  Q_EMIT changed();  // NOLINT(readability-misleading-indentation): the empty macro shifts the column.
}

void ChatSession::give_up(const Findings& errors) {
  Json& turns = dialogue_.messages;
  if (is_busy() && turns.back()["content"].get_ref<std::string&>().empty()) turns.erase(turns.end() - 2, turns.end());
  awaited_.reset();
  errors_ = errors;
}

}  // namespace fettle::ui
