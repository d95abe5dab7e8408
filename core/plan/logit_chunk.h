#pragma once

#include <cstdint>

namespace fettle {

/// The most memory that a language model's logits take at a time, whatever the tokens and the vocabulary.
inline constexpr int64_t logit_chunk_bytes = int64_t{128} << 20;

}  // namespace fettle
