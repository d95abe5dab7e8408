#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(vectors_not_finite, "vectors-not-finite", error,
               TR("The model gives values that are not numbers, before any training."),
               TR("Its weights are probably damaged. Download or copy it again."));

}  // namespace fettle::findings
