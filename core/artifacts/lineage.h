#pragma once

#include "core/preflight/preflight.h"

namespace fettle {

/// What the run's model started from, for people to read: a Hub name, or the name of a folder or of a run.
std::string base_name(const PreflightResult& checked);

/// The stages that made the run's model, oldest first and this run last. Each has its `base`, that one's `revision` if
/// it is from the Hub, and the `task`, `data`, `rows` and `tuning`, and any `quantization`. The saved model's
/// config keeps the list under `fettle`.
Json lineage_of(const PreflightResult& checked);

/// How a card or a config names a file of data, without its folder.
std::string data_name(const Config& config);

}  // namespace fettle
