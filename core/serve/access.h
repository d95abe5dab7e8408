#pragma once

#include "core/serve/http/http_server.h"

namespace fettle::serving {

/// Who may use a server: whoever has its token, or without one the programs of this machine.
class Access {
 public:
  /// Throws if the address needs a token and has none.
  Access(const ListeningAddress& address, const std::optional<std::string>& token);

  bool needs_token() const { return token_hash_.has_value(); }
  /// Throws if the request is refused. A public route needs no token.
  void check(const HttpRequest& request, bool is_public) const;

 private:
  std::optional<std::string> token_hash_;
};

}  // namespace fettle::serving
