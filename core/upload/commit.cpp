#include "core/upload/commit.h"

#include <algorithm>

#include "core/digest/base64.h"
#include "core/digest/digest.h"
#include "core/upload/findings.h"
#include "core/upload/large_files.h"

namespace fettle {
namespace {

std::string route_of(const HubSession& hub, const char* action) {
  return hub.url("/api/models/" + hub.repository() + '/' + action + "/main");
}

/// By path: whether a file goes through LFS, whether it is ignored, and the hash of the one that is there.
std::map<std::string, Json> ask_about(const HubSession& hub, const std::vector<UploadFile>& files) {
  constexpr size_t most_at_once = 256;
  constexpr size_t sample_bytes = 512;
  std::map<std::string, Json> answers;
  for (size_t first = 0; first < files.size(); first += most_at_once) {
    Json asked = Json::array();
    for (size_t i = first; i < std::min(first + most_at_once, files.size()); ++i) {
      const std::string_view bytes = files[i].bytes();
      asked.push_back(
          {{"path", files[i].path}, {"sample", to_base64(bytes.substr(0, sample_bytes))}, {"size", bytes.size()}});
    }
    const Json answer =
        hub.object_in(hub.post(route_of(hub, "preupload"), to_text({{"files", asked}}), "application/json"));
    for (const Json& file : answer.at("files")) answers[file.at("path")] = file;
  }
  return answers;
}

/// As LFS names a large file, or as Git names a small one.
std::string hash_of(const UploadFile& file, bool is_large, const OnProgress& on_progress) {
  constexpr size_t piece = 16 << 20;
  const std::string_view bytes = file.bytes();
  Digest digest(is_large ? Digest::Kind::sha256 : Digest::Kind::sha1);
  if (!is_large) digest.add("blob " + std::to_string(bytes.size()) + '\0');
  for (size_t at = 0; at < bytes.size(); at += piece) {
    on_progress({Progress::Activity::uploading, file.path});  // Shows nothing, but may cancel.
    digest.add(bytes.substr(at, piece));
  }
  return digest.hex();
}

std::string commit_line(const char* key, const Json& value) { return to_text({{"key", key}, {"value", value}}) + '\n'; }

}  // namespace

std::optional<std::string> commit_files(const HubSession& hub, const std::vector<UploadFile>& files,
                                        const OnProgress& on_progress, Findings& found) {
  std::map<std::string, Json> answers = ask_about(hub, files);
  std::vector<LargeFile> large;
  std::string lines;
  for (const UploadFile& file : files) {
    const Json& answer = answers[file.path];
    const std::string_view bytes = file.bytes();
    if (value_or(answer, "shouldIgnore", false)) {
      found.push_back(findings::upload_file_ignored({{"name", file.path}}));
      continue;
    }
    const bool is_large = answer.at("uploadMode") == "lfs" && !bytes.empty();
    const std::string hash = hash_of(file, is_large, on_progress);
    if (value_or(answer, "oid", Json()) == hash) continue;
    if (is_large) {
      large.push_back({file.path, bytes, hash});
      lines += commit_line("lfsFile", {{"path", file.path}, {"algo", "sha256"}, {"oid", hash}, {"size", bytes.size()}});
    } else {
      lines += commit_line("file", {{"content", to_base64(bytes)}, {"path", file.path}, {"encoding", "base64"}});
    }
  }
  if (lines.empty()) return std::nullopt;
  store_large_files(hub, large, on_progress);
  lines.insert(0, commit_line("header", {{"summary", "Upload with Fettle " FETTLE_VERSION}, {"description", ""}}));
  return hub.object_in(hub.post(route_of(hub, "commit"), lines, "application/x-ndjson"))
      .at("commitOid")
      .get<std::string>();
}

}  // namespace fettle
