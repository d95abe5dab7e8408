#pragma once

#include "core/tokenizer/pipeline.h"

namespace fettle::tokenizing {

/// One place in the final sequence: special ids, or the first or second text.
struct Slot {
  Ids special;
  int text = -1;
  uint8_t type = 0;
};

using Template = std::vector<Slot>;

/// Where a `post_processor` puts its special tokens around one text, or around a pair.
Template make_template(const Description& processor, bool pair);

}  // namespace fettle::tokenizing
