#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace fettle {

/// Draws about `count` rows, from each stratum in proportion. With `leave_one`, it never takes a stratum's last row.
std::vector<bool> draw_stratified(const std::vector<int64_t>& strata, size_t count, uint64_t seed, bool leave_one);

/// Each row's fold, from 0. A stratum's rows are dealt to the folds in turn.
std::vector<int64_t> deal_folds(const std::vector<int64_t>& strata, int64_t folds, uint64_t seed);

/// Each row's part, where a group's rows stay together and part `p` gets about `shares[p]` of every stratum. Groups are
/// numbered from 0. No part is left empty if there are enough groups.
std::vector<int64_t> deal_groups(const std::vector<int64_t>& strata, const std::vector<int64_t>& groups,
                                 const std::vector<double>& shares, uint64_t seed);

/// The times at which the second and later parts begin, so that part `p` has about `shares[p]` of the rows. There must
/// be as many different times as parts.
std::vector<double> cut_times(std::vector<double> times, const std::vector<double>& shares);

}  // namespace fettle
