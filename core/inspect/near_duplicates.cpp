#include "core/inspect/near_duplicates.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/data/words.h"
#include "core/inspect/findings.h"

namespace fettle {
namespace {

// MinHash: two texts meet in a band if its three hashes agree.
constexpr size_t bands = 4;
constexpr size_t hashes_per_band = 3;
constexpr double alike = 0.8;

/// A hash for each pair of adjacent words.
std::vector<uint64_t> word_pairs(const Dataset& dataset, RowRef ref) {
  std::vector<uint64_t> pairs;
  uint64_t previous = 0;
  for (const std::string_view text : {dataset.text(ref), dataset.pair(ref).value_or("")}) {
    for (const uint64_t word : word_hashes(text)) pairs.push_back(mix(std::exchange(previous, word) * 31, word));
  }
  return pairs;
}

std::array<uint32_t, bands> signature_of(const std::vector<uint64_t>& pairs) {
  std::array<uint32_t, bands> signature{};
  for (size_t i = 0; i < bands * hashes_per_band && !pairs.empty(); ++i) {
    const uint64_t factor = mix(1, i) | 1U;
    uint64_t lowest = UINT64_MAX;
    for (const uint64_t pair : pairs) lowest = std::min(lowest, pair * factor);
    uint32_t& band = signature[i / hashes_per_band];
    band = static_cast<uint32_t>(mix(band, lowest));
  }
  return signature;
}

double overlap(std::vector<uint64_t> a, std::vector<uint64_t> b) {
  std::sort(a.begin(), a.end());
  std::sort(b.begin(), b.end());
  std::vector<uint64_t> shared;
  std::set_intersection(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(shared));
  return static_cast<double>(shared.size()) /
         static_cast<double>(std::max<size_t>(a.size() + b.size() - shared.size(), 1));
}

}  // namespace

Findings review_near_duplicates(const Dataset& dataset) {
  const size_t trained = dataset.train.size();
  const size_t count = trained + dataset.validation.size();
  const auto ref_at = [&](size_t i) { return i < trained ? dataset.train[i] : dataset.validation[i - trained]; };
  std::vector<std::array<uint32_t, bands>> signatures(count);
  for (size_t i = 0; i < count; ++i) signatures[i] = signature_of(word_pairs(dataset, ref_at(i)));

  std::vector<size_t> repeating;
  std::vector<size_t> leaking;
  std::vector<size_t> shown;  // Each training row after the one that it is like.
  std::vector<bool> settled(count);
  std::vector<std::pair<uint32_t, uint32_t>> order(count);
  for (size_t band = 0; band < bands; ++band) {
    for (size_t i = 0; i < count; ++i) order[i] = {signatures[i][band], i};
    std::sort(order.begin(), order.end());
    // Each row is compared with the first of its bucket alone, so a flood of like texts stays linear.
    for (size_t at = 1, first = 0; at < count; ++at) {
      if (order[at].first != order[first].first) first = at;
      const size_t i = order[at].second;
      if (first == at || settled[i] || order[first].second >= trained) continue;
      const RowRef earlier = ref_at(order[first].second);
      settled[i] = trim(dataset.text(earlier)) == trim(dataset.text(ref_at(i))) &&
                   dataset.pair(earlier) == dataset.pair(ref_at(i));
      if (settled[i] || overlap(word_pairs(dataset, earlier), word_pairs(dataset, ref_at(i))) < alike) continue;
      settled[i] = true;
      (i < trained ? repeating : leaking).push_back(dataset.row(ref_at(i)));
      if (i < trained) shown.insert(shown.end(), {dataset.row(earlier), dataset.row(ref_at(i))});
    }
  }
  Findings found;
  for (std::vector<size_t>* rows : {&repeating, &leaking}) std::sort(rows->begin(), rows->end());
  if (!leaking.empty())
    found.push_back(
        dataset.sources.back().table.finding(findings::texts_nearly_leak, leaking).about(options::validation.key));
  if (!repeating.empty()) {
    found.push_back(dataset.sources[0].table.finding(findings::texts_alike, repeating).about(options::text_column.key));
    found.back().rows = std::make_shared<const std::vector<size_t>>(shown);
  }
  return found;
}

}  // namespace fettle
