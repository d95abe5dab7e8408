#pragma once

#include "core/base/json.h"

namespace fettle {

/// As much of a recommended model's config.json as decides its memory, so that it can be planned for offline.
Json catalogue_shape(const std::string& name);

}  // namespace fettle
