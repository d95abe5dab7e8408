#pragma once

#include "core/tasks/dataset.h"

namespace fettle {

/// Empty and repeated texts, and validation texts that are also trained on.
Findings review_texts(const Dataset& dataset);

/// What may spoil a run or its metrics: its texts, leaks into the test file, and whatever the task finds in the labels.
Findings review_dataset(const Dataset& dataset, const Config& config);

}  // namespace fettle
