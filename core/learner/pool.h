#pragma once

#include "core/base/progress.h"
#include "core/config/config.h"
#include "core/data/source.h"

namespace fettle {

/// A file's table and its text columns, whatever labels it has or lacks. `file` is `data.train`, `data.validation` or
/// `data.pool`. Only `table` and `columns` are set, and `columns.labels` is empty where the file has no label column.
/// A pool has the training file's columns where it has their names, and detected ones where it does not.
Source open_texts(const Config& config, const OptionSpec& file, const OnProgress& on_progress, Findings& found);

}  // namespace fettle
