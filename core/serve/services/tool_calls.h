#pragma once

#include "core/base/json.h"

namespace fettle::serving {

/// An answer as OpenAI's message, with the `tool_calls` that it holds. Templates frame a call in many ways, but nearly
/// all write it as a JSON object with a `name`, and `arguments` or `parameters`. Only the names in `tools` count.
Json message_with_calls(const std::string& answer, const Json& tools);

}  // namespace fettle::serving
