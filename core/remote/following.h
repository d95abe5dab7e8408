#pragma once

#include "core/remote/mirror.h"

/// Keeping mirrors current, through any loss of the link.
namespace fettle::remote {

/// Syncs until the run has ended. While another process follows it, it only watches. `goes_on` is called after each
/// attempt.
void follow(Mirror& mirror, Link& link, const std::function<bool()>& goes_on);

/// Mirrors the host's queued runs and studies until all have ended.
void follow_host(Link& link, const std::function<void(const std::string&)>& say);

}  // namespace fettle::remote
