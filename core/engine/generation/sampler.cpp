#include "core/engine/generation/sampler.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/base/random.h"

namespace fettle::engine {
namespace {

struct TokenOdds {
  int32_t token;
  double odds;
};

/// Leaves the fewest of the likeliest tokens that have `top_p` of the total between them, and returns what they have.
double keep_nucleus(std::vector<TokenOdds>& tokens, double total, double top_p) {
  // Tokens below this cannot make up the rest between them, and they are nearly all, so they need no sorting.
  const double negligible = std::min(total * (1 - top_p) / static_cast<double>(tokens.size()), 1.0);
  std::erase_if(tokens, [&](const TokenOdds& each) { return each.odds < negligible; });
  std::ranges::stable_sort(tokens, std::greater(), &TokenOdds::odds);
  double kept = 0;
  size_t count = 0;
  while (count < tokens.size() && (count == 0 || kept < top_p * total)) kept += tokens[count++].odds;
  tokens.resize(count);
  return kept;
}

}  // namespace

int32_t sample_token(std::span<float> logits, const Sampling& sampling, std::span<const int32_t> so_far) {
  if (const auto penalty = static_cast<float>(sampling.repetition_penalty); penalty != 1) {
    for (const int32_t token : std::set(so_far.begin(), so_far.end()))
      logits[token] = logits[token] < 0 ? logits[token] * penalty : logits[token] / penalty;
  }
  const auto highest = std::ranges::max_element(logits);
  if (sampling.temperature == 0) return static_cast<int32_t>(highest - logits.begin());

  std::vector<TokenOdds> tokens(logits.size());
  double total = 0;
  for (size_t i = 0; i < logits.size(); ++i) {
    tokens[i] = {static_cast<int32_t>(i), std::exp((logits[i] - *highest) / sampling.temperature)};
    total += tokens[i].odds;
  }
  if (sampling.top_p < 1) total = keep_nucleus(tokens, total, sampling.top_p);
  double left = total * std::ldexp(static_cast<double>(mix(sampling.seed, so_far.size()) >> 11U), -53);
  for (const TokenOdds& each : tokens) {
    left -= each.odds;
    if (left < 0) return each.token;
  }
  return static_cast<int32_t>(highest - logits.begin());  // Rounding has left a little over.
}

}  // namespace fettle::engine
