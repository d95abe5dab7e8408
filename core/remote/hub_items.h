#pragma once

#include "core/hub/cache_copies.h"
#include "core/remote/link.h"

namespace fettle::remote {

/// Sees that a model or a dataset of the Hub is in the host's cache. The host downloads it if it can. If not, this
/// machine does, and sends it. No token leaves this machine. Anything else that is wrong with it is left for the
/// command that needs it to report.
void provide_from_hub(Link& link, const HubItem& item, const std::string& option = {});

}  // namespace fettle::remote
