#include "core/tasks/holdout.h"

#include <cmath>
#include <map>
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

/// Rows that are drawn one by one can take all of a small class, or be none at all.
void mend_small_split(Dataset& dataset, uint64_t seed) {
  const Source& source = dataset.sources[0];
  const std::vector<int64_t> strata = dataset.task->strata(source.targets);
  std::map<int64_t, int64_t> trained;
  std::vector<RowRef> confirmed;
  for (const RowRef ref : dataset.train) {
    if (source.by_model.contains(dataset.row(ref))) continue;
    ++trained[strata[ref.index]];
    confirmed.push_back(ref);
  }
  std::erase_if(dataset.validation, [&](RowRef ref) {
    if (!trained.try_emplace(strata[ref.index], 1).second) return false;
    dataset.train.push_back(ref);
    return true;
  });
  std::erase_if(confirmed, [&](RowRef ref) { return trained[strata[ref.index]] < 2; });
  if (dataset.validation.empty() && !confirmed.empty()) {
    const RowRef nearest = std::ranges::min(confirmed, {}, [&](RowRef ref) { return mix(seed, dataset.row(ref)); });
    dataset.validation.push_back(nearest);
    std::erase_if(dataset.train, [&](RowRef ref) { return ref.index == nearest.index; });
  }
  std::ranges::sort(dataset.train, {}, &RowRef::index);
}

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
    // A model's guess measures nothing. Nor may it be trained on if it belongs to a held-out group or time.
    const bool by_column = partitioned && (request.has(options::group_column) || request.has(options::time_column));
    for (const size_t row : dataset.sources[source].by_model) {
      if (source > 0 || uses[row] == RowUse::validation)
        uses[row] = source > 0 || by_column ? RowUse::unsampled : RowUse::train;
    }
    for (size_t index = 0; index < rows.size(); ++index) {
      const RowUse use = uses[rows[index]];
      if (use != RowUse::unsampled)
        (use == RowUse::validation || source > 0 ? dataset.validation : dataset.train).push_back({source, index});
    }
  }
}

void draw_split_while_labelling(Dataset& dataset, const Dataset* basis, const Config& request, Findings& found) {
  Findings repeated;
  if (request.has(options::max_rows) || is_partitioned(request, repeated)) {
    // Samples and parts are made on the file's own labels only if those are most of the labels.
    const Source& all = dataset.sources[0];
    const bool suffices =
        basis != nullptr && 2 * basis->sources[0].rows.size() + all.by_model.size() >= all.rows.size();
    return draw_split(dataset, suffices ? *basis : dataset, request, found);
  }
  const Dataset unlabelled{{Source{dataset.sources[0].table, {}, {}, {}}}, dataset.task, {}, {}};
  draw_split(dataset, basis != nullptr ? *basis : unlabelled, request, found);
  mend_small_split(dataset, Draw(request).split_seed);
}

}  // namespace fettle
