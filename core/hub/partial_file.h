#pragma once

#include <cstdint>
#include <string_view>

#include "core/base/files.h"

namespace fettle {

/// A blob on its way into the cache, under a name that is this job's alone: `BLOB.MACHINE-RANDOM.incomplete`.
class PartialFile {
 public:
  /// Takes over the longest file that an interrupted download has left, and removes the others.
  explicit PartialFile(fs::path blob);
  PartialFile(const PartialFile&) = delete;
  PartialFile& operator=(const PartialFile&) = delete;
  /// Leaves what has arrived for the next job, as `BLOB.incomplete`, unless the blob is there by now.
  ~PartialFile();

  const fs::path& path() const { return path_; }
  uint64_t size() const { return size_; }

  void write_at(uint64_t offset, std::string_view bytes);
  /// Goes on with an empty file.
  void discard();
  /// Makes it the blob, unless another job was quicker.
  void publish();

 private:
  fs::path blob_;
  fs::path path_;
  Descriptor file_;
  uint64_t size_ = 0;
};

/// How far any job has come with a blob.
uint64_t longest_partial_size(const fs::path& blob);
/// All that unfinished downloads hold in a folder of blobs.
uint64_t partial_bytes_in(const fs::path& blobs);
/// Removes what killed jobs have left of the blobs that are complete by now.
void remove_needless_partial_files(const fs::path& blobs);

}  // namespace fettle
