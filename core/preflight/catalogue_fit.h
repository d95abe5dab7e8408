#pragma once

#include "core/devices/hardware.h"

namespace fettle {

/// For each recommended model, whether and how it can be trained on `hardware`: as `fettle models` prints it. Of
/// `request`, only the length, the batch size and the hardware options count. Nothing is downloaded.
Json catalogue_fit(const Config& request, const Hardware& hardware);

}  // namespace fettle
