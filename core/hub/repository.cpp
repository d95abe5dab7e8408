#include "core/hub/repository.h"

#include <algorithm>

#include "core/base/disk.h"
#include "core/base/text.h"
#include "core/hub/cache_files.h"
#include "core/hub/download.h"
#include "core/hub/findings.h"
#include "core/hub/partial_file.h"

namespace fettle {
namespace {

bool consists_of(std::string_view text, std::string_view extra) {
  return !text.empty() && std::all_of(text.begin(), text.end(), [&](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || extra.find(c) != std::string_view::npos;
  });
}

bool is_revision(std::string_view text) {
  return consists_of(text, "-_./+") && !text.starts_with('/') && text.find("..") == std::string_view::npos;
}

std::string etag_of(const HttpResponse& response) {
  std::string etag = response.header(response.headers.contains("x-linked-etag") ? "x-linked-etag" : "etag");
  if (etag.starts_with("W/")) etag.erase(0, 2);
  return replace_all(etag, "\"", "");
}

/// Every answer of the Hub about a file names the commit.
bool describes_a_file(const HttpResponse& response) {
  return response.error.empty() && response.status < 400 && response.headers.contains("x-repo-commit");
}

}  // namespace

bool is_hub_name(std::string_view name) {
  const auto parts = split(name, '/');
  return parts.size() <= 2 && std::all_of(parts.begin(), parts.end(), [](std::string_view part) {
           return consists_of(part, "-_.") && !part.starts_with('.') && part.size() <= 96;
         });
}

Repository::Repository(HubSettings settings, std::string name, OnProgress on_progress, Kind kind)
    : settings_(std::move(settings)),
      name_(std::move(name)),
      kind_(kind),
      folder_(settings_.cache / ((kind == Kind::model ? "models--" : "datasets--") + replace_all(name_, "/", "--"))),
      on_progress_(std::move(on_progress)) {}

Json Repository::ask(const std::string& question) const {
  constexpr size_t longest_answer = 16 << 20;
  std::string body;
  const HttpRequest get{
      .url = settings_.endpoint + (kind_ == Kind::model ? "/api/models/" : "/api/datasets/") + name_ + '/' + question,
      .token = settings_.token,
      .most_bytes = longest_answer,
      .on_body =
          [&](uint64_t offset, std::string_view bytes) {
            body.resize(offset);
            body += bytes;
          },
      .on_wait =
          [&] {
            on_progress_({Progress::Activity::downloading, name_});
          }};
  const HttpResponse response = retries().send(get);
  Json answer = try_parse_json(body);
  if (response.status != 200 || !response.error.empty() || response.too_long || !answer.is_object())
    fail_with(response, "");
  return answer;
}

std::optional<std::string> Repository::cached_commit(const std::string& revision) const {
  if (is_hash(revision, sha1_digits)) return revision;
  if (!is_revision(revision) || !path_exists(folder_ / "refs" / revision)) return std::nullopt;
  std::string commit(trim(read_file(folder_ / "refs" / revision)));
  return is_hash(commit, sha1_digits) ? std::optional(commit) : std::nullopt;
}

std::string Repository::resolve(const std::string& revision, const std::string& file) {
  if (!is_revision(revision)) fail(findings::revision_not_found({{"name", name_}, {"revision", excerpt(revision)}}));
  const HttpResponse response = describe(revision, file);
  if (!describes_a_file(response)) fail_with(response, revision);
  std::string commit = response.header("x-repo-commit");
  if (!is_hash(commit, sha1_digits)) fail_with({0, TR("its answer names no commit"), {}}, revision);
  return commit;
}

bool Repository::fetch(const std::string& commit, const std::string& file) {
  const fs::path link = snapshot(commit) / file;
  const fs::path known_absent = absence_note(snapshot(commit), file);
  if (path_exists(link)) return true;
  if (path_exists(known_absent)) return false;

  const HttpResponse response = describe(commit, file);
  if (response.status == 404) {
    // Only the Hub's own word is kept: a mirror may simply not have the file yet.
    if (response.header("x-error-code") != "EntryNotFound") return false;
    write_cache_file(known_absent, "");
    return false;
  }
  if (!describes_a_file(response)) fail_with(response, commit);
  const std::string etag = etag_of(response);
  const auto size =
      parse_integer(response.header(response.headers.contains("x-linked-size") ? "x-linked-size" : "content-length"));
  if (!consists_of(etag, "-_") || etag.size() > 128 || !size || *size < 0)
    fail_with({0, "its answer does not describe " + file, {}}, commit);

  const Blob blob{.repository = name_,
                  .file = file,
                  .path = folder_ / "blobs" / etag,
                  .lock = settings_.cache / ".locks" / folder_.filename() / (etag + ".lock"),
                  .size = static_cast<uint64_t>(*size)};
  if (!path_exists(blob.path)) require_room(blob.size);
  if (const auto refusal = download(blob, request(commit, file), retries(), on_progress_)) fail_with(*refusal, commit);
  link_to_blob(link, blob.path);
  return true;
}

void Repository::require_room(uint64_t bytes) const {
  const uint64_t needed = bytes - std::min(bytes, partial_bytes_in(folder_ / "blobs"));
  if (const uint64_t free = free_disk_bytes(folder_); free < needed) {
    fail(findings::no_room_to_download({{"name", name_},
                                        {"needed", format_bytes(needed)},
                                        {"free", format_bytes(free)},
                                        {"path", settings_.cache.string()}}));
  }
}

void Repository::remember(const std::string& revision, const std::string& commit) const {
  remove_needless_partial_files(folder_ / "blobs");
  if (cached_commit(revision) != commit) write_cache_file(folder_ / "refs" / revision, commit);
}

HttpRequest Repository::request(const std::string& revision, const std::string& file) const {
  return {.url = settings_.endpoint + (kind_ == Kind::model ? "/" : "/datasets/") + name_ + "/resolve/" +
                 url_escape(revision) + "/" + replace_all(url_escape(file), "%2F", "/"),
          .token = settings_.token};
}

HttpResponse Repository::describe(const std::string& revision, const std::string& file) const {
  HttpRequest head = request(revision, file);
  head.head = true;
  head.on_wait = [&] { on_progress_({Progress::Activity::downloading, file}); };
  return retries().send(head);
}

void Repository::fail_with(const HttpResponse& response, const std::string& revision) const {
  fail_with_answer(response, {.name = name_, .revision = revision, .is_dataset = kind_ == Kind::dataset});
}

}  // namespace fettle
