#pragma once

#include "core/vectors/vector_cache.h"

namespace fettle {

/// `LabelledVectors::names` for these labels.
Vectors name_vectors(VectorCache& cache, const std::vector<std::string>& labels);

/// The same with the vectors of `rows` first, so that one worker computes them all.
std::pair<Vectors, Vectors> vectors_with_names(VectorCache& cache, TokenRows rows,
                                               const std::vector<std::string>& labels);

}  // namespace fettle
