#pragma once

#include "core/base/files.h"

namespace fettle {

/// A file that can be read while it is written. It takes an older one's place with its first piece.
class GrowingFile {
 public:
  explicit GrowingFile(fs::path path) : path_(std::move(path)) {}

  /// If the disk fills up, none of the piece stays.
  void append(std::string_view piece);
  void sync() const;

 private:
  fs::path path_;
  Descriptor file_;
  uint64_t size_ = 0;
};

}  // namespace fettle
