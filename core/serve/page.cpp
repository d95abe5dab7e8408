#include "core/serve/page.h"

#include <openssl/sha.h>

#include <array>

#include "core/base/bytes.h"
#include "core/digest/base64.h"

namespace fettle::serving {
namespace {

constexpr std::string_view page_html =
#include "serve_page.inc"
    ;

/// The page has one such element, without attributes.
std::string hash_of_element(const std::string& name) {
  const size_t begin = page_html.find('<' + name + '>') + name.size() + 2;
  const std::string_view content = page_html.substr(begin, page_html.find("</" + name + '>', begin) - begin);
  std::array<unsigned char, SHA256_DIGEST_LENGTH> hash{};
  SHA256(reinterpret_cast<const unsigned char*>(content.data()), content.size(), hash.data());
  return "'sha256-" + to_base64(raw_bytes(hash)) + "'";
}

}  // namespace

HttpReply page_reply() {
  static const std::string policy = "default-src 'none'; script-src " + hash_of_element("script") + "; style-src " +
                                    hash_of_element("style") +
                                    "; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; "
                                    "frame-ancestors 'none'";
  return {.body = std::string(page_html),
          .content_type = "text/html; charset=utf-8",
          .headers = {
              {"Content-Security-Policy", policy}, {"Referrer-Policy", "same-origin"}, {"Cache-Control", "no-cache"}}};
}

}  // namespace fettle::serving
