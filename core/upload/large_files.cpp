#include "core/upload/large_files.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/upload/findings.h"

namespace fettle {
namespace {

constexpr const char* lfs_json = "application/vnd.git-lfs+json";

using OnSent = std::function<void(uint64_t)>;

/// `parts` has the size of a part, and an address for each under its number.
void send_in_parts(const HubSession& hub, const LargeFile& file, const Json& parts, const std::string& completion_url,
                   const OnSent& on_sent) {
  const int64_t size = parse_integer(as_cell(parts.at("chunk_size"))).value_or(0);
  std::map<int64_t, std::string> urls;
  for (const auto& item : parts.items()) {
    if (const auto number = parse_integer(item.key())) urls[*number] = item.value().get<std::string>();
  }
  if (size <= 0 || std::ssize(urls) != (std::ssize(file.bytes) - 1) / size + 1)
    hub.fail_with_nonsense(TR("the parts that it asks for do not add up to the file"));
  Json receipts = Json::array();
  for (const auto& [number, url] : urls) {
    const uint64_t first = receipts.size() * size;
    const HttpResponse response =
        hub.put(url, file.bytes.substr(first, size), [&](uint64_t sent) { on_sent(first + sent); });
    hub.require_success(response);
    if (response.header("etag").empty()) hub.fail_with_nonsense(TR("it gave no receipt for a part of a file"));
    receipts.push_back({{"partNumber", receipts.size() + 1}, {"etag", response.header("etag")}});
  }
  hub.require_success(hub.post(completion_url, to_text({{"oid", file.sha256}, {"parts", receipts}}), lfs_json));
}

/// With no actions, the Hub has the file already.
void follow_actions(const HubSession& hub, const LargeFile& file, const Json& actions, const OnSent& on_sent) {
  if (actions.contains("upload")) {
    const std::string url = hub.through_endpoint(actions["upload"].at("href"));
    if (const Json parts = value_or(actions["upload"], "header", Json()); parts.contains("chunk_size")) {
      send_in_parts(hub, file, parts, url, on_sent);
    } else {
      hub.require_success(hub.put(url, file.bytes, on_sent));
    }
  }
  if (!actions.contains("verify")) return;
  const Json object = {{"oid", file.sha256}, {"size", file.bytes.size()}};
  hub.require_success(
      hub.post(hub.through_endpoint(actions["verify"].at("href")), to_text(object), "application/json"));
}

/// Asked for one file at a time, since the signed addresses expire while others are sent.
Json actions_for(const HubSession& hub, const LargeFile& file) {
  const Json request = {{"operation", "upload"},
                        {"transfers", Json::array({"basic", "multipart"})},
                        {"objects", Json::array({{{"oid", file.sha256}, {"size", file.bytes.size()}}})},
                        {"hash_algo", "sha256"},
                        {"ref", {{"name", "main"}}}};
  const HttpResponse response =
      hub.post(hub.url('/' + hub.repository() + ".git/info/lfs/objects/batch"), to_text(request), lfs_json);
  const Json object = hub.object_in(response).at("objects").at(0);
  if (object.contains("error")) {
    fail(findings::upload_refused({{"name", hub.repository()},
                                   {"host", response.host},
                                   {"status", object["error"].at("code")},
                                   {"reason", excerpt(as_cell(object["error"].at("message")), 300)}}));
  }
  return value_or(object, "actions", Json());
}

}  // namespace

void store_large_files(const HubSession& hub, const std::vector<LargeFile>& files, const OnProgress& on_progress) {
  uint64_t total = 0;
  for (const LargeFile& file : files) total += file.bytes.size();
  uint64_t done = 0;
  for (const LargeFile& file : files) {
    follow_actions(hub, file, actions_for(hub, file), [&](uint64_t sent) {
      on_progress({Progress::Activity::uploading, file.path, done + sent, total});
    });
    done += file.bytes.size();
  }
}

}  // namespace fettle
