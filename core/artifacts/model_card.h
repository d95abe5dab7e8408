#pragma once

#include "core/preflight/preflight.h"

namespace fettle {

/// The `README.md` of a trained model, as the Hub shows it. It names files without their folders, and quotes no row.
std::string model_card(const PreflightResult& checked, const Json& results);

}  // namespace fettle
