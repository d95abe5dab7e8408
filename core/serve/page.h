#pragma once

#include "core/serve/http/http_server.h"

namespace fettle::serving {

/// `resources/serve/page.html`, with a policy under which only its own script runs and only this server is called.
HttpReply page_reply();

}  // namespace fettle::serving
