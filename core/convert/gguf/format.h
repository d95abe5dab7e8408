#pragma once

#include "core/convert/format.h"

namespace fettle::gguf {

std::shared_ptr<const Format> in_16_bits();
std::shared_ptr<const Format> in_q8_0();

}  // namespace fettle::gguf
