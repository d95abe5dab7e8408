#include "core/digest/base64.h"

#include <openssl/evp.h>

#include <cstdint>

namespace fettle {

std::string to_base64(std::string_view bytes) {
  std::string text(bytes.size() * 2 + 8, '\0');
  text.resize(EVP_EncodeBlock(reinterpret_cast<uint8_t*>(text.data()), reinterpret_cast<const uint8_t*>(bytes.data()),
                              static_cast<int>(bytes.size())));
  return text;
}

}  // namespace fettle
