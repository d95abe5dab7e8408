#pragma once

#include <string_view>

#include "core/tasks/dataset.h"

namespace fettle {

/// An ability (see abilities.h) of a task whose targets may need more digits than a precision has.
class ReviewsPrecision {
 public:
  virtual ~ReviewsPrecision() = default;

  virtual Findings review_precision(const Dataset& dataset, std::string_view precision) const = 0;
};

}  // namespace fettle
