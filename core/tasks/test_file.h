#pragma once

#include "core/tasks/dataset.h"

namespace fettle {

/// Reads `data.test` as if it were the validation file of `dataset`, and gives `Dataset::test`. Adds warnings to
/// `found`, and throws with the errors.
std::shared_ptr<const Dataset> read_test_file(const Dataset& dataset, Config config, const DatasetInputs& inputs,
                                              Findings& found);

/// The same finding in the words of another kind, which takes the same arguments. It belongs beside `data.test`.
Finding about_test_file(const Finding& finding, const FindingKind& kind);

}  // namespace fettle
