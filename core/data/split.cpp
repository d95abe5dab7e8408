#include "core/data/split.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <numeric>

#include "core/base/random.h"

namespace fettle {

std::vector<bool> draw_stratified(const std::vector<int64_t>& strata, size_t count, uint64_t seed, bool leave_one) {
  // Strata are keyed by their first row, so that the draw does not depend on how the labels are numbered.
  std::map<int64_t, size_t> first_rows;
  std::map<size_t, std::vector<size_t>> members;
  for (size_t row = 0; row < strata.size(); ++row)
    members[first_rows.emplace(strata[row], row).first->second].push_back(row);

  std::vector<bool> drawn(strata.size());
  size_t seen = 0;
  size_t taken = 0;
  for (auto& [first_row, rows] : members) {
    // Rounding the running total, not each stratum, carries the remainders over.
    seen += rows.size();
    const size_t due = (seen * count + strata.size() / 2) / strata.size();
    const size_t quota = std::min(due - taken, rows.size() - (leave_one ? 1 : 0));
    seeded_shuffle(rows, mix(seed, first_row));
    for (size_t i = 0; i < quota; ++i) drawn[rows[i]] = true;
    taken += quota;
  }
  return drawn;
}

std::vector<int64_t> deal_folds(const std::vector<int64_t>& strata, int64_t folds, uint64_t seed) {
  std::vector<size_t> order(strata.size());
  std::iota(order.begin(), order.end(), 0);
  seeded_shuffle(order, seed);
  std::ranges::stable_sort(order, {}, [&](size_t row) { return strata[row]; });
  std::vector<int64_t> fold_of(order.size());
  for (size_t i = 0; i < order.size(); ++i) fold_of[order[i]] = static_cast<int64_t>(i) % folds;
  return fold_of;
}

std::vector<int64_t> deal_groups(const std::vector<int64_t>& strata, const std::vector<int64_t>& groups,
                                 const std::vector<double>& shares, uint64_t seed) {
  using Counts = std::map<int64_t, double>;
  constexpr int64_t all_rows = INT64_MIN;  // Counted as one more stratum, which keeps the parts' sizes even too.
  std::map<int64_t, Counts> members;
  Counts totals;
  for (size_t row = 0; row < groups.size(); ++row) {
    for (Counts* counts : {&members[groups[row]], &totals}) {
      ++(*counts)[strata[row]];
      ++(*counts)[all_rows];
    }
  }
  std::vector<int64_t> order;
  for (const auto& entry : members) order.push_back(entry.first);
  seeded_shuffle(order, seed);
  // Large groups go first, so that small ones can even things out. Among those of like size the seed decides.
  std::ranges::stable_sort(order, std::greater(), [&](int64_t group) {
    return std::bit_width(static_cast<uint64_t>(members[group][all_rows]));
  });

  std::vector<Counts> held(shares.size());
  std::map<int64_t, int64_t> part_of;
  for (const int64_t group : order) {
    const bool must_fill = std::ranges::count_if(held, &Counts::empty) >= std::ssize(order) - std::ssize(part_of);
    // How much the part's chi-square distance from its due would grow, but for a term that all parts share.
    std::vector<double> costs(shares.size());
    for (size_t part = 0; part < shares.size(); ++part) {
      if (must_fill && !held[part].empty()) costs[part] = HUGE_VAL;
      for (const auto& [stratum, count] : members[group]) {
        const auto has = held[part].find(stratum);
        costs[part] +=
            count * (2 * (has == held[part].end() ? 0 : has->second) + count) / (shares[part] * totals[stratum]);
      }
    }
    const int64_t part = part_of[group] = std::ranges::min_element(costs) - costs.begin();
    for (const auto& [stratum, count] : members[group]) held[part][stratum] += count;
  }
  std::vector<int64_t> parts(groups.size());
  std::ranges::transform(groups, parts.begin(), [&](int64_t group) { return part_of[group]; });
  return parts;
}

std::vector<double> cut_times(std::vector<double> times, const std::vector<double>& shares) {
  std::ranges::sort(times);
  std::vector<size_t> starts;  // Where a later time begins.
  for (size_t i = 1; i < times.size(); ++i) {
    if (times[i] > times[i - 1]) starts.push_back(i);
  }
  std::vector<double> cuts;
  double due = 0;
  auto first = starts.begin();
  for (size_t part = 1; part < shares.size(); ++part) {
    due += shares[part - 1] * static_cast<double>(times.size());
    const auto later_parts = static_cast<std::ptrdiff_t>(shares.size() - 1 - part);
    first = std::ranges::min_element(first, starts.end() - later_parts, {},
                                     [&](size_t start) { return std::abs(static_cast<double>(start) - due); });
    cuts.push_back(times[*first++]);
  }
  return cuts;
}

}  // namespace fettle
