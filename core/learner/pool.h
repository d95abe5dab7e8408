#pragma once

#include "core/base/progress.h"
#include "core/config/config.h"
#include "core/data/source.h"
#include "core/data/token_cache.h"

namespace fettle {

/// A file's table and its text columns, whatever labels it has or lacks. `file` is `data.train`, `data.validation` or
/// `data.pool`. Only `table` and `columns` are set, and `columns.labels` is empty where the file has no label column.
/// A pool has the training file's columns where it has their names, and detected ones where it does not.
Source open_texts(const Config& config, const OptionSpec& file, const OnProgress& on_progress, Findings& found);

/// One for each row of its table.
std::vector<TextPair> texts_of(const Source& source);

/// Refuses more texts than memory should hold the vectors of.
void require_few_enough_texts(size_t count);

}  // namespace fettle
