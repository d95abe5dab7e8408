#pragma once

#include <array>
#include <functional>
#include <span>

#include "core/base/json.h"

/// What is known about each metric besides its value. Tasks compute the values; screens and commands ask here how to
/// show them.
namespace fettle {

enum class Prominence {
  score,     ///< The one figure that stands for a run in a list.
  headline,  ///< Shown beside that one.
  usual,     ///< Printed after each evaluation.
  minor,
};

/// The values that a metric can take, which give its interval its shape.
enum class Range { any, positive, share, correlation };

struct Metric {
  const char* name;
  const char* label;
  Prominence prominence;
  bool lower_is_better = false;
  bool is_compared = false;  ///< `fettle compare` gives it an interval.
  bool is_percentage = false;
  Range range = is_percentage ? Range::share : Range::any;
  double least = 0;  ///< What a positive one cannot fall below.
};

/// In the order in which they are shown.
std::span<const Metric> all_metrics();

/// Null for one that this release does not know.
const Metric* find_metric(std::string_view name);

/// The first two metrics that pass `test`. If fewer do, the first headline ones stand in, so that a run which has not
/// been evaluated yet has names to show.
std::array<std::string, 2> leading_metrics(const std::function<bool(const Metric&)>& test);

/// Whether `metrics` beats `other` by `metric`, with the lower loss breaking a tie.
bool is_better(const Json& metrics, const Json& other, const std::string& metric);

}  // namespace fettle
