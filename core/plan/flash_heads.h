#pragma once

#include <cstdint>

namespace fettle {

/// Whether LibTorch's flash attention can train heads of this width on every card from Ampere on.
inline bool flash_takes_heads(int64_t head_dim, bool has_dropout) {
  return head_dim % 8 == 0 && (head_dim <= 192 || (head_dim == 256 && !has_dropout));
}

}  // namespace fettle
