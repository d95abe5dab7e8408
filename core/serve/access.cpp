#include "core/serve/access.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/digest/digest.h"
#include "core/serve/findings.h"

namespace fettle::serving {
namespace {

/// Hashes are compared, so that the time of a comparison tells nothing of the token.
std::string hash_of_token(std::string_view token) { return Digest().add(token).hex(); }

/// At any port, since a tunnel may forward another.
bool names_this_machine(std::string host) {
  if (const size_t colon = host.rfind(':'); colon != std::string::npos && !host.ends_with(']')) host.resize(colon);
  const std::optional<ListeningAddress> address = ListeningAddress::parse(host);
  return (address && address->is_loopback) || host.ends_with(".localhost");
}

/// Any page in the user's browser can send requests to loopback. It shows in `Origin`, or in `Host` if the page has
/// had its own name resolved to this machine.
void refuse_foreign_pages(const HttpRequest& request) {
  const std::string host = ascii_lower(request.header("Host").value_or("localhost"));
  if (!names_this_machine(host)) fail(findings::origin_refused({{"header", "Host"}, {"name", excerpt(host)}}));
  const std::optional<std::string> origin = request.header("Origin");
  if (origin && ascii_lower(*origin) != "http://" + host)
    fail(findings::origin_refused({{"header", "Origin"}, {"name", excerpt(*origin)}}));
}

}  // namespace

Access::Access(const ListeningAddress& address, const std::optional<std::string>& token) {
  if (!token && !address.is_loopback) fail(findings::server_token_needed({{"address", address.digits}}));
  if (!token) return;
  const std::string_view text = trim(*token);
  if (text.empty() || std::ranges::any_of(text, [](unsigned char c) { return c <= ' ' || c > '~'; }))
    fail(findings::server_token_invalid());
  // Some versions of cpp-httplib undo percent-encoding in headers.
  if (text.find('%') != std::string_view::npos) fail(findings::server_token_invalid());
  token_hash_ = hash_of_token(text);
}

void Access::check(const HttpRequest& request, bool is_public) const {
  if (!token_hash_) return refuse_foreign_pages(request);
  if (is_public) return;
  constexpr std::string_view scheme = "bearer ";
  const std::string given = request.header("Authorization").value_or("");
  if (!ascii_lower(given).starts_with(scheme) || hash_of_token(trim(given.substr(scheme.size()))) != *token_hash_)
    fail(findings::server_token_wrong());
}

}  // namespace fettle::serving
