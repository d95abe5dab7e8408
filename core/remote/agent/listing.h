#pragma once

#include <map>

#include "core/base/json.h"
#include "core/runs/run_folder.h"

namespace fettle::remote {

/// The plain files below a folder, as `parse_listing` reads them. Links and hidden entries are left out.
Json list_files(const fs::path& folder);

/// What a mirror needs to know of a run's files, which it asks three times a second.
class RunLister {
 public:
  /// `files`, inner `runs` with a stamp for each, `model_bytes` and `model_stamp`.
  Json list(const RunFolder& run);

 private:
  /// Of the model's folders, and what was in them then. Their files are replaced, and never written in place.
  std::map<fs::path, std::pair<std::string, Json>> models_;
};

}  // namespace fettle::remote
