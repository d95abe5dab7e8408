#include "core/examples/masks.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/random.h"

namespace fettle {
namespace {

constexpr const char* maskable_array = "maskable";
constexpr const char* masking_array = "masking";
enum MaskingField : size_t { masked_tokens, mask_id, id_limit, padding_id };

}  // namespace

void add_masking(ExampleStore& tokens, Ragged<uint8_t> maskable, const MaskRule& rule) {
  Ragged<int32_t> masking;
  for (int64_t row = 0; row < maskable.rows(); ++row) {
    const auto candidates = static_cast<double>(std::ranges::count(maskable[row], 1));
    const double count = std::min(candidates, std::max(1.0, std::round(rule.share * candidates)));
    masking.add(std::array{static_cast<int32_t>(count), rule.mask_token, rule.vocabulary, rule.padding_token});
  }
  tokens.add(maskable_array, std::move(maskable));
  tokens.add(masking_array, std::move(masking));
}

bool has_masks(const TokenTable& tokens) { return tokens.store().has(masking_array); }

int64_t mask_count(const TokenTable& tokens, int64_t row) {
  return tokens.store().array<int32_t>(masking_array)[row][masked_tokens];
}

std::vector<Mask> draw_masks(const TokenTable& tokens, int64_t row, uint64_t key) {
  const std::span<const int32_t> ids = tokens.ids(row);
  const std::span<const uint8_t> maskable = tokens.store().array<uint8_t>(maskable_array)[row];
  const std::span<const int32_t> rule = tokens.store().array<int32_t>(masking_array)[row];
  for (const int32_t id : ids) key = mix(key, id);

  std::vector<std::pair<uint64_t, int64_t>> lots;
  for (int64_t i = 0; i < std::ssize(ids); ++i) {
    if (maskable[i] != 0) lots.emplace_back(mix(key, i), i);
  }
  std::ranges::sort(lots);
  lots.resize(std::min<size_t>(lots.size(), rule[masked_tokens]));
  std::vector<Mask> masks;
  for (const auto& [lot, position] : lots) {
    const uint64_t kind = mix(lot, 0) % 10;
    const auto random = static_cast<int32_t>(mix(lot, 1) % static_cast<uint64_t>(rule[id_limit]));
    masks.push_back({position, kind == 9 ? ids[position] : rule[mask_id]});
    if (kind == 8 && random != rule[padding_id]) masks.back().shown = random;
  }
  return masks;
}

}  // namespace fettle
