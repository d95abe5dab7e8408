#pragma once

#include "core/base/json.h"
#include "core/base/progress.h"
#include "core/hub/http.h"
#include "core/hub/settings.h"

namespace fettle {

/// The requests of one upload, with their retries and the findings for their failures.
class HubSession {
 public:
  /// `repository` is named in findings.
  HubSession(HubSettings settings, std::string repository, OnProgress on_progress)
      : settings_(std::move(settings)), repository_(std::move(repository)), on_progress_(std::move(on_progress)) {}

  const std::string& repository() const { return repository_; }
  std::string url(const std::string& path) const { return settings_.endpoint + path; }
  /// An address from one of the Hub's answers. A mirror may pass those on with the Hub's own host in them.
  std::string through_endpoint(const std::string& url) const;

  /// The last answer, after any retries. The token goes along only to the Hub's own scheme, host and port.
  HttpResponse get(const std::string& url) const;
  HttpResponse post(const std::string& url, std::string_view body, const std::string& content_type) const;
  /// To an address that is signed, and so gets no token.
  HttpResponse put(const std::string& url, std::string_view body, const std::function<void(uint64_t)>& on_sent) const;

  /// Throws unless the answer is a success.
  void require_success(const HttpResponse& response) const;
  /// The same, and that it is a JSON object.
  Json object_in(const HttpResponse& response) const;
  [[noreturn]] void fail_with_nonsense(const std::string& reason) const;

 private:
  HttpResponse with_retries(HttpRequest request) const;

  HubSettings settings_;
  std::string repository_;
  OnProgress on_progress_;
};

}  // namespace fettle
