#pragma once

#include "core/upload/hub_session.h"
#include "core/upload/model_files.h"

namespace fettle {

/// Adds the files to the repository's main branch, all at once or not at all. Gives the commit; nothing if the branch
/// has them already.
std::optional<std::string> commit_files(const HubSession& hub, const std::vector<UploadFile>& files,
                                        const OnProgress& on_progress, Findings& found);

}  // namespace fettle
