#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace fettle {

namespace fs = std::filesystem;

/// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int fd = -1) : fd_(fd) {}
  Descriptor(Descriptor&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(fd_, other.fd_);
    return *this;
  }
  ~Descriptor();

  int get() const { return fd_; }
  explicit operator bool() const { return fd_ >= 0; }

 private:
  int fd_;
};

/// Opens a regular file, or throws a `Failure` that says why not.
Descriptor open_to_read(const fs::path& path);
Descriptor open_to_append(const fs::path& path);
/// Throws the `Failure` for a write to `path` that set `errno` to `error`.
[[noreturn]] void fail_to_write(const fs::path& path, int error);
void write_all(const Descriptor& file, std::string_view bytes, const fs::path& path);

/// A read-only view of a whole file.
class MappedFile {
 public:
  explicit MappedFile(const fs::path& path);
  MappedFile(const MappedFile&) = delete;
  MappedFile& operator=(const MappedFile&) = delete;
  ~MappedFile();

  std::string_view bytes() const { return {static_cast<const char*>(data_), size_}; }

 private:
  void* data_ = nullptr;
  size_t size_ = 0;
};

/// Of a file that one process passes to another, and that is of no use after a crash. It is never synced.
inline constexpr const char* scratch_extension = ".scratch";

/// A file that appears under its name whole and synced, or not at all.
class AtomicFile {
 public:
  explicit AtomicFile(fs::path path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void append(std::string_view bytes);
  void write_at(uint64_t offset, std::string_view bytes);
  void commit();

 private:
  fs::path path_;
  fs::path temporary_;
  Descriptor file_;
};

/// Refuses a file of more than `limit` bytes without reading it.
std::string read_file(const fs::path& path, uint64_t limit = UINT64_MAX);
void write_file(const fs::path& path, std::string_view bytes);
void make_folder(const fs::path& path);
/// Gives a finished folder its final name, in place of any folder that has it, and makes that durable.
void publish_folder(const fs::path& finished, const fs::path& path);
/// Hard-links where the file system allows it, else copies.
void link_or_copy(const fs::path& from, const fs::path& to);
/// False also where the path cannot be examined.
bool path_exists(const fs::path& path);

/// A fresh folder that is removed with all that it holds.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace fettle
