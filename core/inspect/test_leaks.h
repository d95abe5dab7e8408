#pragma once

#include "core/tasks/dataset.h"

namespace fettle {

/// The rows of `test` whose text is, or nearly is, one that `dataset` trains on, and those that it validates on.
Findings review_test_leaks(const Dataset& dataset, const Dataset& test);

}  // namespace fettle
