#include "core/plan/batching.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/base/random.h"

namespace fettle {
namespace {

/// Puts each example into the first batch with room that comes after all which hold one of its texts.
Ragged<int64_t> distinct_batches(const std::vector<int64_t>& order, const Ragged<int32_t>& texts, int64_t batch_size) {
  std::vector<std::vector<int64_t>> batches;
  std::vector<size_t> earliest(std::ranges::max(texts.values) + 1);
  std::vector<size_t> open;  // The batches with room, in order.
  for (const int64_t example : order) {
    size_t at = 0;
    for (const int32_t text : texts[example]) at = std::max(at, earliest[text]);
    auto chosen = std::ranges::lower_bound(open, at);
    if (chosen == open.end()) {
      chosen = open.insert(open.end(), batches.size());
      batches.emplace_back();
    }
    batches[*chosen].push_back(example);
    for (const int32_t text : texts[example]) earliest[text] = *chosen + 1;
    if (std::ssize(batches[*chosen]) == batch_size) open.erase(chosen);
  }
  Ragged<int64_t> all;
  for (const std::vector<int64_t>& batch : batches) all.add(batch);
  return all;
}

}  // namespace

BatchSampler::BatchSampler(int64_t examples, int64_t batch_size, bool shuffle, int64_t seed, Ragged<int32_t> texts)
    : batch_size_(batch_size), shuffle_(shuffle), seed_(seed), order_(examples), texts_(std::move(texts)) {}

void BatchSampler::draw_epoch(int64_t epoch) {
  if (std::exchange(epoch_, epoch) == epoch) return;
  std::iota(order_.begin(), order_.end(), 0);
  if (shuffle_) seeded_shuffle(order_, mix(stream_seed(seed_, Stream::order), epoch));
  if (texts_.rows() == 0) return;
  steps_before_ = epoch == 0 ? 0 : steps_before_ + batches_.rows();
  batches_ = distinct_batches(order_, texts_, batch_size_);
}

int64_t BatchSampler::steps_of_first_epoch() {
  if (texts_.rows() == 0) return (std::ssize(order_) + batch_size_ - 1) / batch_size_;
  draw_epoch(0);
  return batches_.rows();
}

std::span<const int64_t> BatchSampler::examples_of(int64_t step) {
  if (texts_.rows() > 0) {
    if (epoch_ < 0 || step <= steps_before_) draw_epoch(0);
    while (step > steps_before_ + batches_.rows()) draw_epoch(epoch_ + 1);
    return batches_[step - steps_before_ - 1];
  }
  const int64_t steps_per_epoch = steps_of_first_epoch();
  draw_epoch((step - 1) / steps_per_epoch);
  const int64_t first = (step - 1) % steps_per_epoch * batch_size_;
  return std::span(order_).subspan(first, std::min(batch_size_, std::ssize(order_) - first));
}

std::vector<std::vector<Places>> partition_by_tokens(std::span<const int64_t> lengths, int workers, int64_t budget) {
  std::vector<int64_t> longest_first(lengths.size());
  std::iota(longest_first.begin(), longest_first.end(), 0);
  std::stable_sort(longest_first.begin(), longest_first.end(),
                   [&](int64_t a, int64_t b) { return lengths[a] > lengths[b]; });

  std::vector<std::vector<Places>> shares(workers);
  std::vector<int64_t> dealt(workers);
  std::vector<int64_t> in_last_batch(workers);
  size_t passes = 0;
  for (const int64_t place : longest_first) {
    const size_t rank = std::min_element(dealt.begin(), dealt.end()) - dealt.begin();
    if (shares[rank].empty() || in_last_batch[rank] + lengths[place] > budget) {
      shares[rank].emplace_back();
      in_last_batch[rank] = 0;
    }
    shares[rank].back().push_back(place);
    dealt[rank] += lengths[place];
    in_last_batch[rank] += lengths[place];
    passes = std::max(passes, shares[rank].size());
  }
  for (auto& share : shares) share.resize(passes);
  return shares;
}

}  // namespace fettle
