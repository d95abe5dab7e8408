#include "ui/models/live_check.h"

#include "core/hub/findings.h"
#include "core/remote/findings.h"
#include "core/training/queue.h"
#include "ui/models/format.h"

namespace fettle::ui {
namespace {

constexpr int check_pause_ms = 400;
constexpr int check_retry_ms = 10000;

}  // namespace

LiveCheck::LiveCheck(Draft& draft, DataSession& data, JobList& jobs)
    : draft_(draft),
      data_(data),
      host_(jobs.host()),
      check_(jobs.host()),
      planning_(jobs.host()),
      catalogue_(jobs.host()),
      download_(jobs, "download"),
      runtime_(jobs, "runtime") {
  timer_.setSingleShot(true);
  const auto outdated = [this] {
    check_.cancel();
    planning_.cancel();
    timer_.start(check_pause_ms);
  };
  connect(&draft, &Draft::config_changed, this, outdated);
  connect(&data, &DataSession::progressed, this, outdated);
  connect(&host_, &Host::choice_changed, this, &LiveCheck::check_again);
  connect(&timer_, &QTimer::timeout, this, &LiveCheck::check);
  connect(&check_, &DraftCommand::answered, this, &LiveCheck::show_answer);
  connect(&download_, &JobWatch::answered, this, &LiveCheck::show_answer);
  connect(&download_, &JobWatch::state_changed, this, &LiveCheck::changed);
  connect(&runtime_, &JobWatch::answered, this, [this](const Json& answer) {
    draft_.set_notices(answer.at("findings"));
    timer_.start(check_pause_ms);
  });
  connect(&planning_, &DraftCommand::answered, this, [this](const Json& answer) {
    planning_findings_ = answer.at("findings").get<Findings>();
    std::erase_if(planning_findings_, [](const Finding& finding) {
      return !finding.option.starts_with("hardware.") && !finding.code.starts_with("cards-");
    });
    show_plan(answer);
  });
}

void LiveCheck::plan_for(const QString& cards) {
  cards_ = cards.trimmed();
  planning_findings_.clear();
  timer_.start(check_pause_ms);
}

void LiveCheck::check_again() {
  check_.cancel();
  planning_.cancel();
  catalogue_.forget();
  needs_download_ = false;
  draft_.set_check_findings({});
  show_plan(Json::object());
  timer_.start(check_pause_ms);
}

void LiveCheck::download() {
  download_.start(
      {TR("Download {model}"), TR("The model is ready."), {{"model", draft_.config().value(options::model_name)}}},
      {{"check"}, draft_.config()});
}

void LiveCheck::fetch_runtime() {
  if (host_.chosen().isEmpty()) return runtime_.start({TR("Fetch LibTorch"), TR("LibTorch is ready.")}, {{"setup"}});
  install_package({});
}

void LiveCheck::install_package(const QString& archive) {
  QStringList arguments = {"install"};
  if (!archive.isEmpty()) arguments << "--package=" + archive;
  runtime_.start({TR("Install Fettle on {host}"), TR("The host is ready."), {{"host", host_.chosen().toStdString()}}},
                 {.arguments = arguments, .machine = host_.chosen()});
}

void LiveCheck::check() {
  if (!data_.is_done() || download_.is_busy()) return;
  if (!draft_.can_start()) return show_plan(Json::object());
  using enum Network;
  check_.start(draft_.config(), {"check", "--out", qt((runs_folder() / "next").string())}, forbidden);
  // This fetches at most the config and the tokenizer.
  if (!cards_.isEmpty()) planning_.start(draft_.config(), {"check", "--cards", cards_}, allowed);
}

void LiveCheck::show_answer(const Json& answer) {
  Findings found = answer.at("findings");
  needs_download_ =
      std::erase_if(found, [](const Finding& finding) { return finding.code == findings::model_not_cached.code; }) >
          0 ||
      (needs_download_ && sender() == &download_ && !answer.contains("plan"));
  draft_.set_check_findings(found);
  if (std::ranges::any_of(found, is_network_fault)) timer_.start(check_retry_ms);
  if (sender() == &download_ && answer.contains("plan"))
    timer_.start(check_pause_ms);  // The draft may have changed meanwhile.
  if (cards_.isEmpty()) return show_plan(answer);
  Q_EMIT changed();
}

void LiveCheck::show_plan(const Json& answer) {
  plan_ = answer.value("plan", Json());
  resolved_ = answer.value("config", Json());
  draft_.set_resolved(resolved_);
  Q_EMIT changed();
}

}  // namespace fettle::ui
