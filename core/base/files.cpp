#include "core/base/files.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/findings.h"
#include "core/base/text.h"

namespace fettle {
namespace {

std::string reason(int error) { return std::generic_category().message(error); }

[[noreturn]] void fail_to_read(const fs::path& path, const std::string& why) {
  fail(findings::file_unreadable({{"path", path.string()}, {"reason", why}}).in(path));
}

size_t size_of(const Descriptor& file) {
  struct stat status {};
  return ::fstat(file.get(), &status) == 0 ? static_cast<size_t>(status.st_size) : 0;
}

void sync_parent(const fs::path& path) {
  const Descriptor folder(::open(fs::absolute(path).parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (folder) ::fsync(folder.get());
}

}  // namespace

Descriptor::~Descriptor() {
  if (fd_ >= 0) ::close(fd_);
}

Descriptor open_to_read(const fs::path& path) {
  // Without O_NONBLOCK, opening a named pipe would wait for ever.
  Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  if (!file && errno == ENOENT) fail(findings::file_missing({{"path", path.string()}}).in(path));
  struct stat status {};
  if (!file || ::fstat(file.get(), &status) != 0) fail_to_read(path, reason(errno));
  if (!S_ISREG(status.st_mode))
    fail_to_read(path, S_ISDIR(status.st_mode) ? TR("it is a folder") : TR("it is not a regular file"));
  return file;
}

Descriptor open_to_append(const fs::path& path) {
  Descriptor file(::open(path.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
  if (!file) fail_to_write(path, errno);
  return file;
}

void fail_to_write(const fs::path& path, int error) {
  if (error == ENOSPC || error == EDQUOT) fail(findings::disk_full({{"path", path.string()}}).in(path));
  fail(findings::file_unwritable({{"path", path.string()}, {"reason", reason(error)}}).in(path));
}

void write_all(const Descriptor& file, std::string_view bytes, const fs::path& path) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(file.get(), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) fail_to_write(path, errno);
    if (written > 0) bytes.remove_prefix(written);
  }
}

MappedFile::MappedFile(const fs::path& path) {
  const Descriptor file = open_to_read(path);
  size_ = size_of(file);
  if (size_ == 0) return;
  data_ = ::mmap(nullptr, size_, PROT_READ, MAP_PRIVATE, file.get(), 0);
  if (data_ == MAP_FAILED) fail_to_read(path, reason(errno));
}

MappedFile::~MappedFile() {
  if (data_ != nullptr) ::munmap(data_, size_);
}

AtomicFile::AtomicFile(fs::path path)
    : path_(std::move(path)),
      temporary_(path_.string() + "." + std::to_string(::gettid()) + ".partial"),
      file_(::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666)) {
  if (!file_) fail_to_write(path_, errno);
}

AtomicFile::~AtomicFile() {
  if (file_) ::unlink(temporary_.c_str());
}

void AtomicFile::append(std::string_view bytes) { write_all(file_, bytes, path_); }

void AtomicFile::write_at(uint64_t offset, std::string_view bytes) {
  if (::lseek(file_.get(), static_cast<off_t>(offset), SEEK_SET) < 0) fail_to_write(path_, errno);
  append(bytes);
}

void AtomicFile::commit() {
  const bool must_last = path_.extension() != scratch_extension;
  if (must_last && ::fsync(file_.get()) != 0) fail_to_write(path_, errno);
  if (::rename(temporary_.c_str(), path_.c_str()) != 0) fail_to_write(path_, errno);
  file_ = Descriptor();
  if (must_last) sync_parent(path_);
}

std::string read_file(const fs::path& path, uint64_t limit) {
  const Descriptor file = open_to_read(path);
  const size_t size = size_of(file);
  if (size > limit)
    fail(findings::file_too_large({{"size", format_bytes(size)}, {"limit", format_bytes(limit)}}).in(path));
  // Files under /proc report no size, so the end is found by reading.
  std::string bytes(size + 4096, '\0');
  for (size_t used = 0;;) {
    if (used == bytes.size()) bytes.resize(2 * used);
    const ssize_t count = ::read(file.get(), bytes.data() + used, bytes.size() - used);
    if (count < 0 && errno != EINTR) fail_to_read(path, reason(errno));
    if (count > 0) used += count;
    if (count == 0) {
      bytes.resize(used);
      return bytes;
    }
  }
}

void write_file(const fs::path& path, std::string_view bytes) {
  AtomicFile file(path);
  file.append(bytes);
  file.commit();
}

void make_folder(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) fail_to_write(path, error.value());
}

void publish_folder(const fs::path& finished, const fs::path& path) {
  // The old folder steps aside first, so that a half-deleted one never bears the name.
  const fs::path old = path.string() + ".old";
  fs::remove_all(old);
  if (path_exists(path)) fs::rename(path, old);
  if (::rename(finished.c_str(), path.c_str()) != 0) fail_to_write(path, errno);
  sync_parent(path);
  fs::remove_all(old);
}

void link_or_copy(const fs::path& from, const fs::path& to) {
  ::unlink(to.c_str());
  if (::link(from.c_str(), to.c_str()) != 0) write_file(to, MappedFile(from).bytes());
}

bool path_exists(const fs::path& path) { return ::access(path.c_str(), F_OK) == 0; }

TemporaryFolder::TemporaryFolder() {
  std::string name = fs::temp_directory_path() / "fettle-XXXXXX";
  if (::mkdtemp(name.data()) == nullptr) fail_to_write(name, errno);
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace fettle
