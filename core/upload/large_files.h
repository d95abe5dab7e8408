#pragma once

#include "core/upload/hub_session.h"

namespace fettle {

struct LargeFile {
  std::string path;
  std::string_view bytes;
  std::string sha256;
};

/// Stores through Git LFS those that the Hub lacks, so that a commit can name them.
void store_large_files(const HubSession& hub, const std::vector<LargeFile>& files, const OnProgress& on_progress);

}  // namespace fettle
