#include "core/tasks/holdout.h"

#include <cmath>
#include <numeric>

#include "core/base/random.h"
#include "core/data/split.h"
#include "core/tasks/partition.h"

namespace fettle {
namespace {

/// Removes about `count` of a source's rows from `indices` and returns them. Both keep the file's order.
std::vector<int64_t> take(const Dataset& basis, const Source& source, std::vector<int64_t>& indices, size_t count,
                          uint64_t seed, bool leave_one) {
  const ExampleStore targets = indices.size() == source.rows.size() ? source.targets : source.targets.select(indices);
  const std::vector<bool> drawn = draw_stratified(basis.task->strata(targets), count, seed, leave_one);
  std::vector<int64_t> taken;
  size_t left = 0;
  for (size_t i = 0; i < indices.size(); ++i)
    drawn[i] ? taken.push_back(indices[i]) : void(indices[left++] = indices[i]);
  indices.resize(left);
  return taken;
}

struct Draw {
  explicit Draw(const Config& request)
      : limit(request.find(options::max_rows).value_or(INT64_MAX)),
        fraction(request[options::validation].is_number() ? request[options::validation].get<double>() : 0),
        sample_seed(stream_seed(split_seed_of(request), Stream::sample)),
        split_seed(stream_seed(split_seed_of(request), Stream::split)) {}

  /// By the table's row.
  std::vector<RowUse> stratified(const Dataset& basis, const Source& source) const {
    std::vector<int64_t> indices(source.rows.size());
    std::iota(indices.begin(), indices.end(), 0);
    std::vector<RowUse> uses(source.table.rows(), RowUse::undrawn);
    for (const size_t row : source.rows) uses[row] = RowUse::unsampled;
    if (std::ssize(indices) > limit) indices = take(basis, source, indices, limit, sample_seed, false);
    if (fraction > 0 && !indices.empty()) {
      const auto count = std::max<size_t>(std::llround(fraction * static_cast<double>(indices.size())), 1);
      for (const int64_t index : take(basis, source, indices, count, split_seed, true))
        uses[source.rows[index]] = RowUse::validation;
    }
    for (const int64_t index : indices) uses[source.rows[index]] = RowUse::train;
    return uses;
  }

  /// With the same chances as one of `others` rows had.
  RowUse alone(size_t row, size_t others) const {
    const auto chance = [&](uint64_t seed) { return std::ldexp(static_cast<double>(mix(seed, row)), -64); };
    if (chance(sample_seed) * static_cast<double>(others) > static_cast<double>(limit)) return RowUse::unsampled;
    return chance(split_seed) < fraction ? RowUse::validation : RowUse::train;
  }

  int64_t limit;
  double fraction;
  uint64_t sample_seed;
  uint64_t split_seed;
};

}  // namespace

int64_t split_seed_of(const Config& request) {
  return request.find(options::split_seed).value_or(request[options::seed]);
}

void draw_split(Dataset& dataset, const Dataset& basis, const Config& request, Findings& found) {
  Draw draw(request);
  const bool partitioned = is_partitioned(request, found);
  if (partitioned) draw.fraction = 0;
  dataset.train.reserve(dataset.sources[0].rows.size());
  for (size_t source = 0; source < dataset.sources.size(); ++source) {
    std::vector<RowUse> uses = draw.stratified(basis, basis.sources[source]);
    const std::vector<size_t>& rows = dataset.sources[source].rows;
    for (const size_t row : rows) {
      if (uses[row] == RowUse::undrawn) uses[row] = draw.alone(row, basis.sources[source].rows.size());
    }
    if (partitioned) hold_out_part(uses, dataset, basis, request, draw.split_seed, found);
    for (size_t index = 0; index < rows.size(); ++index) {
      const RowUse use = uses[rows[index]];
      if (use != RowUse::unsampled)
        (use == RowUse::validation || source > 0 ? dataset.validation : dataset.train).push_back({source, index});
    }
  }
}

}  // namespace fettle
