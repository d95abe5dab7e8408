#include "core/hub/download.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/digest/digest.h"
#include "core/hub/cache_files.h"
#include "core/hub/findings.h"
#include "core/hub/partial_file.h"

namespace fettle {
namespace {

/// The Hub's tag is the SHA-256 of a large file and the Git object id of a small one.
bool has_content_of(const fs::path& path, const Blob& blob) {
  const std::string etag = blob.path.filename();
  const MappedFile file(path);
  if (file.bytes().size() != blob.size) return false;
  if (is_hash(etag, sha256_digits)) return Digest().add(file.bytes()).hex() == etag;
  if (!is_hash(etag, sha1_digits)) return true;
  return Digest(Digest::Kind::sha1).add("blob " + std::to_string(blob.size) + '\0').add(file.bytes()).hex() == etag;
}

/// Asks for the rest of the file until it is all there, or no more comes. Returns an answer that refuses it.
std::optional<HttpResponse> fill_up(PartialFile& partial, const Blob& blob, HttpRequest& request, Retries& retries) {
  while (partial.size() < blob.size) {
    request.from_byte = partial.size();
    HttpResponse response = send(request);
    if (response.too_long) {
      partial.discard();
      fail(findings::download_too_long(
          {{"name", blob.repository}, {"file", blob.file}, {"size", format_bytes(blob.size)}}));
    }
    if (partial.size() > request.from_byte) {
      retries.start_afresh();
    } else if (!retries.pause_after(response)) {
      if (response.status >= 300 || response.body_refused || !response.error.empty()) return response;
      break;
    }
  }
  return std::nullopt;
}

bool refuses_range(const HttpResponse& response) {
  return response.status == 416 || (response.status == 206 && response.body_refused);
}

}  // namespace

bool is_hash(std::string_view text, size_t digits) {
  return text.size() == digits && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::optional<HttpResponse> download(const Blob& blob, HttpRequest request, Retries retries,
                                     const OnProgress& on_progress) {
  if (path_exists(blob.path)) return std::nullopt;
  const auto report = [&](uint64_t arrived) {
    on_progress({Progress::Activity::downloading, blob.file, std::min(arrived, blob.size), blob.size});
  };
  const Descriptor held = lock_cache_entry(blob.lock, [&] { report(longest_partial_size(blob.path)); });
  if (path_exists(blob.path)) return std::nullopt;  // Whoever held the lock has fetched it.

  PartialFile partial(blob.path);
  request.most_bytes = blob.size;
  request.on_wait = [&] { report(partial.size()); };
  request.on_body = [&](uint64_t offset, std::string_view bytes) { partial.write_at(offset, bytes); };
  // If a file that was put together from pieces comes to nothing, it is fetched once more from its start.
  for (bool may_start_over = true;; may_start_over = false) {
    request.from_byte = partial.size();
    std::optional<HttpResponse> refusal = fill_up(partial, blob, request, retries);
    if (path_exists(blob.path)) return std::nullopt;  // A job that the lock did not hold back has fetched it.
    if (refusal && !refuses_range(*refusal)) return refusal;
    report(partial.size());
    if (!refusal && has_content_of(partial.path(), blob)) break;
    partial.discard();
    if (may_start_over && request.from_byte > 0) continue;
    if (refusal) return refusal;
    fail(findings::download_corrupt({{"name", blob.repository}, {"file", blob.file}}));
  }
  partial.publish();
  return std::nullopt;
}

}  // namespace fettle
