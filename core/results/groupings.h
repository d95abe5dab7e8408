#pragma once

#include "core/results/slices.h"

namespace fettle {

/// A `Slicing` that has no scores yet.
struct Grouping {
  Slicing::Kind kind;
  std::string name;
  std::vector<RowGroup> groups;
};

/// See `SliceRequest::by`. What cannot be had is an error if it was asked for by name, and otherwise a note in `found`.
std::vector<Grouping> groupings_of(const RunResults& results, const std::vector<std::string>& by, Findings& found,
                                   const OnProgress& on_progress);

}  // namespace fettle
