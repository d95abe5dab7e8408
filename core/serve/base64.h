#pragma once

#include <openssl/evp.h>

#include <string>

namespace fettle::serving {

inline std::string to_base64(const void* bytes, size_t size) {
  std::string text((size + 2) / 3 * 4, '\0');
  EVP_EncodeBlock(reinterpret_cast<unsigned char*>(text.data()), static_cast<const unsigned char*>(bytes),
                  static_cast<int>(size));
  return text;
}

}  // namespace fettle::serving
