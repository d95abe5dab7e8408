#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(no_entity_predicted, "no-entity-predicted", warning,
               TR("At step {step} the model finds no entity in any validation row."),
               TR("If it stays so, raise the learning rate, train for longer, or add rows that have entities."));

}  // namespace fettle::findings
