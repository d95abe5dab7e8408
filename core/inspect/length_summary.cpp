#include "core/inspect/length_summary.h"

#include <map>

namespace fettle {

LengthSummary::LengthSummary(const Dataset& dataset, const std::vector<TokenCounts>& counts, int64_t max_length)
    : max_length(max_length) {
  std::map<int64_t, int64_t> rows_by_length;
  for (const std::vector<RowRef>* split : {&dataset.train, &dataset.validation}) {
    for (const RowRef ref : *split) ++rows_by_length[counts[ref.source].lengths[dataset.row(ref)]];
  }
  const auto rows = static_cast<int64_t>(dataset.train.size() + dataset.validation.size());
  // A long document becomes several examples, and loses nothing.
  const int64_t kept = dataset.task->traits().writes == Writes::continuations ? INT64_MAX : max_length;
  int64_t seen = 0;
  int64_t tokens = 0;
  int64_t lost = 0;
  int64_t usual_end = 0;
  for (const auto& [length, count] : rows_by_length) {
    if (2 * seen < rows) median = length;
    if (20 * seen < 19 * rows) percentile_95 = length;
    if (200 * seen < 199 * rows) usual_end = length;
    longest = length;
    seen += count;
    tokens += length * count;
    rows_cut += length > kept ? count : 0;
    lost += std::max<int64_t>(length - kept, 0) * count;
  }
  share_lost = static_cast<double>(lost) / static_cast<double>(std::max<int64_t>(tokens, 1));
  constexpr int64_t most_bins = 40;
  while (usual_end / bin_width >= most_bins) bin_width *= 2;
  bins.resize(usual_end / bin_width + 1);
  for (const auto& [length, count] : rows_by_length) bins[std::min(length / bin_width, std::ssize(bins) - 1)] += count;
}

Json LengthSummary::to_json() const {
  return {{"max_length", max_length}, {"median", median},     {"percentile_95", percentile_95},
          {"longest", longest},       {"rows_cut", rows_cut}, {"share_of_tokens_lost", share_lost},
          {"bin_width", bin_width},   {"rows_per_bin", bins}};
}

}  // namespace fettle
