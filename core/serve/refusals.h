#pragma once

#include "core/serve/http/http_server.h"

namespace fettle::serving {

/// The reply for an error. Under `/v1` it has the form of OpenAI's, and elsewhere that of Text Embeddings Inference.
HttpReply refusal(const Finding& error, std::string_view path);

}  // namespace fettle::serving
