#pragma once

#include "core/tasks/dataset.h"

namespace fettle::token_classification {

/// The phrases that are entities in one place of a file, and untagged or of another type elsewhere in it.
Findings review_phrases(const Source& source, const std::vector<std::string>& types);

}  // namespace fettle::token_classification
