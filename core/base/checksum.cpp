#include "core/base/checksum.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "core/base/mapped_pages.h"

namespace fettle {

struct Checksum::State {
  XXH3_state_t hash;
};

Checksum::Checksum() : state_(std::make_shared<State>()) { XXH3_128bits_reset(&state_->hash); }

Checksum& Checksum::add(std::string_view bytes) {
  const uint64_t size = bytes.size();
  XXH3_128bits_update(&state_->hash, &size, sizeof size);
  if (size > 0) XXH3_128bits_update(&state_->hash, bytes.data(), size);
  return *this;
}

Checksum& Checksum::add_mapped(std::string_view bytes) {
  constexpr size_t piece_bytes = 8 << 20;  // Stored checksums depend on it.
  for (size_t at = 0; at < bytes.size(); at += piece_bytes) {
    const std::string_view piece = bytes.substr(at, piece_bytes);
    add(piece);
    release_pages(piece);
  }
  return *this;
}

std::string Checksum::hex() const {
  XXH128_canonical_t bytes;
  XXH128_canonicalFromHash(&bytes, XXH3_128bits_digest(&state_->hash));
  std::string text;
  for (const unsigned char byte : bytes.digest) text += {"0123456789abcdef"[byte / 16], "0123456789abcdef"[byte % 16]};
  return text;
}

}  // namespace fettle
