#pragma once

namespace fettle::remote {

/// `fettle agent`: meets the requests of a `Link` on standard input, until that ends.
void serve_as_agent();

}  // namespace fettle::remote
