#pragma once

#include "core/base/json.h"
#include "core/runs/run_folder.h"

namespace fettle::remote {

/// The plain files below a folder, as `parse_listing` reads them. Links and hidden entries are left out.
Json list_files(const fs::path& folder);

/// What a mirror needs to know of a run's files: `files`, inner `runs` with a stamp for each, `model_bytes` and
/// `model_stamp`.
Json list_run(const RunFolder& run);

}  // namespace fettle::remote
