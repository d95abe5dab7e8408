#pragma once

#include <optional>

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/progress.h"
#include "core/hub/http.h"
#include "core/hub/refusal.h"
#include "core/hub/retries.h"
#include "core/hub/settings.h"

namespace fettle {

bool is_hub_name(std::string_view name);

/// One model or dataset on the Hub and its folder in the cache that `huggingface_hub` uses.
class Repository {
 public:
  enum class Kind { model, dataset };

  Repository(HubSettings settings, std::string name, OnProgress on_progress, Kind kind = Kind::model);

  /// For a caller that has a cached copy to fall back on.
  void wait_only_briefly() { most_wait_ = brief_wait_seconds; }
  /// The answer of the Hub's API to a question about the repository, such as "parquet".
  Json ask(const std::string& question) const;

  /// The commit that `revision` meant when the Hub was last asked.
  std::optional<std::string> cached_commit(const std::string& revision) const;
  /// Asks the Hub which commit `revision` means, by way of a file that it has.
  std::string resolve(const std::string& revision, const std::string& file = "config.json");
  fs::path snapshot(const std::string& commit) const { return folder_ / "snapshots" / commit; }

  /// Brings a file into the commit's snapshot, unless it is there. False if the model has no such file.
  bool fetch(const std::string& commit, const std::string& file);
  /// Throws unless the cache's disk can take so many bytes more. What interrupted downloads have left counts.
  void require_room(uint64_t bytes) const;
  /// Records that `revision` means `commit`, once its files are in place.
  void remember(const std::string& revision, const std::string& commit) const;

 private:
  HttpRequest request(const std::string& revision, const std::string& file) const;
  HttpResponse describe(const std::string& revision, const std::string& file) const;
  Retries retries() const { return {name_, on_progress_, most_wait_}; }
  [[noreturn]] void fail_with(const HttpResponse& response, const std::string& revision) const;

  HubSettings settings_;
  std::string name_;
  Kind kind_;
  fs::path folder_;
  OnProgress on_progress_;
  int64_t most_wait_ = longest_wait_seconds;
};

}  // namespace fettle
