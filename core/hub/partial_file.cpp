#include "core/hub/partial_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <vector>

#include "core/hub/cache_files.h"

namespace fettle {
namespace {

constexpr const char* partial_extension = ".incomplete";
/// Longer than a running download is ever silent, its waits included.
constexpr std::chrono::minutes abandoned_after{20};

/// The same for all processes under one kernel, in whichever container.
std::string machine_tag() {
  static const std::string tag = [] {
    std::string boot;
    std::ifstream("/proc/sys/kernel/random/boot_id") >> boot;
    return boot.empty() ? random_suffix() : boot.substr(0, 8);
  }();
  return tag;
}

uint64_t size_or_zero(const fs::path& path) {
  std::error_code error;
  const uint64_t bytes = fs::file_size(path, error);
  return error ? 0 : bytes;
}

fs::path blob_of(const fs::path& partial) {
  const std::string name = partial.filename();
  return partial.parent_path() / name.substr(0, name.find('.'));
}

std::vector<fs::path> partial_files_in(const fs::path& blobs) {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::directory_iterator entry(blobs, error), end; !error && entry != end; entry.increment(error)) {
    if (entry->path().extension() == partial_extension) files.push_back(entry->path());
  }
  return files;
}

/// A job locks its partial file while it lives. That the lock is free means something only if locks exclude at all.
bool is_surely_unlocked(const fs::path& partial) {
  const Descriptor first(::open(partial.c_str(), O_RDWR | O_CLOEXEC));
  const Descriptor second(::open(partial.c_str(), O_RDWR | O_CLOEXEC));
  return first && second && ::flock(first.get(), LOCK_EX | LOCK_NB) == 0 &&
         ::flock(second.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

bool is_abandoned(const fs::path& partial) {
  const std::string owner = partial.stem().extension();
  if (owner.empty()) return true;
  // A lock that is held on another machine may not show here.
  if (owner.starts_with('.' + machine_tag() + '-') && is_surely_unlocked(partial)) return true;
  std::error_code error;
  const fs::file_time_type written = fs::last_write_time(partial, error);
  return !error && written < fs::file_time_type::clock::now() - abandoned_after;
}

/// Of several jobs that try this with one file, only one succeeds.
bool take_over(const fs::path& abandoned, const fs::path& own_name) {
  ::utimensat(AT_FDCWD, abandoned.c_str(), nullptr, 0);  // Or it would look abandoned under its new name too.
  return ::rename(abandoned.c_str(), own_name.c_str()) == 0;
}

}  // namespace

PartialFile::PartialFile(fs::path blob)
    : blob_(std::move(blob)), path_(blob_.string() + '.' + machine_tag() + '-' + random_suffix() + partial_extension) {
  make_folder(blob_.parent_path());
  for (const fs::path& left : partial_files_in(blob_.parent_path())) {
    if (blob_of(left) != blob_ || !is_abandoned(left)) continue;
    if (size_or_zero(left) <= size_or_zero(path_) || !take_over(left, path_)) ::unlink(left.c_str());
  }
  file_ = Descriptor(::open(path_.c_str(), O_WRONLY | O_CLOEXEC | O_NOFOLLOW));
  if (!file_) {  // There was none, or it is another user's.
    discard();
    return;
  }
  ::flock(file_.get(), LOCK_EX | LOCK_NB);
  size_ = size_or_zero(path_);
}

PartialFile::~PartialFile() {
  file_ = Descriptor();  // On NFS, closing is what sends the last bytes.
  const fs::path for_anyone = blob_.string() + partial_extension;
  if (!path_exists(blob_) && size_ > size_or_zero(for_anyone)) ::rename(path_.c_str(), for_anyone.c_str());
  ::unlink(path_.c_str());
}

void PartialFile::write_at(uint64_t offset, std::string_view bytes) {
  // Never appending means that a job which was wrongly taken for dead can only write the same bytes again.
  if (::lseek(file_.get(), static_cast<off_t>(offset), SEEK_SET) < 0) fail_to_write(path_, errno);
  write_all(file_, bytes, path_);
  size_ = std::max<uint64_t>(size_, offset + bytes.size());
}

void PartialFile::discard() {
  size_ = 0;
  ::unlink(path_.c_str());
  Descriptor empty(::open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!empty) fail_to_write(path_, errno);
  ::flock(empty.get(), LOCK_EX | LOCK_NB);
  file_ = std::move(empty);
}

void PartialFile::publish() {
  if (::fsync(file_.get()) != 0) fail_to_write(path_, errno);
  // Unlike renaming, linking never replaces a blob that another job is reading.
  if (::link(path_.c_str(), blob_.c_str()) == 0 || path_exists(blob_)) return;
  if (::rename(path_.c_str(), blob_.c_str()) != 0) fail_to_write(blob_, errno);
}

uint64_t longest_partial_size(const fs::path& blob) {
  uint64_t longest = 0;
  for (const fs::path& partial : partial_files_in(blob.parent_path())) {
    if (blob_of(partial) == blob) longest = std::max(longest, size_or_zero(partial));
  }
  return longest;
}

uint64_t partial_bytes_in(const fs::path& blobs) {
  uint64_t bytes = 0;
  for (const fs::path& partial : partial_files_in(blobs)) bytes += size_or_zero(partial);
  return bytes;
}

void remove_needless_partial_files(const fs::path& blobs) {
  for (const fs::path& partial : partial_files_in(blobs)) {
    if (path_exists(blob_of(partial)) && is_abandoned(partial)) ::unlink(partial.c_str());
  }
}

}  // namespace fettle
