#pragma once

#include "core/base/json.h"

namespace fettle {

/// A value as JSON writes it, or as Python prints it, which is what pandas puts into a CSV cell. It is parsed and never
/// evaluated. A discarded value if it is neither.
Json parse_json_or_python(std::string_view text);

}  // namespace fettle
