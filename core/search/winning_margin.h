#pragma once

#include "core/search/study.h"

namespace fettle {

/// Sets a search's winner against its default. `outcome` is `better`, `worse`, `unclear` if the difference could be
/// chance, `default` if the two are one, or `unknown` if the default has no result. For the first three it adds
/// `metric`, `difference`, `low`, `high` and `rows`.
Json judge_winner(const Study& study, const Trial& winner);

}  // namespace fettle
