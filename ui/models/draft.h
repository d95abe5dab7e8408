#pragma once

#include <QObject>

#include "core/config/config.h"

namespace fettle {
class Task;
enum class Writes;
}  // namespace fettle

namespace fettle::ui {

/// The run that is being set up: its config, and what is known to be wrong with it.
class Draft : public QObject {
  Q_OBJECT

 public:
  Draft();

  const Config& config() const { return config_; }
  /// The config's file, beside which label edits are kept. Empty if it has none that can be written to.
  const fs::path& file() const { return file_; }
  void replace(Config config, fs::path file = {});
  /// A value that the option cannot take becomes a finding, and the config keeps the one that it had.
  void set(const OptionSpec& option, const Json& value);
  /// Sets several, as a finding's change or an import does.
  void apply(const Json& change);
  /// Choices that belonged to the previous file are dropped, and so are an example's settings. `edits` are those that
  /// were made to this file before.
  void choose_file(const QString& path, const Json& edits = {});

  /// Writes the config and its label edits in the background, and belongs to that file from then on.
  void save_as(const QString& path);

  /// Values by key that reading the data has settled, and its task. That is null while it is not known.
  void set_detected(Json values, const Task* task);
  /// It changes with `automatic_values_changed`.
  Writes writes() const { return writes_; }
  /// Whether the rows are queries with passages. It changes likewise.
  bool searches() const { return searches_; }
  /// False for an option that means nothing to this task, unless it is set.
  bool uses(const OptionSpec& option) const;
  /// The config as `fettle check` has filled it in; null while there is none.
  void set_resolved(const Json& config);
  /// The value that an option takes if it is left automatic; null while that is not known.
  Json automatic_value(const OptionSpec& option) const;

  void set_data_findings(Findings findings);
  /// From `fettle check`. They stand until the next change.
  void set_check_findings(Findings findings);
  /// About opening, importing or saving something. They stand until they are dismissed.
  void set_notices(Findings findings);
  const Findings& notices() const { return notices_; }
  /// Those beside an option whose key starts with `prefix`.
  Findings findings(std::string_view prefix = "") const;
  /// The notices, and those that belong beside no option.
  Findings general_findings() const;
  /// Whether a field holds a value that the config has refused.
  bool is_refused(const OptionSpec& option) const { return refused_.contains(option.key); }
  bool can_start() const;

 Q_SIGNALS:
  void config_changed();
  void findings_changed();
  void automatic_values_changed();
  void saved(const QString& path);

 private:
  void adopt(Config config);
  void suit_model_to_task(const std::string& task_before);

  Config config_;
  fs::path file_;
  Json detected_ = Json::object();
  std::string task_;  ///< The last one that was detected. It outlasts a reading that fails.
  Writes writes_{};
  bool searches_ = false;
  bool awaits_task_ = false;   ///< The user has chosen a file or a task, and the data has not been read since.
  bool picked_model_ = false;  ///< The user has, for this file.
  Json resolved_ = Json::object();
  std::map<std::string, Finding> refused_;
  Findings data_findings_;
  Findings check_findings_;
  Findings notices_;
};

/// The `option` of findings about reaching the chosen host. It is no key of a config.
inline constexpr const char* host_field = "hardware.host";

/// The pages on which a run is set up, in order.
enum class Step { data, labels, model, devices, train, exporting };

/// Those that a step's page is the place for, worst first.
Findings findings_of_step(const Draft& draft, Step step);

}  // namespace fettle::ui
