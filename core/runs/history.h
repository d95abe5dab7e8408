#pragma once

#include <map>

#include "core/base/fields.h"
#include "core/base/finding.h"

namespace fettle {

/// Values by step.
struct Curve {
  std::vector<double> steps;
  std::vector<double> values;

  void add(double step, double value);
  void cut_after(double step);
  /// The mean of the last `count` values; 0 with none.
  double recent_mean(size_t count) const;
};

struct DeviceHistory {
  std::string device;
  std::string name;
  std::string phase;
  Json reading = Json::object();                           ///< The latest.
  std::map<std::string, std::vector<double>> series = {};  ///< The recent values of each reading.
};

/// What a model wrote for one of the fixed prompts of its run.
struct WatchedAnswer {
  bool operator==(const WatchedAnswer&) const = default;

  std::string prompt;
  std::string reference;
  std::string prediction;
  std::string finish_reason;

  FETTLE_FIELDS(prompt, reference, prediction, finish_reason)
};

/// A run as its events tell it. After a resume, what was done again replaces what was lost.
struct History {
  /// Ignores an event of an unknown type, or one whose fields are not what they should be.
  void apply(const Json& event);
  /// The same for a line of `events.jsonl`. Nearly all lines are steps, which it reads without building a `Json`.
  void apply_line(std::string_view line);

  int64_t step() const { return loss.steps.empty() ? 0 : static_cast<int64_t>(loss.steps.back()); }
  double tokens_per_second() const;
  double seconds_left() const;

  int64_t total_steps = 0;
  int64_t validation_rows = 0;
  bool stopping = false;
  bool mining = false;     ///< Hard negatives are being mined, before the first step.
  bool comparing = false;  ///< Training is over, and the untuned model is being scored.
  bool testing = false;    ///< Training is over, and the test file is being scored.
  bool answering = false;  ///< Training is over, and the kept model is generating answers.
  /// The share of the rows that the starting model has scored, while it is at that.
  std::optional<double> referencing;
  double trained_seconds = 0;
  Curve loss;
  Curve learning_rate;
  Curve grad_norm;
  Curve tokens;
  Curve seconds;
  Curve speed;  ///< Tokens per second.
  std::map<std::string, Curve> metrics;
  std::map<std::string, Curve> step_metrics;              ///< Of the training rows, where the task has any.
  std::vector<double> best_steps;                         ///< Each was the best evaluation in its time.
  std::vector<DeviceHistory> devices;                     ///< By rank.
  std::map<int64_t, std::vector<WatchedAnswer>> samples;  ///< By step, where 0 is before training.
  Findings findings;

 private:
  void begin(const Json& event);
  /// `field` gives NaN for one that is absent or null.
  template <class Field>
  void add_step(Field field);
  void cut_after(double step);
};

}  // namespace fettle
