#pragma once

#include "core/base/fields.h"
#include "core/config/config.h"
#include "core/runs/events.h"

namespace fettle {

/// One run of a study. It trains in legs, each of which is an entry in the queue.
struct Trial {
  enum class State { waiting, queued, running, paused, completed, ended_early, failed };

  /// Whether it has a leg to finish.
  bool is_pending() const { return state <= State::running; }
  double share_done() const;

  std::string name;                ///< Of its folder.
  Json settings = Json::object();  ///< Values by key, which are laid over the study's request.
  double goal = 1;                 ///< The share of its steps at which the present leg ends.
  State state = State::waiting;
  int64_t steps = 0;
  int64_t total_steps = 0;
  int64_t legs = 0;
  double seconds = 0;             ///< On a device, with starting, evaluating and saving.
  double trained_seconds = 0;     ///< In its steps alone.
  Json metrics = Json::object();  ///< Of its best evaluation so far.
  Findings errors = {};

  FETTLE_FIELDS(name, settings, goal, state, steps, total_steps, legs, seconds, trained_seconds, metrics, errors)
};

NLOHMANN_JSON_SERIALIZE_ENUM(Trial::State, {{Trial::State::waiting, "waiting"},
                                            {Trial::State::queued, "queued"},
                                            {Trial::State::running, "running"},
                                            {Trial::State::paused, "paused"},
                                            {Trial::State::completed, "completed"},
                                            {Trial::State::ended_early, "ended_early"},
                                            {Trial::State::failed, "failed"}})

/// Runs that answer one question together: a search for settings, or a cross-validation. Its folder holds the runs and
/// all that is known of it, so any runner of the queue can carry it on. While it is in the queue, only that runner
/// writes there.
struct Study {
  static constexpr int latest_format = 1;
  /// Why no more legs are started.
  enum class Ending { none, stopped, failed, out_of_time };

  static bool lies_in(const fs::path& folder) { return path_exists(folder / "study.json"); }
  static Study load(const fs::path& folder);
  void save() const;

  fs::path request() const { return folder / "request.json"; }
  /// The result, once there is one.
  fs::path summary() const { return folder / "summary.json"; }
  fs::path stop_request() const { return folder / "stop"; }
  /// The file in the queue's folder that names this one while it goes on.
  fs::path queue_entry() const;
  RunFolder run_of(const Trial& trial) const { return RunFolder(folder / trial.name); }
  Config config_of(const Trial& trial) const;

  RunStatus status() const;
  /// From 0 to 1.
  double progress() const;
  int64_t steps() const;
  /// What the commands print: the result, or how things stand while there is none.
  Json answer() const;

  int format = latest_format;
  std::string kind;
  std::string batch;  ///< Its place in the queue.
  std::string data;   ///< The training file.
  std::string edits;  ///< The user's file of label edits. The trials train with a copy from the start.
  std::string model;
  std::string metric;  ///< The one that its trials are judged by.
  double started = 0;  ///< Unix seconds.
  /// Whether each trial takes one of the devices. If not, each takes them all.
  bool side_by_side = true;
  int64_t parallel_runs = 1;      ///< How many trials the machine can run at once.
  std::optional<double> minutes;  ///< A limit on `seconds`.
  double seconds = 0;             ///< During which any of its trials was running.
  double planned_runs = 0;        ///< The sum of the shares that its trials will reach.
  Json plan = Json::object();     ///< Its kind's own.
  std::vector<Trial> trials;
  Findings findings;
  Ending ending = Ending::none;
  bool is_over = false;

  FETTLE_FIELDS(format, kind, batch, data, edits, model, metric, started, side_by_side, parallel_runs, minutes, seconds,
                planned_runs, plan, trials, findings, ending, is_over)

  fs::path folder;
};

NLOHMANN_JSON_SERIALIZE_ENUM(Study::Ending, {{Study::Ending::none, "none"},
                                             {Study::Ending::stopped, "stopped"},
                                             {Study::Ending::failed, "failed"},
                                             {Study::Ending::out_of_time, "out_of_time"}})

/// `config` with values by key laid over it.
Config with_settings(Config config, const Json& settings);

/// `name`, `run`, `status`, `settings`, `metrics`, `steps` and `total_steps`.
Json describe_trial(const Study& study, const Trial& trial);

/// Where the window puts studies: `$XDG_DATA_HOME/fettle/studies`.
fs::path studies_folder();
/// The queue's files that name studies, in order.
std::vector<fs::path> queued_studies();

}  // namespace fettle
