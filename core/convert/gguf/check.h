#pragma once

#include "core/convert/format.h"
#include "core/convert/gguf/network.h"

namespace fettle::gguf {

/// Has Fettle answer each row greedily, and counts the tokens that the converted model chooses too when it is given
/// the answer so far. That model runs in llama.cpp, which must then also give the prompts' ids, or else in Fettle.
/// `allowed_misses` is the share of the tokens that may differ.
CheckResult check_answers(const ConversionWork& work, const fs::path& file, const Network& network,
                          double allowed_misses);

}  // namespace fettle::gguf
