#pragma once

#include "core/examples/token_table.h"

/// Masked language modelling hides other tokens each time that it sees an example. A token file says which tokens may
/// be hidden, and how many are.
namespace fettle {

/// What all rows of a file have in common.
struct MaskRule {
  double share;
  int32_t mask_token;
  int32_t vocabulary;     ///< A random token is below it.
  int32_t padding_token;  ///< It is never drawn, since some models give it no position.
};

/// `maskable` has 1 or 0 for each token. A row with any 1 always has a mask.
void add_masking(ExampleStore& tokens, Ragged<uint8_t> maskable, const MaskRule& rule);
bool has_masks(const TokenTable& tokens);
/// The same for every key, so a step's normalizer is known without drawing.
int64_t mask_count(const TokenTable& tokens, int64_t row);

struct Mask {
  int64_t position;
  int32_t shown;  ///< As in BERT: the mask token in 8 of 10 cases, else a random token or the right one.
};

/// They depend on the row's tokens and the key alone.
std::vector<Mask> draw_masks(const TokenTable& tokens, int64_t row, uint64_t key);

/// What a head gives for a token in place of logits: its likeliest tokens with their probabilities, as pairs of values.
/// They are 0 unless the token is a mask.
struct MaskGuesses {
  static constexpr int64_t count = 5;
  static constexpr int64_t width = 2 * count;
};

}  // namespace fettle
