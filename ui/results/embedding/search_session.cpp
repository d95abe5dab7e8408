#include "ui/results/embedding/search_session.h"

#include "core/base/findings.h"
#include "core/base/translation.h"

namespace fettle::ui {

void SearchSession::load(const QStringList& arguments, int sharing) {
  if (model_) return;
  findings_.clear();
  model_ = host_.converse(QStringList{"retrieve"} + arguments, this, sharing);
  connect(model_, &Conversation::replied, this, &SearchSession::take);
  connect(model_, &Conversation::ended, this, [this](const QString& words) {
    std::exchange(model_, nullptr)->deleteLater();
    const std::string reason = words.isEmpty() ? TR("it ended without a word") : words.toStdString();
    if (!has_errors(findings_)) findings_ = {findings::program_missing({{"path", "fettle"}, {"reason", reason}})};
    forget_model();
  });
  Q_EMIT changed();
}

void SearchSession::unload() {
  if (!model_) return;
  delete model_;
  findings_.clear();
  forget_model();
}

void SearchSession::forget_model() {
  passages_.reset();
  awaited_.reset();
  progress_ = answer_ = nullptr;
  Q_EMIT changed();
}

void SearchSession::search(const QString& query) {
  if (!model_) return;
  awaited_ = ++requests_;
  model_->say({{"id", requests_}, {"query", query.toStdString()}});
  Q_EMIT changed();
}

void SearchSession::take(const Json& line) {
  const auto type = value_or<std::string>(line, "type", "");
  if (type == "progress") progress_ = line;
  if (type == "ready") passages_ = value_or(line, "passages", int64_t{0});
  if (type == "ready" || type == "error") findings_ = value_or(line, "findings", Findings());
  if (type == "results" && awaited_ == value_or(line, "id", int64_t{0})) {
    answer_ = line;
    awaited_.reset();
  }
  Q_EMIT changed();  // NOLINT(readability-misleading-indentation): the empty macro shifts the column.
}

}  // namespace fettle::ui
