#pragma once

#include "core/tasks/dataset.h"

/// Both give `Scores::baselines`, which is empty for a task that has none.
namespace fettle {

/// Fitted on the training rows of `trained`, and scored on the validation rows of `scored`. The two may be the same.
Json baselines_of(const Dataset& trained, const Dataset& scored);

/// For rows whose model was trained on something else: each fold is answered by baselines fitted on the others.
/// `folds` numbers each row's from 0. Left empty, five are drawn.
Json cross_fitted_baselines(const Dataset& dataset, const std::vector<RowRef>& rows, std::vector<int64_t> folds = {});

}  // namespace fettle
