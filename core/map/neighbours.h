#pragma once

#include <functional>

#include "core/vectors/vectors.h"

namespace fettle {

/// Is told the share of the work that is done. It may throw to cancel the work.
using OnShare = std::function<void(double)>;

struct Neighbour {
  int32_t row;
  float similarity;  ///< The cosine.
};

/// The `count` rows that are most like `row`, the likest first and without `row` itself. Exact.
std::vector<Neighbour> most_similar(const Vectors& vectors, int64_t row, int64_t count);

/// [rows, count]: the same for every row, where `count` is less than the number of rows and at most 100. Exact up to
/// 4,096 rows. Beyond that it compares the rows that share a leaf in one of several random trees, and misses a few.
std::vector<Neighbour> neighbour_graph(const Vectors& vectors, int64_t count, const OnShare& on_share);

}  // namespace fettle
