#include "ui/models/draft.h"

#include <QTimer>

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/hub/catalogue.h"
#include "core/remote/findings.h"
#include "core/tasks/registry.h"
#include "core/tasks/searching.h"
#include "ui/models/background.h"

namespace fettle::ui {
namespace {

bool has_example_data(const Config& config) {
  const std::string folder = fs::path(config.find(options::train).value_or("")).parent_path().string();
  return folder.ends_with("/share/fettle/example") || folder.ends_with("/resources/example");
}

}  // namespace

Draft::Draft() { replace({}); }

void Draft::replace(Config config, fs::path file) {
  file_ = std::move(file);
  config.set_default(options::model_name, default_model_for(""));
  refused_.clear();
  awaits_task_ = picked_model_ = false;
  adopt(std::move(config));
}

void Draft::adopt(Config config) {
  if (config != config_) check_findings_.clear();
  config_ = std::move(config);
  Q_EMIT config_changed();
  Q_EMIT findings_changed();
}

void Draft::set(const OptionSpec& option, const Json& value) { apply({{option.key, value}}); }

void Draft::apply(const Json& change) {
  Config config = config_;
  for (const auto& item : change.items()) {
    refused_.erase(item.key());
    if (Findings found; !collect(found, [&] { config.set(item.key(), item.value(), "."); }))
      refused_[item.key()] = found.front();
  }
  awaits_task_ = awaits_task_ || change.contains(options::task.key);
  picked_model_ = picked_model_ || change.contains(options::model_name.key);
  // A revision belongs to one model.
  if (config.value(options::model_name) != config_.value(options::model_name) &&
      !change.contains(options::revision.key))
    config.set(options::revision, nullptr);
  adopt(std::move(config));
}

void Draft::choose_file(const QString& path, const Json& edits) {
  Json change = Json::object();
  file_.clear();
  // Those of a template, which has no file, are meant for this one.
  for (const OptionSpec* option : all_options()) {
    if (std::string_view(option->key).starts_with("data.") && config_.has(options::train))
      change[option->key] = nullptr;
  }
  // The examples set these to suit their few rows.
  if (has_example_data(config_)) {
    for (const char* key : {options::epochs.key, options::batch_size.key, options::tuning.key}) change[key] = nullptr;
  }
  change[options::train.key] = path.toStdString();
  change[options::edits.key] = edits;
  awaits_task_ = true;
  picked_model_ = false;
  apply(change);
}

void Draft::save_as(const QString& path) {
  const auto write = [this, config = config_, file = fs::path(path.toStdString())]() -> Continuation {
    std::error_code absent;
    for (const OptionSpec* data : std::initializer_list<const OptionSpec*>{&options::train, &options::validation,
                                                                           &options::test, &options::pool}) {
      if (config.value(*data).is_string() && fs::equivalent(file, config.value(*data).get<std::string>(), absent))
        fail_to_write(file, EEXIST);
    }
    config.save_with_edits(file);
    return [this, file, written = Config::load(file)] {
      replace(written, file);
      Q_EMIT saved(QString::fromStdString(file));
    };
  };
  in_background(
      this, write, [this](const Findings& errors) { set_notices(errors); }, TaskQueue::in_order);
}

void Draft::set_detected(Json values, const Task* task) {
  const std::string task_before = task_;
  detected_ = std::move(values);
  searches_ = task != nullptr && ability<Searches>(*task) != nullptr;
  if (task != nullptr || !config_.has(options::train)) {
    task_ = task != nullptr ? task->traits().name : "";
    writes_ = task != nullptr ? task->traits().writes : Writes::nothing;
  }
  Q_EMIT automatic_values_changed();
  // Later, since whoever has read the data is not done with it.
  if (task != nullptr && awaits_task_)
    QTimer::singleShot(0, this, [this, task_before] { suit_model_to_task(task_before); });
}

/// A model that was only the default gives way to the new task's.
void Draft::suit_model_to_task(const std::string& task_before) {
  if (!std::exchange(awaits_task_, false) || picked_model_) return;
  const Json model = config_.value(options::model_name);
  if (model != default_model_for(task_before) && model != default_model_for("")) return;
  if (model != default_model_for(task_)) set(options::model_name, default_model_for(task_));
  picked_model_ = false;
}

bool Draft::uses(const OptionSpec& option) const {
  using namespace options;
  if ((config_.has(option) && config_.value(option) != option.default_value()) || is_refused(option)) return true;
  // An encoder that learns from plain text continues no prompt.
  if (&option == &samples && writes_ == Writes::continuations)
    return !config_.has(mask_share) && !resolved_.contains(mask_share.key);
  const bool needs_writing = &option == &save_precision || &option == &shard_megabytes || &option == &samples;
  const bool needs_lora = &option == &lora_targets || &option == &quantization;
  if (needs_writing || needs_lora)
    return writes_ != Writes::nothing || (needs_lora && (config_.value(tuning) == "lora" || config_.has(lora_rank)));
  return task_takes(config_.find(task).value_or(task_), option);
}

void Draft::set_resolved(const Json& config) {
  const Json mask_share = resolved_.value(options::mask_share.key, Json());
  resolved_ = Json::object();
  // It decides which fields are shown, and they must not jump during each check.
  if (config.is_null() && !mask_share.is_null()) resolved_[options::mask_share.key] = mask_share;
  for (const OptionSpec* option : all_options()) {
    const Json::json_pointer at('/' + replace_all(option->key, ".", "/"));
    if (!config_.has(*option) && config.contains(at) && config[at] != "auto") resolved_[option->key] = config[at];
  }
  Q_EMIT automatic_values_changed();
}

Json Draft::automatic_value(const OptionSpec& option) const {
  return config_.has(option) ? Json() : detected_.value(option.key, resolved_.value(option.key, Json()));
}

void Draft::set_data_findings(Findings findings) {
  data_findings_ = std::move(findings);
  Q_EMIT findings_changed();
}

void Draft::set_check_findings(Findings findings) {
  check_findings_ = std::move(findings);
  for (Finding& finding : check_findings_) {
    if (finding.option.empty() && is_about_host(finding)) finding.option = host_field;
  }
  Q_EMIT findings_changed();
}

void Draft::set_notices(Findings findings) {
  notices_ = std::move(findings);
  Q_EMIT findings_changed();
}

Findings Draft::findings(std::string_view prefix) const {
  Findings all;
  const auto add = [&](const Finding& finding) {
    const auto same = [&](const Finding& other) { return other.message == finding.message; };
    if (finding.option.starts_with(prefix) && std::none_of(all.begin(), all.end(), same)) all.push_back(finding);
  };
  for (const auto& entry : refused_) add(entry.second);
  std::for_each(data_findings_.begin(), data_findings_.end(), add);
  std::for_each(check_findings_.begin(), check_findings_.end(), add);
  std::stable_sort(all.begin(), all.end(), [](const Finding& a, const Finding& b) { return a.severity < b.severity; });
  return all;
}

Findings Draft::general_findings() const {
  Findings general = findings();
  std::erase_if(general, [](const Finding& finding) { return !finding.option.empty(); });
  general.insert(general.begin(), notices_.begin(), notices_.end());
  return general;
}

bool Draft::can_start() const {
  return config_.missing_options().empty() && refused_.empty() && !has_errors(data_findings_);
}

Findings findings_of_step(const Draft& draft, Step step) {
  constexpr std::array sections = {"data.", "data.", "model.", "hardware.", "training.", "export."};
  Findings found = draft.findings(sections.at(static_cast<size_t>(step)));
  // What stops a run, or is about reading the file, belongs beside the columns. The inspector has the rest.
  if (step == Step::data)
    std::erase_if(found, [](const Finding& finding) {
      return finding.severity != Severity::error && finding.alternatives.empty() &&
             (finding.option != options::train.key || finding.rows);
    });
  return found;
}

}  // namespace fettle::ui
