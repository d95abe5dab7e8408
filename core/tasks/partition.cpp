#include "core/tasks/partition.h"

#include <cmath>
#include <set>

#include "core/base/random.h"
#include "core/data/split.h"
#include "core/data/split_columns.h"
#include "core/tasks/findings.h"

namespace fettle {
namespace {

/// The parts that a split makes, and which of them is held out.
struct Partition {
  explicit Partition(const Config& request) : by_time(request.has(options::time_column)) {
    if (const std::optional<int64_t> fold = request.find(options::fold)) {
      // By time, the earliest part has nothing before it to learn from, and so is no fold.
      const int64_t parts = request[options::folds] + (by_time ? 1 : 0);
      shares.assign(parts, 1 / static_cast<double>(parts));
      held_out = *fold - (by_time ? 0 : 1);
    } else {
      const double fraction = request[options::validation];
      shares = {1 - fraction, fraction};
    }
  }

  RowUse use_of(int64_t part) const {
    if (part == held_out) return RowUse::validation;
    return by_time && part > held_out ? RowUse::unsampled : RowUse::train;
  }

  /// For a row or a group that had no say in the parts.
  int64_t part_by_chance(uint64_t bits) const {
    double chance = std::ldexp(static_cast<double>(bits), -64);
    size_t part = 0;
    while (part + 1 < shares.size() && chance >= shares[part]) chance -= shares[part++];
    return static_cast<int64_t>(part);
  }

  template <class Unit>
  void require_enough(const std::vector<Unit>& units, const OptionSpec& option) const {
    std::set<Unit> distinct;
    for (size_t i = 0; i < units.size() && distinct.size() < shares.size(); ++i) distinct.insert(units[i]);
    if (distinct.size() < shares.size())
      fail(findings::split_too_fine({{"parts", shares.size()}, {"count", distinct.size()}}).about(option.key));
  }

  bool by_time;
  std::vector<double> shares;
  int64_t held_out = 1;
};

/// The sampled rows of a table. The first `strata.size()` are those that the parts are made on.
struct SampledRows {
  SampledRows(const std::vector<RowUse>& uses, const Dataset& dataset, const Dataset& basis) {
    const Source& drawn = basis.sources[0];
    std::vector<int64_t> indices;
    std::vector<bool> listed(uses.size());
    for (size_t index = 0; index < drawn.rows.size(); ++index) {
      if (uses[drawn.rows[index]] != RowUse::train || drawn.by_model.contains(drawn.rows[index])) continue;
      indices.push_back(static_cast<int64_t>(index));
      rows.push_back(drawn.rows[index]);
      listed[rows.back()] = true;
    }
    strata = basis.task->strata(drawn.targets.select(indices));
    for (const size_t row : dataset.sources[0].rows) {
      if (uses[row] == RowUse::train && !listed[row]) rows.push_back(row);
    }
  }

  template <class T>
  std::vector<T> of_basis(const std::vector<T>& values) const {
    return {values.begin(), values.begin() + std::ssize(strata)};
  }

  std::vector<size_t> rows;
  std::vector<int64_t> strata;
};

std::vector<int64_t> parts_by_time(const std::vector<double>& times, const SampledRows& sampled,
                                   const Partition& partition) {
  partition.require_enough(sampled.of_basis(times), options::time_column);
  const std::vector<double> cuts = cut_times(sampled.of_basis(times), partition.shares);
  std::vector<int64_t> parts(times.size());
  std::ranges::transform(times, parts.begin(),
                         [&](double time) { return std::ranges::upper_bound(cuts, time) - cuts.begin(); });
  return parts;
}

std::vector<int64_t> parts_by_group(const std::vector<int64_t>& groups, const SampledRows& sampled,
                                    const Partition& partition, uint64_t seed) {
  partition.require_enough(sampled.of_basis(groups), options::group_column);
  std::vector<int64_t> parts = deal_groups(sampled.strata, sampled.of_basis(groups), partition.shares, seed);
  std::vector<int64_t> part_of(groups.size(), -1);
  for (size_t i = 0; i < parts.size(); ++i) part_of[groups[i]] = parts[i];
  for (size_t i = parts.size(); i < groups.size(); ++i) {
    if (part_of[groups[i]] < 0) part_of[groups[i]] = partition.part_by_chance(mix(seed, sampled.rows[i]));
    parts.push_back(part_of[groups[i]]);
  }
  return parts;
}

std::vector<int64_t> parts_by_stratum(const SampledRows& sampled, const Partition& partition, uint64_t seed) {
  partition.require_enough(sampled.of_basis(sampled.rows), options::folds);
  std::vector<int64_t> parts = deal_folds(sampled.strata, std::ssize(partition.shares), seed);
  while (parts.size() < sampled.rows.size())
    parts.push_back(partition.part_by_chance(mix(seed, sampled.rows[parts.size()])));
  return parts;
}

}  // namespace

bool is_partitioned(const Config& request, Findings& found) {
  const auto clash = [](const OptionSpec& option, const OptionSpec& other) {
    fail(findings::split_options_clash({{"key", option.key}, {"needed", other.key}}).mended_by(option.key, nullptr));
  };
  const Json validation = request[options::validation];
  const std::optional<int64_t> fold = request.find(options::fold);
  if (request.has(options::group_column) && request.has(options::time_column))
    clash(options::time_column, options::group_column);
  if (fold && validation.is_string()) clash(options::fold, options::validation);
  if (fold > request[options::folds])
    fail(findings::fold_missing({{"fold", *fold}, {"folds", request[options::folds]}}).about(options::fold.key));
  const OptionSpec& column = request.has(options::group_column) ? options::group_column : options::time_column;
  if (request.has(column) && validation.is_string())
    found.push_back(findings::split_column_unused({{"key", column.key}}).mended_by(column.key, nullptr));
  return (fold || request.has(column)) && validation.is_number() && validation > 0;
}

void hold_out_part(std::vector<RowUse>& uses, const Dataset& dataset, const Dataset& basis, const Config& request,
                   uint64_t seed, Findings& found) {
  const Partition partition(request);
  const SampledRows sampled(uses, dataset, basis);
  const Table& table = dataset.sources[0].table;
  std::vector<int64_t> parts;
  if (partition.by_time) {
    parts = parts_by_time(times_of(table, sampled.rows, request), sampled, partition);
  } else if (request.has(options::group_column)) {
    parts = parts_by_group(groups_of(table, sampled.rows, request, found), sampled, partition, seed);
  } else {
    parts = parts_by_stratum(sampled, partition, seed);
  }
  for (size_t i = 0; i < parts.size(); ++i) uses[sampled.rows[i]] = partition.use_of(parts[i]);

  const int64_t held_out = std::ranges::count(parts, partition.held_out);
  const int64_t wanted = std::llround(partition.shares[partition.held_out] * static_cast<double>(parts.size()));
  if (held_out > 2 * wanted + 2 || wanted > 2 * held_out + 2) {
    found.push_back(findings::split_uneven({{"count", held_out}, {"wanted", wanted}})
                        .about(partition.by_time ? options::time_column.key : options::group_column.key));
  }
}

}  // namespace fettle
