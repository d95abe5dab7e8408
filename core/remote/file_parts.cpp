#include "core/remote/file_parts.h"

#include <sys/stat.h>
#include <unistd.h>

#include "core/base/environment.h"
#include "core/base/findings.h"
#include "core/base/text.h"
#include "core/digest/digest.h"

namespace fettle::remote {
namespace {

std::string stamp_in(const struct stat& status) {
  return std::to_string(status.st_size) + '-' + std::to_string(status.st_mtim.tv_sec) + '.' +
         std::to_string(status.st_mtim.tv_nsec) + '-' + std::to_string(status.st_ino % 1000000);
}

}  // namespace

std::string read_part(const Descriptor& file, uint64_t offset, size_t bytes, const fs::path& path) {
  std::string part(bytes, '\0');
  size_t done = 0;
  for (ssize_t count = 1; count != 0 && done < bytes; done += std::max<ssize_t>(count, 0)) {
    count = ::pread(file.get(), part.data() + done, bytes - done, static_cast<off_t>(offset + done));
    if (count < 0 && errno != EINTR)
      fail(findings::file_unreadable({{"path", path.string()}, {"reason", std::generic_category().message(errno)}}));
  }
  part.resize(done);
  return part;
}

uint64_t size_or_zero(const fs::path& path) {
  std::error_code absent;
  const uint64_t size = fs::file_size(path, absent);
  return absent ? 0 : size;
}

std::string stamp_of(const Descriptor& file) {
  struct stat status {};
  return ::fstat(file.get(), &status) == 0 ? stamp_in(status) : "";
}

std::string stamp_of(const fs::path& path) {
  struct stat status {};
  return ::stat(path.c_str(), &status) == 0 ? stamp_in(status) : "";
}

std::string hash_of(const fs::path& path, const std::function<void()>& between_parts) {
  const Descriptor file = open_to_read(path);
  const uint64_t size = size_or_zero(path);
  Digest digest;
  for (uint64_t offset = 0; offset < size; offset += part_bytes) {
    digest.add(read_part(file, offset, std::min<uint64_t>(part_bytes, size - offset), path));
    if (between_parts) between_parts();
  }
  return digest.hex();
}

std::string remembered_hash_of(const fs::path& path, const std::function<void()>& between_parts) {
  constexpr uint64_t worth_remembering = 32 << 20;
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0 || static_cast<uint64_t>(status.st_size) < worth_remembering)
    return hash_of(path, between_parts);
  // The time of the last change cannot be set back, as that of the last write can.
  const std::string state = stamp_in(status) + '-' + std::to_string(status.st_ctim.tv_sec) + '.' +
                            std::to_string(status.st_ctim.tv_nsec) + ' ';
  const fs::path note = user_cache_folder() / "fettle" / "hashes-1" / Digest().add(fs::canonical(path).string()).hex();
  std::string known;
  Findings of_cache;
  collect(of_cache, [&] { known = read_file(note); });
  if (known.starts_with(state)) return known.substr(state.size());
  std::string hash = hash_of(path, between_parts);
  collect(of_cache, [&] {
    make_folder(note.parent_path());
    write_file(note, state + hash);
  });
  return hash;
}

std::string pack_texts(const std::vector<std::string>& texts) {
  std::string body;
  for (const std::string& text : texts) body += text + '\0';
  return body;
}

std::vector<std::string> unpack_texts(std::string_view body) {
  const std::vector<std::string_view> texts = split(body, '\0');
  return {texts.begin(), texts.end() - 1};
}

}  // namespace fettle::remote
