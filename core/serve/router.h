#pragma once

#include "core/serve/access.h"
#include "core/serve/service.h"

namespace fettle::serving {

/// Takes each request through the checks that all routes share, and on to its route. Any thread may use it.
class Router {
 public:
  /// It refers to all three.
  Router(const ServiceContext& context, Service& service, const Access& access);

  /// Never throws.
  HttpReply answer(const HttpRequest& request) const;
  /// The answer to `/info`.
  const Json& info() const { return info_; }

 private:
  class Visit;

  struct Endpoint {
    std::function<HttpReply()> get;
    std::function<Reply(Call&)> post;
    bool is_public = false;  ///< Of `get`.
  };

  void add_own_routes();
  HttpReply dispatch(const HttpRequest& request, const std::shared_ptr<Visit>& visit) const;

  const ServiceContext& context_;
  const Access& access_;
  std::map<std::string, Endpoint> endpoints_;
  Json info_;
};

}  // namespace fettle::serving
