#include "core/hub/cache_files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <random>

#include "core/base/environment.h"

namespace fettle {
namespace {

void put_in_place(const fs::path& path, const std::function<void(const fs::path&)>& make) {
  make_folder(path.parent_path());
  const fs::path temporary = path.string() + '.' + random_suffix();
  make(temporary);
  const int error = ::rename(temporary.c_str(), path.c_str()) == 0 ? 0 : errno;
  ::unlink(temporary.c_str());  // It also remains if both are hard links to one file.
  if (error != 0) fail_to_write(path, error);
}

}  // namespace

std::string random_suffix() {
  std::random_device random;
  std::string suffix;
  for (int i = 0; i < 12; ++i) suffix += "0123456789abcdef"[random() % 16];
  return suffix;
}

void write_cache_file(const fs::path& path, std::string_view bytes) {
  put_in_place(path, [&](const fs::path& temporary) { write_file(temporary, bytes); });
}

void link_to_blob(const fs::path& link, const fs::path& blob) {
  if (path_exists(link)) return;
  put_in_place(link, [&](const fs::path& temporary) {
    std::error_code error;
    fs::create_symlink(blob.lexically_relative(link.parent_path()), temporary, error);
    if (!path_exists(temporary)) link_or_copy(blob, temporary);
  });
}

fs::path absence_note(const fs::path& snapshot, const std::string& file) {
  return snapshot.parent_path().parent_path() / ".no_exist" / snapshot.filename() / file;
}

Descriptor lock_cache_entry(const fs::path& lock, const std::function<void()>& on_wait) {
  constexpr mode_t for_the_group = 0664;
  std::error_code ignored;
  fs::create_directories(lock.parent_path(), ignored);
  Descriptor file(::open(lock.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, for_the_group));
  // Another user's lock file may be read-only.
  if (!file) file = Descriptor(::open(lock.c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW));
  if (!file) return file;
  ::fchmod(file.get(), for_the_group);  // Whatever the umask.
  while (::flock(file.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    on_wait();
    sleep_seconds(0.1);
  }
  return file;
}

}  // namespace fettle
