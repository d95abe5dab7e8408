#pragma once

#include "core/inspect/token_view.h"

namespace fettle {

/// What a length limit does to the rows that are used.
struct LengthSummary {
  /// `counts` are per source.
  LengthSummary(const Dataset& dataset, const std::vector<TokenCounts>& counts, int64_t max_length);

  Json to_json() const;

  int64_t max_length;
  int64_t median = 0;
  int64_t percentile_95 = 0;
  int64_t longest = 0;
  int64_t rows_cut = 0;
  double share_lost = 0;  ///< Of all tokens.
  int64_t bin_width = 1;
  std::vector<int64_t> bins;  ///< Rows by length, from 0. The last holds all longer ones too.
};

}  // namespace fettle
