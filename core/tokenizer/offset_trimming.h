#pragma once

#include "core/tokenizer/pipeline.h"

namespace fettle::tokenizing {

/// A post-processor's `trim_offsets`: the spaces at the ends of a token are left out of its place in the text.
class OffsetTrimming {
 public:
  explicit OffsetTrimming(const Description& processor);

  /// `spelling` is the token as the model saw it.
  Origin operator()(Origin place, std::string_view spelling, bool is_first) const;

 private:
  std::vector<bool> passes_;  ///< For each step that trims, whether it takes the text's first space for an added one.
};

}  // namespace fettle::tokenizing
