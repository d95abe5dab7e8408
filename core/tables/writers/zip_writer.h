#pragma once

#include <memory>
#include <vector>

#include "core/base/files.h"
#include "core/base/finding.h"

struct z_stream_s;

namespace fettle {

/// Writes a zip file of up to 4 GB as its content comes. libzip would pack it all at the end, which takes too long
/// after a request to stop.
class ZipWriter {
 public:
  explicit ZipWriter(const fs::path& path) : file_(path) {}

  /// Ends the entry before it.
  void begin(const std::string& name);
  void append(std::string_view bytes);
  /// Throws if any write has failed.
  void commit();

  uint64_t size() const { return size_; }
  /// Of the present entry, unpacked.
  uint64_t entry_size() const { return entries_.back().size; }

 private:
  struct Entry {
    std::string name;
    uint64_t offset;
    uint64_t packed = 0;
    uint64_t size = 0;
    uint64_t checksum = 0;

    /// What the local header and the central directory both say.
    std::string fields() const;
  };

  void pack(std::string_view bytes, int flush);
  void end_entry();
  void put(std::string_view bytes);

  AtomicFile file_;
  std::vector<Entry> entries_;
  std::shared_ptr<z_stream_s> packer_;
  uint64_t size_ = 0;
  Findings failure_;
};

}  // namespace fettle
