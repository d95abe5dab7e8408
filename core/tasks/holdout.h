#pragma once

#include "core/tasks/dataset.h"

namespace fettle {

/// `data.split_seed`, or else `training.seed`.
int64_t split_seed_of(const Config& request);

/// Fills in the training and validation rows of `dataset`. The draw is made on `basis`, which has the same tables and
/// may have other labels. A row that only `dataset` uses is drawn by itself, and so moves no other.
void draw_split(Dataset& dataset, const Dataset& basis, const Config& request, Findings& found);

/// The same where edits give rows their first labels. `basis` is null if the file has none of its own. A new label
/// moves no other row, except to leave each class a training row and the validation set a row.
void draw_split_while_labelling(Dataset& dataset, const Dataset* basis, const Config& request, Findings& found);

}  // namespace fettle
