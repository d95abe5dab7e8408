#pragma once

#include <vector>

#include "core/base/files.h"
#include "core/base/progress.h"

namespace fettle {

/// Whether this is of the form `hf://datasets/OWNER/NAME[/SUBSET][/SPLIT]`.
bool is_hub_dataset(std::string_view name);

/// The Parquet files of a split, which the Hub makes of every dataset, in the cache that `huggingface_hub` uses. The
/// split is `train` unless another is named. Makes do with the cache when the Hub does not answer.
std::vector<fs::path> fetch_dataset(const std::string& name, const OnProgress& on_progress);

/// Those files, and the cache's records without which they are not found offline.
std::vector<fs::path> dataset_cache_entries(const std::string& name, const OnProgress& on_progress);

}  // namespace fettle
